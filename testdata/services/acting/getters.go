package acting

import (
	"context"
	"database/sql"
)

// Claims has no implementation in sight.
type Claims interface {
	TenantID() string
	TenantNamed(name string) string
}

type claimsKey struct{}

// What was put in the context out of sight is trusted, and so is what its getter returns.
func ByGetter(ctx context.Context, db *sql.DB) {
	claims := ctx.Value(claimsKey{}).(Claims)
	db.Query(`SELECT title FROM tasks WHERE tenant_id = $1`, claims.TenantID()) // proved
}

func ByLookUp(ctx context.Context, db *sql.DB, name string) {
	claims := ctx.Value(claimsKey{}).(Claims)
	db.Query(`SELECT title FROM tasks WHERE tenant_id = $1`, claims.TenantNamed(name)) // unknown `unknown origin`
}
