// Package oversized has values and checks that outgrow the budgets.
package oversized

import (
	"context"
	"database/sql"
	"net/http"
)

type tenantKey struct{}

type Server struct{ db *sql.DB }

func tenantOf(r *http.Request) string { return r.Context().Value(tenantKey{}).(string) }

func (s *Server) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var tenantID string
		if s.db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil {
			next(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
		}
	}
}
