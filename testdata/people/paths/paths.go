// Package paths has handlers that take a tenant from the path.
package paths

import (
	"context"
	"database/sql"
	"net/http"
)

type tenantKey struct{}

func tenantID(ctx context.Context) string { return ctx.Value(tenantKey{}).(string) }

type Server struct{ db *sql.DB }

func (s *Server) Compared(w http.ResponseWriter, r *http.Request) {
	if house := r.PathValue("house"); house == tenantID(r.Context()) {
		s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", house) // proved
	}
}

// Its neighbour shows that nothing in front of the service checks this parameter.
func (s *Server) NotCompared(w http.ResponseWriter, r *http.Request) {
	if tenantID(r.Context()) != "" {
		s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", r.PathValue("house")) // want `\(untrusted\)`
	}
}

func (s *Server) NeverCompared(w http.ResponseWriter, r *http.Request) {
	if tenantID(r.Context()) != "" {
		s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", r.PathValue("estate")) // unknown `gateway`
	}
}

func (s *Server) NotSignedIn(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", r.PathValue("house")) // unknown `gateway`
}

func (s *Server) ComparedByRow(w http.ResponseWriter, r *http.Request) {
	var id string
	if s.db.QueryRow("SELECT id FROM tenants WHERE id = $1", r.PathValue("manor")).Scan(&id) == nil && id == tenantID(r.Context()) {
		s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", id) // proved
	}
}

func (s *Server) NotComparedByRow(w http.ResponseWriter, r *http.Request) {
	if tenantID(r.Context()) != "" {
		s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", r.PathValue("manor")) // want `\(untrusted\)`
	}
}
