package widening

import (
	"context"
	"database/sql"
)

// The empty text only stands for a tenant that the context lacks.
func EmptyForMissing(ctx context.Context, db *sql.DB, body string) {
	args := []any{"", body}
	if tenantID, _ := ctx.Value(tenantKey{}).(string); tenantID != "" {
		args = []any{tenantID, body}
	}
	db.Exec(`INSERT INTO notes (tenant_id, body) VALUES ($1, $2)`, args...) // unknown `tenant is empty`
}

func EmptyForPresent(ctx context.Context, db *sql.DB, body string) {
	if tenantID, _ := ctx.Value(tenantKey{}).(string); tenantID != "" {
		db.Exec(`INSERT INTO notes (tenant_id, body) VALUES ($1, $2)`, "", body) // want `\(query\)`
	}
}
