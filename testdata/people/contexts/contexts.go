// Package contexts keeps its tenant in contexts that are tested for nil or copied.
package contexts

import (
	"context"
	"database/sql"
)

type key string

const (
	tenantKey key = "tenant"
	localeKey key = "locale"
)

func WithTenant(ctx context.Context, tenantID string) context.Context {
	return context.WithValue(ctx, tenantKey, tenantID)
}

func tenantOf(ctx context.Context) string {
	if ctx == nil {
		return ""
	}
	id, _ := ctx.Value(tenantKey).(string)
	return id
}

// Nobody passes a nil context, so the fresh one is never used.
func NilGuard(ctx context.Context, db *sql.DB, tenantID string) {
	ctx = WithTenant(ctx, tenantID)
	if ctx == nil {
		ctx = context.Background()
	}
	db.ExecContext(ctx, "DELETE FROM cards WHERE tenant_id = $1", tenantOf(ctx)) // proved
}

func NilGuardWithoutFilter(ctx context.Context, db *sql.DB) {
	if tenantOf(ctx) != "" {
		db.ExecContext(ctx, "DELETE FROM cards") // want `\(query\)`
	}
}

func detach(ctx context.Context, keys []key) context.Context {
	fresh := context.Background()
	for _, k := range keys {
		if value := ctx.Value(k); value != nil {
			fresh = context.WithValue(fresh, k, value)
		}
	}
	return fresh
}

var carried = []key{tenantKey, localeKey}

func addCard(ctx context.Context, db *sql.DB, title string) {
	db.ExecContext(ctx, "INSERT INTO cards (tenant_id, title) VALUES ($1, $2)", tenantOf(ctx), title) // unknown `lost track`
}

func Copied(ctx context.Context, db *sql.DB, title string) {
	if tenantOf(ctx) != "" {
		go addCard(detach(ctx, carried), db, title)
	}
}

func addBoard(ctx context.Context, db *sql.DB, title string) {
	db.ExecContext(ctx, "INSERT INTO boards (tenant_id, title) VALUES ($1, $2)", tenantOf(ctx), title)
}

func NotCopied(ctx context.Context, db *sql.DB, title string) {
	if tenantOf(ctx) != "" {
		go addBoard(context.Background(), db, title) // want `\(handoff\)`
	}
}
