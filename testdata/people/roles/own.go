package roles

import (
	"database/sql"
	"net/http"
)

type Person struct{ Role, TeamRole string }

// The table of users has a role, so a user's own holds across tenants. One in a team does not.
func ByUsersRole(r *http.Request, db *sql.DB, tenantID string, user *Person) {
	if user.Role == "admin" {
		db.Exec("DELETE FROM boards WHERE tenant_id = $1", r.FormValue("tenant_id")) // unknown `no tenant is acting`
	}
}

func ByTeamRole(r *http.Request, db *sql.DB, tenantID string, user *Person) {
	if user.TeamRole == "admin" {
		db.Exec("DELETE FROM boards WHERE tenant_id = $1", r.FormValue("tenant_id")) // want `\(untrusted\)`
	}
}

func ByMembersRole(r *http.Request, db *sql.DB, tenantID string, member *Person) {
	if member.Role == "admin" {
		db.Exec("DELETE FROM boards WHERE tenant_id = $1", r.FormValue("tenant_id")) // want `\(untrusted\)`
	}
}
