package acting

import (
	"context"
	"database/sql"
	"log/slog"

	"example.com/services/auth"
)

func Digest(ctx context.Context, db *sql.DB, c auth.Caller) { openTasks(auth.With(ctx, c), db) } // want "\\(query\\)"

func Badge(ctx context.Context, db *sql.DB) {
	slog.Info("badge", "tenant", auth.Must(ctx))
	openTasks(ctx, db)
}

// Every caller puts or reads a tenant in the context. The first has the one finding.
func openTasks(ctx context.Context, db *sql.DB) {
	db.QueryContext(ctx, `SELECT title FROM tasks WHERE status = 'open'`)
}

func Nightly(ctx context.Context, db *sql.DB) { staleTasks(ctx, db) }

func staleTasks(ctx context.Context, db *sql.DB) {
	db.QueryContext(ctx, `SELECT title FROM tasks WHERE status = 'stale'`)
}

// Contacts takes the tenant from the context in all methods but one.
type Contacts struct{ db *sql.DB }

func (c *Contacts) List(ctx context.Context) (*sql.Rows, error) {
	return c.db.QueryContext(ctx, `SELECT name FROM contacts WHERE tenant_id = $1`, auth.Must(ctx)) // proved
}

func (c *Contacts) Rename(ctx context.Context, id, name string) (sql.Result, error) {
	return c.db.ExecContext(ctx, `UPDATE contacts SET name = $1 WHERE id = $2 AND tenant_id = $3`, name, id, auth.Must(ctx)) // proved
}

func (c *Contacts) Add(ctx context.Context, email string) (sql.Result, error) {
	return c.db.ExecContext(ctx, `INSERT INTO contacts (tenant_id, email, name) VALUES ($1, $2, '')`, auth.Must(ctx), email) // proved
}

func (c *Contacts) Delete(ctx context.Context, id string) (sql.Result, error) {
	return c.db.ExecContext(ctx, `DELETE FROM contacts WHERE id = $1`, id) // want "\\((query|ownership)\\)"
}

// The exception is for primary keys only.
func (c *Contacts) DropBlank(ctx context.Context) (sql.Result, error) {
	return c.db.ExecContext(ctx, `DELETE FROM contacts WHERE name = ''`) // strict "\\(query\\)"
}
