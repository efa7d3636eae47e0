// Package logins finds people before anyone is signed in.
package logins

import (
	"context"
	"database/sql"
	"net/http"
)

type Server struct{ db *sql.DB }

func (s *Server) ByEmail(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT id FROM potters WHERE tenant_id = $1 AND email = $2", r.FormValue("tenant_id"), r.FormValue("email")) // unknown `a secret or a globally unique key`
}

func (s *Server) ByUsername(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT id FROM potters WHERE tenant_id = $1 AND username = $2", r.FormValue("tenant_id"), r.FormValue("name")) // unknown `a secret or a globally unique key`
}

func (s *Server) ByTown(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT id FROM potters WHERE tenant_id = $1 AND town = $2", r.FormValue("tenant_id"), r.FormValue("town")) // want `\(untrusted\)`
}

func (s *Server) AfterLogin(w http.ResponseWriter, r *http.Request) {
	var tenantID string
	row := s.db.QueryRow("SELECT tenant_id FROM potters WHERE tenant_id = $1 AND email = $2", r.FormValue("tenant_id"), r.FormValue("email"))
	if row.Scan(&tenantID) == nil {
		s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", tenantID) // unknown `a secret or a globally unique key`
	}
}

type tenantKey struct{}

func (s *Server) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var tenantID string
		if s.db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil {
			next(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
		}
	}
}

func (s *Server) Routes(mux *http.ServeMux) {
	mux.HandleFunc("/potters", s.signIn(s.byEmailSignedIn))
	mux.HandleFunc("/invited", s.signIn(s.byInviteCode))
	mux.HandleFunc("/nearby", s.signIn(s.byPostalCode))
}

func (s *Server) byEmailSignedIn(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT id FROM potters WHERE tenant_id = $1 AND email = $2", r.FormValue("tenant_id"), r.FormValue("email")) // want `\(untrusted\)`
}

func (s *Server) byInviteCode(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT id FROM guests WHERE invite_code = $1", r.FormValue("code")) // unknown `a secret`
}

func (s *Server) byPostalCode(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT id FROM guests WHERE postal_code = $1", r.FormValue("code")) // want `\(query\)`
}

func (s *Server) DeleteByEmail(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM potters WHERE tenant_id = $1 AND email = $2", r.FormValue("tenant_id"), r.FormValue("email")) // want `\(untrusted\)`
}

// Login may find a session in its context, but is for those who have none.
func (s *Server) Login(w http.ResponseWriter, r *http.Request, tenantID string) {
	s.db.Query("SELECT id FROM potters WHERE tenant_id = $1 AND email = $2", r.FormValue("tenant_id"), r.FormValue("email")) // unknown `no tenant is acting`
}

func (s *Server) Search(w http.ResponseWriter, r *http.Request, tenantID string) {
	s.db.Query("SELECT id FROM potters WHERE tenant_id = $1 AND email = $2", r.FormValue("tenant_id"), r.FormValue("email")) // want `\(untrusted\)`
}
