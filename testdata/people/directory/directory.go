// Package directory joins other tables to the list of tenants.
package directory

import (
	"context"
	"database/sql"
	"net/http"
)

type tenantKey struct{}

type Server struct{ db *sql.DB }

func (s *Server) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var tenantID string
		if s.db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil {
			next(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
		}
	}
}

func (s *Server) Routes(mux *http.ServeMux) {
	mux.Handle("GET /directory", s.signIn(s.directory))
	mux.Handle("GET /directory/boards", s.signIn(s.boards))
	mux.Handle("GET /directory/titles", s.signIn(s.titles))
	mux.Handle("GET /directory/logos", s.signIn(s.logos))
	mux.Handle("GET /directory/cards", s.signIn(s.cards))
}

// A table that is only counted for the list of tenants shares its doubt.
func (s *Server) directory(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT t.name, count(b.id) FROM tenants t LEFT JOIN boards b ON b.tenant_id = t.id GROUP BY t.name") // unknown `list of tenants`
}

// This is a list of boards, to which the tenants only add a name.
func (s *Server) boards(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT b.title, t.name FROM boards b JOIN tenants t ON t.id = b.tenant_id") // want `\(query\)`
}

func (s *Server) logos(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT t.name, l.url FROM tenants t LEFT JOIN logos l ON l.tenant_id = t.id") // unknown `list of tenants`
}

func (s *Server) titles(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT t.name, b.title FROM tenants t JOIN boards b ON b.tenant_id = t.id") // want `\(query\)`
}

func (s *Server) cards(w http.ResponseWriter, r *http.Request) {
	s.cardsFor(r.Context().Value(tenantKey{}).(string))
}

func (s *Server) cardsFor(tenantID string) {
	s.db.Query("SELECT t.name, c.title FROM tenants t JOIN cards c ON c.tenant_id = t.id") // want `\(query\)`
}
