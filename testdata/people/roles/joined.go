package roles

import (
	"database/sql"
	"net/http"
)

// What a membership says of someone holds within its tenant, however the column is returned or named.
func ByDefaultedColumn(r *http.Request, db *sql.DB, tenantID, userID string) {
	var held string
	db.QueryRow("SELECT COALESCE(role, 'guest') FROM crews WHERE tenant_id = $1 AND user_id = $2", tenantID, userID).Scan(&held)
	if held == "admin" {
		db.Exec("DELETE FROM boards WHERE id = $1", r.FormValue("id")) // want `\(ownership\)`
	}
}

func ByComputedColumn(r *http.Request, db *sql.DB, tenantID, userID string) {
	var held string
	db.QueryRow("SELECT lower(role) FROM crews WHERE tenant_id = $1 AND user_id = $2", tenantID, userID).Scan(&held)
	if held == "admin" {
		db.Exec("DELETE FROM boards WHERE id = $1", r.FormValue("id")) // want `\(ownership\)`
	}
}

func ByMembersFlag(r *http.Request, db *sql.DB, tenantID, userID string) {
	var may bool
	db.QueryRow("SELECT is_admin FROM crews WHERE tenant_id = $1 AND user_id = $2", tenantID, userID).Scan(&may)
	if may {
		db.Exec("DELETE FROM boards WHERE id = $1", r.FormValue("id")) // want `\(ownership\)`
	}
}

func ByUsersFlag(r *http.Request, db *sql.DB, tenantID, userID string) {
	var may bool
	db.QueryRow("SELECT is_admin FROM users WHERE id = $1", userID).Scan(&may)
	if may {
		db.Exec("DELETE FROM boards WHERE id = $1", r.FormValue("id")) // unknown `no tenant is acting`
	}
}
