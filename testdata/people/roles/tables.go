package roles

import (
	"database/sql"
	"net/http"
)

type Policy map[string]struct{ Browse bool }

type Account struct{ TenantID, Role, Plan string }

func hasBoard(db *sql.DB, tenantID, id string) bool {
	return db.QueryRow("SELECT 1 FROM boards WHERE tenant_id = $1 AND id = $2", tenantID, id).Scan(new(int)) == nil
}

// A table of what each role may do is a test of the role that it is indexed by.
func ByRoleTable(r *http.Request, db *sql.DB, caller Account, policy Policy) {
	if id := r.PathValue("id"); policy[caller.Role].Browse || hasBoard(db, caller.TenantID, id) {
		db.Query("SELECT title FROM boards WHERE id = $1", id) // unknown `no proof`
	}
}

func ByPlanTable(r *http.Request, db *sql.DB, caller Account, policy Policy) {
	if id := r.PathValue("id"); policy[caller.Plan].Browse || hasBoard(db, caller.TenantID, id) {
		db.Query("SELECT title FROM boards WHERE id = $1", id) // want `\(ownership\)`
	}
}

func ByClaimedRole(r *http.Request, db *sql.DB, caller Account, policy Policy) {
	if id := r.PathValue("id"); policy[r.FormValue("role")].Browse || hasBoard(db, caller.TenantID, id) {
		db.Query("SELECT title FROM boards WHERE id = $1", id) // want `\(ownership\)`
	}
}
