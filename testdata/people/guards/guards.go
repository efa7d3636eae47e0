// Package guards has owner checks that answer in other ways than with an error.
package guards

import (
	"database/sql"
	"net/http"
	"strings"
)

type Server struct{ db *sql.DB }

func (s *Server) status(tenantID, id string) int {
	var owner string
	if s.db.QueryRow("SELECT tenant_id FROM boards WHERE id = $1", id).Scan(&owner) != nil {
		return http.StatusNotFound
	}
	if owner != tenantID {
		return http.StatusForbidden
	}
	return http.StatusOK
}

func (s *Server) ByStatus(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.status(tenantID, id) == http.StatusOK {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // proved
	}
}

func (s *Server) ByWrongStatus(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.status(tenantID, id) != http.StatusNotFound {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // want `\(ownership\)`
	}
}

type answer struct {
	code   int
	reason string
}

func (s *Server) decide(tenantID, id string) answer {
	var owner string
	if s.db.QueryRow("SELECT tenant_id FROM cards WHERE id = $1", id).Scan(&owner) != nil {
		return answer{http.StatusNotFound, "no such card"}
	}
	if owner != tenantID {
		return answer{http.StatusForbidden, "not yours"}
	}
	return answer{code: http.StatusOK}
}

func (s *Server) ByAnswer(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.decide(tenantID, id).code == http.StatusOK {
		s.db.Exec("DELETE FROM cards WHERE id = $1", id) // proved
	}
}

func (s *Server) ByWrongAnswer(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.decide(tenantID, id).code != http.StatusNotFound {
		s.db.Exec("DELETE FROM cards WHERE id = $1", id) // want `\(ownership\)`
	}
}

func (s *Server) boardsOf(tenantID string) map[string]bool {
	own := map[string]bool{}
	rows, _ := s.db.Query("SELECT id FROM boards WHERE tenant_id = $1", tenantID)
	for rows.Next() {
		var id string
		rows.Scan(&id)
		own[id] = true
	}
	return own
}

func (s *Server) InSet(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.boardsOf(tenantID)[id] {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // proved
	}
}

func (s *Server) OtherInSet(r *http.Request, tenantID string) {
	if s.boardsOf(tenantID)[r.PathValue("from")] {
		s.db.Exec("DELETE FROM boards WHERE id = $1", r.PathValue("to")) // want `\(ownership\)`
	}
}

func copyOf(text string) string {
	var out strings.Builder
	for _, r := range text {
		out.WriteRune(r)
	}
	return out.String()
}

func (s *Server) owns(tenantID, id string) bool {
	return s.db.QueryRow("SELECT id FROM boards WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(&id) == nil
}

func (s *Server) CopiedByRune(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.owns(tenantID, id) {
		s.db.Exec("DELETE FROM boards WHERE id = $1", copyOf(id)) // proved
	}
}

func (s *Server) OtherCopiedByRune(r *http.Request, tenantID string) {
	if s.owns(tenantID, r.PathValue("from")) {
		s.db.Exec("DELETE FROM boards WHERE id = $1", copyOf(r.PathValue("to"))) // want `\(ownership\)`
	}
}
