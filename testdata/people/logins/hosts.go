package logins

import (
	"context"
	"database/sql"
	"net/http"
)

type siteKey struct{}

// Whoever signs in may send another tenant's host.
func byHost(db *sql.DB, next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var tenantID, userID string
		db.QueryRow("SELECT id FROM tenants WHERE name = $1", r.Host).Scan(&tenantID)                                         // unknown `list of tenants`
		if db.QueryRow("SELECT user_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&userID) == nil { // unknown `secret`
			next(w, r.WithContext(context.WithValue(r.Context(), siteKey{}, tenantID)))
		}
	}
}

func ServeSites(mux *http.ServeMux, db *sql.DB) {
	mux.Handle("DELETE /site/cards", byHost(db, func(w http.ResponseWriter, r *http.Request) {
		db.Exec("DELETE FROM cards WHERE tenant_id = $1", r.Context().Value(siteKey{})) // unknown `unknown origin`
	}))
}
