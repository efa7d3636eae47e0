package roles

import (
	"database/sql"
	"net/http"
)

type personKey struct{}

// The table of users has no tenant, so a role in it holds across tenants.
func AdminAmongUsers(r *http.Request, db *sql.DB, tenantID string) {
	var role string
	if db.QueryRow("SELECT role FROM users WHERE id = $1", r.Context().Value(personKey{})).Scan(&role) == nil && role == "admin" {
		db.Exec("DELETE FROM boards WHERE tenant_id = $1", r.FormValue("tenant_id")) // unknown `no tenant is acting`
	}
}

func AdminInTenant(r *http.Request, db *sql.DB, tenantID string) {
	var role string
	row := db.QueryRow("SELECT role FROM studio_members WHERE tenant_id = $1 AND user_id = $2", tenantID, r.Context().Value(personKey{}))
	if row.Scan(&role) == nil && role == "admin" {
		db.Exec("DELETE FROM boards WHERE tenant_id = $1", r.FormValue("tenant_id")) // want `\(untrusted\)`
	}
}

type User struct{ ManagesBoards, ManageAllTenants bool }

// A right over all tenants is an operator's, and one over boards is not.
func ByRight(r *http.Request, db *sql.DB, tenantID string) {
	if r.Context().Value(personKey{}).(*User).ManageAllTenants {
		db.Exec("DELETE FROM boards WHERE tenant_id = $1", r.FormValue("tenant_id")) // unknown `no tenant is acting`
	}
}

func ByLesserRight(r *http.Request, db *sql.DB, tenantID string) {
	if r.Context().Value(personKey{}).(*User).ManagesBoards {
		db.Exec("DELETE FROM boards WHERE tenant_id = $1", r.FormValue("tenant_id")) // want `\(untrusted\)`
	}
}
