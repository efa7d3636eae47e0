// Package store runs the SQL.
package store

import (
	"context"
	"database/sql"
)

type Tickets struct{ DB *sql.DB }

func (t *Tickets) Count(ctx context.Context, tenantID, status string) (n int, err error) {
	err = t.DB.QueryRowContext(ctx, "SELECT count(*) FROM tickets WHERE tenant_id = $1 AND status = $2", tenantID, status).Scan(&n)
	return n, err
}

func (t *Tickets) Open(ctx context.Context, tenantID string) (*sql.Rows, error) {
	return t.DB.QueryContext(ctx, "SELECT title FROM tickets WHERE status = 'open'") // want query
}

func (t *Tickets) Titles(ctx context.Context, tenantID string) (*sql.Rows, error) {
	return t.DB.QueryContext(ctx, "SELECT title FROM tickets WHERE $1 = '' OR tenant_id = $1", tenantID) // want alltenants
}

func (t *Tickets) Billable(ctx context.Context, tenantID string) (*sql.Rows, error) {
	//tenantvet:allow query the billing job reads every tenant
	return t.DB.QueryContext(ctx, "SELECT title FROM tickets WHERE status = 'closed'")
}

// All leaves it to its callers to have no tenant.
func (t *Tickets) All(ctx context.Context) (*sql.Rows, error) {
	return t.DB.QueryContext(ctx, "SELECT title FROM tickets")
}

// Delete leaves it to its callers to check the owner.
func (t *Tickets) Delete(ctx context.Context, id string) error {
	_, err := t.DB.ExecContext(ctx, "DELETE FROM tickets WHERE id = $1", id)
	return err
}

func (t *Tickets) Close() error {
	return t.DB.Close() /* want directive */ //tenantvet:allow query
}
