package rls

import (
	"context"
	"database/sql"
)

func SetAndReset(ctx context.Context, conn *sql.Conn, tenantID string) {
	conn.ExecContext(ctx, `SELECT set_config('app.tenant_id', $1, false)`, tenantID) // unknown `no proof`
	defer conn.ExecContext(ctx, "RESET app.tenant_id")
}

// The pool may give each statement another connection.
func ResetOnPool(ctx context.Context, db *sql.DB, tenantID string) {
	db.ExecContext(ctx, `SELECT set_config('app.tenant_id', $1, false)`, tenantID) // want "\\(query\\)"
	db.ExecContext(ctx, "RESET app.tenant_id")
}
