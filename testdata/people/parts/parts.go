// Package parts checks or passes only part of a list, and joins by the wrong key.
package parts

import (
	"database/sql"
	"net/http"
	"strings"
)

type Server struct{ db *sql.DB }

func (s *Server) owns(tenantID, id string) bool {
	return s.db.QueryRow("SELECT id FROM boards WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(&id) == nil // proved
}

func (s *Server) Whole(r *http.Request, tenantID string) {
	ids := strings.Split(r.FormValue("ids"), ",")
	for _, id := range ids {
		if !s.owns(tenantID, id) {
			return
		}
	}
	s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids) // proved
}

func (s *Server) Tail(r *http.Request, tenantID string) {
	ids := strings.Split(r.FormValue("ids"), ",")
	for _, id := range ids[1:] {
		if !s.owns(tenantID, id) {
			return
		}
	}
	s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids) // unknown `a check that is no proof`
}

func (s *Server) Capped(r *http.Request, tenantID string) {
	ids := strings.Split(r.FormValue("ids"), ",")
	for _, id := range ids[:min(len(ids), 100)] {
		if !s.owns(tenantID, id) {
			return
		}
	}
	s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids) // unknown `a check that is no proof`
}

func (s *Server) EveryIndex(r *http.Request, tenantID string) {
	ids := strings.Split(r.FormValue("ids"), ",")
	for i := 0; i < len(ids); i++ {
		if !s.owns(tenantID, ids[i]) {
			return
		}
	}
	s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids) // proved
}

func (s *Server) EverySecondIndex(r *http.Request, tenantID string) {
	ids := strings.Split(r.FormValue("ids"), ",")
	for i := 0; i < len(ids); i += 2 {
		if !s.owns(tenantID, ids[i]) {
			return
		}
	}
	s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids) // unknown `a check that is no proof`
}

func (s *Server) AssignedAfter(r *http.Request, tenantID string) {
	ids := strings.Split(r.FormValue("ids"), ",")
	for _, id := range ids {
		if !s.owns(tenantID, id) {
			return
		}
	}
	ids[0] = r.FormValue("id")
	s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids) // want `\(ownership\)`
}

func (s *Server) TenantKept(r *http.Request, tenantID string) {
	args := []any{r.FormValue("id"), tenantID, r.FormValue("title")}
	s.db.Exec("DELETE FROM boards WHERE tenant_id = $1 AND title = $2", args[1:]...) // proved
}

func (s *Server) TenantCutOff(r *http.Request, tenantID string) {
	args := []any{tenantID, r.FormValue("id"), r.FormValue("title")}
	s.db.Exec("DELETE FROM boards WHERE tenant_id = $1 AND title = $2", args[1:]...) // want `\(untrusted\)`
}

func (s *Server) JoinedByForeignKey(tenantID string) {
	s.db.Query("SELECT c.title FROM boards b JOIN cards c ON c.board_id = b.id WHERE b.tenant_id = $1", tenantID) // proved
}

func (s *Server) JoinedByOwnIDs(tenantID string) {
	s.db.Query("SELECT c.title FROM boards b JOIN cards c ON c.id = b.id WHERE b.tenant_id = $1", tenantID) // strict `cards.*\(query\)`
}
