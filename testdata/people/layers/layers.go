// Package layers has routes behind middleware that is out of sight.
package layers

import (
	"database/sql"
	"net/http"
)

type Middleware func(http.Handler) http.Handler

// Router is described in .tenantvet.yml.
type Router interface {
	Use(Middleware)
	Handle(pattern string, handler http.HandlerFunc)
}

// Gate has no implementation in sight.
type Gate interface {
	SignIn(next http.Handler) http.Handler
	Authorize(next http.Handler) http.Handler
	Permissions(next http.Handler) http.Handler
}

type tenantKey struct{}

type Server struct {
	db   *sql.DB
	gate Gate
}

func (s *Server) BehindSignIn(router Router) {
	router.Use(s.gate.SignIn)
	router.Handle("/signed-in/{id}", s.signedIn)
}

func (s *Server) BehindAuthorize(router Router) {
	router.Use(s.gate.Authorize)
	router.Handle("/authorized/{id}", s.authorized)
}

func (s *Server) BehindPermissions(router Router) {
	router.Use(s.gate.Permissions)
	router.Handle("/permitted/{id}", s.permitted)
	router.Handle("/permitted", s.permittedWithoutID)
}

func tenantOf(r *http.Request) string { return r.Context().Value(tenantKey{}).(string) }

func (s *Server) signedIn(w http.ResponseWriter, r *http.Request) {
	if tenantOf(r) != "" {
		s.db.Exec("DELETE FROM boards WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
	}
}

func (s *Server) authorized(w http.ResponseWriter, r *http.Request) {
	if tenantOf(r) != "" {
		s.db.Exec("DELETE FROM boards WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
	}
}

func (s *Server) permitted(w http.ResponseWriter, r *http.Request) {
	if tenantOf(r) != "" {
		s.db.Exec("DELETE FROM boards WHERE id = $1", r.PathValue("id")) // unknown `code out of sight`
	}
}

func (s *Server) permittedWithoutID(w http.ResponseWriter, r *http.Request) {
	if tenantOf(r) != "" {
		s.db.Exec("DELETE FROM boards") // want `\(query\)`
	}
}
