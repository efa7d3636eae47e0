// Package filled has optional tenants that are filled in for some roles.
package filled

import (
	"context"
	"database/sql"
	"net/http"
)

type Caller struct {
	TenantID   string
	Role       string
	SuperAdmin bool
}

type callerKey struct{}

type Server struct{ db *sql.DB }

func (s *Server) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var c Caller
		row := s.db.QueryRow("SELECT s.tenant_id, u.role, u.is_admin FROM sessions s JOIN users u ON u.id = s.user_id WHERE s.token = $1", r.Header.Get("Authorization"))
		if row.Scan(&c.TenantID, &c.Role, &c.SuperAdmin) == nil {
			next(w, r.WithContext(context.WithValue(r.Context(), callerKey{}, c)))
		}
	}
}

func (s *Server) Routes(mux *http.ServeMux) {
	mux.Handle("GET /filled/boards", s.signIn(s.byRole))
	mux.Handle("GET /filled/titles", s.signIn(s.byOwnRole))
	mux.Handle("GET /filled/cards", s.signIn(s.byWish))
}

// Only an operator gets to the statement without a tenant.
func (s *Server) byRole(w http.ResponseWriter, r *http.Request) {
	c := r.Context().Value(callerKey{}).(Caller)
	var tenantID string
	if !c.SuperAdmin {
		tenantID = c.TenantID
	}
	s.db.Query("SELECT title FROM boards WHERE $1 = '' OR tenant_id = $1", tenantID) // unknown `left out if the tenant is empty`
}

func (s *Server) byWish(w http.ResponseWriter, r *http.Request) {
	c := r.Context().Value(callerKey{}).(Caller)
	var tenantID string
	if r.FormValue("mine") != "" {
		tenantID = c.TenantID
	}
	s.db.Query("SELECT title FROM cards WHERE $1 = '' OR tenant_id = $1", tenantID) // want `\(alltenants\)`
}

// A tenant's editors get every tenant's boards.
func (s *Server) byOwnRole(w http.ResponseWriter, r *http.Request) {
	c := r.Context().Value(callerKey{}).(Caller)
	var tenantID string
	if c.Role == "viewer" {
		tenantID = c.TenantID
	}
	s.db.Query("SELECT id FROM boards WHERE $1 = '' OR tenant_id = $1", tenantID) // want `\(alltenants\)`
}
