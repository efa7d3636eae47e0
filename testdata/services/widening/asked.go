package widening

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

func LiftsAsAsked(r *http.Request, db *sql.DB) {
	query, args := `DELETE FROM tasks`, []any{}
	if r.FormValue("all_tenants") != "true" {
		query, args = query+` WHERE tenant_id = $1`, append(args, auth.Must(r.Context()))
	}
	db.Exec(query, args...) // want `all_tenants from .* is set; let only an operator set it \(alltenants\)`
}

func LiftsForSome(r *http.Request, db *sql.DB) {
	caller, _ := auth.From(r.Context())
	query, args, lifts := `DELETE FROM tasks`, []any{}, r.FormValue("all_tenants") == "true"
	if lifts && !caller.Admin {
		return
	}
	if !lifts {
		query, args = query+` WHERE tenant_id = $1`, append(args, caller.TenantID)
	}
	db.Exec(query, args...) // unknown `the actor's role`
}
