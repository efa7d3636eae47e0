package guards

import (
	"encoding/json"
	"net/http"
)

// The statement makes the comparison.
func (s *Server) BySelectedComparison(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	var isOwn bool
	s.db.QueryRow("SELECT tenant_id = $2 FROM boards WHERE id = $1", id, tenantID).Scan(&isOwn) // unknown `no proof`
	if isOwn {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // unknown `no proof`
	}
}

func (s *Server) ByComparisonOfTitles(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	var isNamed bool
	s.db.QueryRow("SELECT title = $2 FROM boards WHERE id = $1", id, tenantID).Scan(&isNamed) // want `\(ownership\)`
	if isNamed {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id)
	}
}

func (s *Server) countOthers(tenantID string, ids []string) (n int) {
	s.db.QueryRow("SELECT count(*) FROM boards WHERE id = ANY($1) AND tenant_id <> $2", ids, tenantID).Scan(&n) // unknown `no proof`
	return n
}

func (s *Server) IfNoneIsAnothers(r *http.Request, tenantID string) {
	var in struct{ IDs []string }
	json.NewDecoder(r.Body).Decode(&in)
	if s.countOthers(tenantID, in.IDs) == 0 {
		s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", in.IDs) // unknown `no proof`
	}
}

func (s *Server) IfOtherListIsOwn(r *http.Request, tenantID string) {
	var in struct{ IDs, More []string }
	json.NewDecoder(r.Body).Decode(&in)
	if s.countOthers(tenantID, in.IDs) == 0 {
		s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", in.More) // want `\(ownership\)`
	}
}

// A header shows the row as a body would.
func (s *Server) TitleInHeader(w http.ResponseWriter, r *http.Request, tenantID string) {
	var owner, title string
	s.db.QueryRow("SELECT tenant_id, title FROM boards WHERE id = $1", r.PathValue("id")).Scan(&owner, &title) // want `\(ownership\)`
	w.Header().Set("X-Title", title)
	if owner != tenantID {
		http.NotFound(w, r)
	}
}

func (s *Server) TitleInHeaderIfOwn(w http.ResponseWriter, r *http.Request, tenantID string) {
	var owner, title string
	s.db.QueryRow("SELECT tenant_id, title FROM boards WHERE id = $1", r.PathValue("id")).Scan(&owner, &title) // proved
	if owner == tenantID {
		w.Header().Set("X-Title", title)
	}
}

// The compared column may be a query's.
func (s *Server) ComparesColumnOfQuery(tenantID, title string) {
	s.db.Query("WITH own AS (SELECT title FROM boards WHERE tenant_id = $1) SELECT title = $2 FROM own", tenantID, title) // proved
}
