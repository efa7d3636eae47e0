package middleware

import (
	"context"
	"database/sql"
	"net/http"
	"strings"
)

type tenantKey struct{}

var openPaths = map[string]bool{"/v1/receipts": true}

type exempting struct{ db *sql.DB }

func ExemptRoutes(db *sql.DB) http.Handler {
	s, mux := &exempting{db}, http.NewServeMux()
	mux.HandleFunc("DELETE /v1/orders/{id}", s.cancel)
	mux.HandleFunc("DELETE /v1/receipts", s.listed)
	mux.HandleFunc("DELETE /v1/hooks/orders/{id}", s.underPrefix)
	return s.signIn(mux)
}

func isOpen(path string) bool { return openPaths[path] || strings.HasPrefix(path, "/v1/hooks/") }

func (s *exempting) signIn(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isOpen(r.URL.Path) {
			next.ServeHTTP(w, r)
			return
		}
		// Only the key's name says that this is a tenant.
		var id string
		if s.db.QueryRow("SELECT tenant_id FROM api_keys WHERE digest = $1", r.Header.Get("Authorization")).Scan(&id) == nil { // unknown "secret"
			next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, id)))
		}
	})
}

func (s *exempting) cancel(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM orders WHERE id = $1", r.PathValue("id")) // want "\\(ownership\\)"
}

func (s *exempting) listed(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM orders WHERE id = $1", r.FormValue("id")) // unknown "no tenant is acting"
}

func (s *exempting) underPrefix(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM orders WHERE id = $1", r.PathValue("id")) // unknown "no tenant is acting"
}
