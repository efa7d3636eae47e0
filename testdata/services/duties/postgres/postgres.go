// Package postgres implements the ports.
package postgres

import (
	"context"
	"database/sql"

	"example.com/services/duties/ports"
)

type Orders struct{ DB *sql.DB }

var _ ports.Orders = Orders{}

func (o Orders) ListAll(ctx context.Context) (*sql.Rows, error) {
	return o.DB.QueryContext(ctx, `SELECT total FROM orders`)
}

func (o Orders) ListFor(ctx context.Context, owner string) (*sql.Rows, error) {
	return o.DB.QueryContext(ctx, `SELECT total FROM orders WHERE tenant_id = $1`, owner)
}

//tenantvet:allow query the public counter adds up every tenant
func (o Orders) Revenue(ctx context.Context) *sql.Row {
	return o.DB.QueryRowContext(ctx, `SELECT sum(total) FROM orders`) // exempt
}
