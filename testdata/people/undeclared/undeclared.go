// Package undeclared reads a table that the schema does not have.
package undeclared

import (
	"context"
	"database/sql"
	"encoding/json"
	"net/http"
)

type tenantKey struct{}

// Policy has no implementation in sight.
type Policy interface {
	Allows(tenantID string, sticker Sticker) bool
}

type Sticker struct{ Album, Caption string }

type Server struct {
	db     *sql.DB
	policy Policy
}

func (s *Server) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var tenantID string
		if s.db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil {
			next(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
		}
	}
}

func (s *Server) Routes(mux *http.ServeMux) {
	mux.Handle("GET /stickers/{id}", s.signIn(s.unchecked))
	mux.Handle("GET /stickers/{id}/checked", s.signIn(s.perhapsChecked))
	mux.Handle("GET /stickers/{id}/board", s.signIn(s.declared))
}

func (s *Server) unchecked(w http.ResponseWriter, r *http.Request) {
	var sticker Sticker
	s.db.QueryRow("SELECT album, caption FROM stickers WHERE id = $1", r.PathValue("id")).Scan(&sticker.Album, &sticker.Caption) // strict `\(ownership\)`
	json.NewEncoder(w).Encode(sticker)
}

func (s *Server) perhapsChecked(w http.ResponseWriter, r *http.Request) {
	var sticker Sticker
	s.db.QueryRow("SELECT album, caption FROM stickers WHERE id = $1", r.PathValue("id")).Scan(&sticker.Album, &sticker.Caption) // strict `not proved.*\(query\)`
	if s.policy.Allows(r.Context().Value(tenantKey{}).(string), sticker) {
		json.NewEncoder(w).Encode(sticker)
	}
}

func (s *Server) declared(w http.ResponseWriter, r *http.Request) {
	var title string
	s.db.QueryRow("SELECT title FROM boards WHERE id = $1", r.PathValue("id")).Scan(&title) // want `\(ownership\)`
	json.NewEncoder(w).Encode(title)
}
