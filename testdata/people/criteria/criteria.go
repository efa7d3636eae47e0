// Package criteria has filters that are left out for an empty tenant.
package criteria

import (
	"database/sql"
	"net/http"
)

type Server struct{ db *sql.DB }

type Criteria struct{ TenantID, OwnerID string }

type key string

func userID(r *http.Request) string { return r.Context().Value(key("user")).(string) }

func tenantID(r *http.Request) string { return r.Context().Value(key("tenant")).(string) }

// Its callers choose between the tenant and the person.
func (s *Server) eitherOwner(c Criteria) {
	query, args := "SELECT title FROM boards WHERE true", []any{}
	if c.TenantID != "" {
		query, args = query+" AND tenant_id = ?", append(args, c.TenantID)
	}
	if c.OwnerID != "" {
		query, args = query+" AND owner_id = ?", append(args, c.OwnerID)
	}
	s.db.Query(query, args...) // unknown `left out if the tenant is empty`
}

func (s *Server) Mine(w http.ResponseWriter, r *http.Request) {
	s.eitherOwner(Criteria{OwnerID: userID(r)})
}

func (s *Server) Ours(w http.ResponseWriter, r *http.Request) {
	s.eitherOwner(Criteria{TenantID: tenantID(r)})
}

// No caller needs the tenant to be optional.
func (s *Server) alwaysTenant(c Criteria) {
	query, args := "SELECT title FROM boards WHERE true", []any{}
	if c.TenantID != "" {
		query, args = query+" AND tenant_id = ?", append(args, c.TenantID)
	}
	if c.OwnerID != "" {
		query, args = query+" AND owner_id = ?", append(args, c.OwnerID)
	}
	s.db.Query(query, args...) // want `\(alltenants\)`
}

func (s *Server) Always(w http.ResponseWriter, r *http.Request) {
	s.alwaysTenant(Criteria{TenantID: tenantID(r)})
}

// One caller goes by the person, but another lets the client leave the tenant out.
func (s *Server) avoidable(c Criteria) {
	query, args := "SELECT title FROM boards WHERE true", []any{}
	if c.TenantID != "" {
		query, args = query+" AND tenant_id = ?", append(args, c.TenantID)
	}
	if c.OwnerID != "" {
		query, args = query+" AND owner_id = ?", append(args, c.OwnerID)
	}
	s.db.Query(query, args...) // want `\(alltenants\)`
}

func (s *Server) ByPerson(w http.ResponseWriter, r *http.Request) {
	s.avoidable(Criteria{OwnerID: userID(r)})
}

func (s *Server) ByChoice(w http.ResponseWriter, r *http.Request) {
	wanted := r.FormValue("tenant_id")
	if wanted != "" && wanted != tenantID(r) {
		return
	}
	s.avoidable(Criteria{TenantID: wanted})
}

type Board struct{ TenantID, Title string }

// A row of no tenant, or of a fixed one, is nobody's secret.
func (s *Server) Template(w http.ResponseWriter, r *http.Request) {
	var board Board
	_ = tenantID(r)
	s.db.QueryRow("SELECT tenant_id, title FROM boards WHERE id = $1", r.PathValue("id")).Scan(&board.TenantID, &board.Title) // unknown `may tie it`
	if board.TenantID != "templates" {
		return
	}
	w.Write([]byte(board.Title))
}

func (s *Server) AnyButTemplate(w http.ResponseWriter, r *http.Request) {
	var board Board
	_ = tenantID(r)
	s.db.QueryRow("SELECT tenant_id, title FROM boards WHERE id = $1", r.PathValue("id")).Scan(&board.TenantID, &board.Title) // want `\(ownership\)`
	if board.TenantID == "templates" {
		return
	}
	w.Write([]byte(board.Title))
}
