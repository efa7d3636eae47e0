// Package iterators ranges over the iterators of package slices.
package iterators

import (
	"context"
	"database/sql"
	"net/http"
	"slices"
)

type Server struct{ db *sql.DB }

type tenantKey struct{}

func tenantID(r *http.Request) string { return r.Context().Value(tenantKey{}).(string) }

func (s *Server) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var tenantID string
		if s.db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil { // unknown `a secret`
			next(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
		}
	}
}

func (s *Server) check(r *http.Request, id string) error {
	return s.db.QueryRow("SELECT id FROM boards WHERE id = $1 AND tenant_id = $2", id, tenantID(r)).Scan(new(string)) // proved
}

func (s *Server) ownBoard(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if s.check(r, r.PathValue("id")) == nil {
			next(w, r)
		}
	}
}

type chain []func(http.HandlerFunc) http.HandlerFunc

func (c chain) then(h http.HandlerFunc) http.HandlerFunc {
	for _, wrap := range slices.Backward(c) {
		h = wrap(h)
	}
	return h
}

func (s *Server) Routes(mux *http.ServeMux) {
	mux.HandleFunc("DELETE /guarded/{id}", chain{s.signIn, s.ownBoard}.then(s.guarded))
	mux.HandleFunc("DELETE /unguarded/{id}", chain{s.signIn}.then(s.unguarded))
	mux.HandleFunc("DELETE /checked", s.signIn(s.eachChecked))
	mux.HandleFunc("DELETE /unchecked", s.signIn(s.eachUnchecked))
}

func (s *Server) guarded(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM boards WHERE id = $1", r.PathValue("id")) // proved
}

func (s *Server) unguarded(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM boards WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
}

func (s *Server) eachChecked(w http.ResponseWriter, r *http.Request) {
	for id := range slices.Values(r.URL.Query()["id"]) {
		if s.check(r, id) == nil {
			s.db.Exec("DELETE FROM boards WHERE id = $1", id) // proved
		}
	}
}

func (s *Server) eachUnchecked(w http.ResponseWriter, r *http.Request) {
	for id := range slices.Values(r.URL.Query()["id"]) { // want `\(ownership\)`
		s.db.Exec("DELETE FROM boards WHERE id = $1", id)
	}
}
