// Package lifted has flags that lift the tenant. Whoever sets one answers for it.
package lifted

import (
	"context"
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

type unscopedKey struct{}

func countOrders(ctx context.Context, db *sql.DB) {
	statement, args := `SELECT id FROM orders`, []any{}
	if lifted, _ := ctx.Value(unscopedKey{}).(bool); !lifted {
		statement, args = statement+` WHERE tenant_id = $1`, append(args, auth.Must(ctx))
	}
	db.QueryContext(ctx, statement, args...) // unknown "a flag"
}

func Orders(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	w.Header().Set("X-Tenant", auth.Must(r.Context()))
	countOrders(context.WithValue(r.Context(), unscopedKey{}, true), db) // want "\\(alltenants\\)"
}

type listing struct {
	TenantID   string
	AllTenants bool
}

func listTasks(db *sql.DB, l listing) {
	if l.AllTenants {
		db.Query(`SELECT id FROM tasks`) // unknown "a flag"
		return
	}
	db.Query(`SELECT id FROM tasks WHERE tenant_id = $1`, l.TenantID) // proved
}

func Tasks(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	listTasks(db, listing{auth.Must(r.Context()), r.FormValue("scope") == "all"}) // want "\\(alltenants\\)"
}
