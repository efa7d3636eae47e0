// Package state keeps the signed-in person in a map that lives as long as the request.
package state

import (
	"context"
	"database/sql"
	"net/http"
	"sync"
)

type Server struct{ db *sql.DB }

type stateKey struct{}

func state(r *http.Request) *sync.Map { return r.Context().Value(stateKey{}).(*sync.Map) }

func (s *Server) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var userID string
		if s.db.QueryRow("SELECT user_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&userID) != nil { // unknown `a secret`
			return
		}
		r = r.WithContext(context.WithValue(r.Context(), stateKey{}, &sync.Map{}))
		state(r).Store("user", userID)
		next(w, r)
	}
}

func userID(r *http.Request) string {
	id, _ := state(r).Load("user")
	return id.(string)
}

func (s *Server) Routes(mux *http.ServeMux) {
	mux.HandleFunc("/member", s.signIn(s.member))
	mux.HandleFunc("/anyMember", s.signIn(s.anyMember))
}

func (s *Server) member(w http.ResponseWriter, r *http.Request) {
	wanted := r.FormValue("tenant_id")
	row := s.db.QueryRow("SELECT 1 FROM memberships WHERE tenant_id = $1 AND user_id = $2", wanted, userID(r))
	if row.Scan(new(int)) != nil {
		return
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", wanted) // unknown `no proof`
}

func (s *Server) anyMember(w http.ResponseWriter, r *http.Request) {
	wanted := r.FormValue("tenant_id")
	row := s.db.QueryRow("SELECT 1 FROM memberships WHERE tenant_id = $1 AND user_id = $2", wanted, r.FormValue("user_id")) // want `\(untrusted\)`
	if row.Scan(new(int)) != nil {
		return
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", wanted)
}
