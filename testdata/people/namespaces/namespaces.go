// Package namespaces goes by a namespace, which may stand for the tenant.
package namespaces

import (
	"context"
	"database/sql"
	"encoding/json"
	"net/http"
)

type tenantKey struct{}

// Placement has no implementation in sight.
type Placement interface {
	Current() string
}

type Server struct {
	db        *sql.DB
	placement Placement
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
	mux.Handle("GET /manifests", s.signIn(s.inNamespace))
	mux.Handle("GET /manifests/default", s.signIn(s.inDefault))
	mux.Handle("GET /manifests/chosen", s.signIn(s.inChosen))
	mux.Handle("GET /manifests/{id}/chosen", s.signIn(s.comparesChosen))
	mux.Handle("GET /manifests/kind", s.signIn(s.ofKind))
	mux.Handle("GET /manifests/optional", s.signIn(s.perhapsInNamespace))
	mux.Handle("GET /manifests/optional-kind", s.signIn(s.perhapsOfKind))
	mux.Handle("GET /manifests/{id}", s.signIn(s.comparesNamespace))
	mux.Handle("GET /manifests/{id}/default", s.signIn(s.comparesConstant))
}

func (s *Server) inNamespace(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT body FROM manifests WHERE namespace = $1", s.placement.Current()) // unknown `unknown origin`
}

func (s *Server) inDefault(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT body FROM manifests WHERE namespace = $1", "default") // want `\(query\)`
}

func (s *Server) ofKind(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT body FROM manifests WHERE kind = $1", s.placement.Current()) // want `\(query\)`
}

func (s *Server) perhapsInNamespace(w http.ResponseWriter, r *http.Request) {
	query, args := "SELECT id FROM manifests WHERE body <> ''", []any{}
	if namespace := s.placement.Current(); namespace != "" {
		query, args = query+" AND namespace = ?", append(args, namespace)
	}
	s.db.Query(query, args...) // unknown `unknown origin`
}

func (s *Server) perhapsOfKind(w http.ResponseWriter, r *http.Request) {
	query, args := "SELECT id FROM manifests WHERE body <> ''", []any{}
	if kind := s.placement.Current(); kind != "" {
		query, args = query+" AND kind = ?", append(args, kind)
	}
	s.db.Query(query, args...) // want `\(query\)`
}

func (s *Server) comparesNamespace(w http.ResponseWriter, r *http.Request) {
	var namespace, body string
	err := s.db.QueryRow("SELECT namespace, body FROM manifests WHERE id = $1", r.PathValue("id")).Scan(&namespace, &body) // unknown `no proof`
	if err == nil && namespace == s.placement.Current() {
		json.NewEncoder(w).Encode(body)
	}
}

func (s *Server) comparesConstant(w http.ResponseWriter, r *http.Request) {
	var namespace, body string
	err := s.db.QueryRow("SELECT namespace, body FROM manifests WHERE id = $1", r.PathValue("id")).Scan(&namespace, &body) // want `\(ownership\)`
	if err == nil && namespace != "internal" {
		json.NewEncoder(w).Encode(body)
	}
}

func (s *Server) inChosen(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT body FROM manifests WHERE namespace = $1", r.FormValue("namespace")) // want `\(query\)`
}

func (s *Server) comparesChosen(w http.ResponseWriter, r *http.Request) {
	var namespace, body string
	err := s.db.QueryRow("SELECT namespace, body FROM manifests WHERE id = $1", r.PathValue("id")).Scan(&namespace, &body) // want `\(ownership\)`
	if err == nil && namespace == r.FormValue("namespace") {
		json.NewEncoder(w).Encode(body)
	}
}
