// Package masterkey has middleware that gives a request a role.
package masterkey

import (
	"context"
	"crypto/subtle"
	"database/sql"
	"net/http"
)

type (
	key       string
	tenantKey struct{}
)

const role key = "role"

type Server struct {
	db     *sql.DB
	secret []byte
}

func (s *Server) Routes(mux *http.ServeMux) {
	mux.Handle("GET /console/boards", s.byKey(s.boards))
	mux.Handle("GET /console/cards", s.byKeyAsReader(s.cards))
	mux.Handle("GET /console/titles", s.bySession(s.titles))
}

// No row or token stands behind this admin, so it is no tenant's own.
func (s *Server) byKey(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), s.secret) == 1 {
			ctx := context.WithValue(r.Context(), tenantKey{}, r.Header.Get("X-Tenant-ID"))
			next(w, r.WithContext(context.WithValue(ctx, role, "admin")))
		}
	}
}

func (s *Server) byKeyAsReader(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), s.secret) == 1 {
			ctx := context.WithValue(r.Context(), tenantKey{}, r.Header.Get("X-Tenant-ID"))
			next(w, r.WithContext(context.WithValue(ctx, role, "reader")))
		}
	}
}

func (s *Server) bySession(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var tenantID string
		if s.db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil {
			ctx := context.WithValue(r.Context(), tenantKey{}, tenantID)
			next(w, r.WithContext(context.WithValue(ctx, role, "admin")))
		}
	}
}

func (s *Server) boards(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
}

func (s *Server) cards(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT id FROM cards") // want `\(query\)`
}

func (s *Server) titles(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT title FROM cards") // want `\(query\)`
}
