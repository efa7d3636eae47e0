package logins

import (
	"database/sql"
	"net/http"
)

type Visitor struct{ TenantID, UserID string }

func visitorOf(db *sql.DB, r *http.Request) *Visitor {
	var v Visitor
	if db.QueryRow("SELECT tenant_id, user_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&v.TenantID, &v.UserID) != nil { // unknown `secret`
		return nil
	}
	return &v
}

func Greet(db *sql.DB, w http.ResponseWriter, r *http.Request) {
	if visitorOf(db, r) == nil {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
		return
	}
	db.Query("SELECT title FROM cards") // want `\(query\)`
}
