package guards

import (
	"encoding/json"
	"net/http"
)

func idsIn(r *http.Request) []string {
	var in struct{ IDs []string }
	json.NewDecoder(r.Body).Decode(&in)
	return in.IDs
}

func (s *Server) countOwn(tenantID string, ids []string) (n int64) {
	s.db.QueryRow("SELECT count(*) FROM boards WHERE tenant_id = $1 AND id = ANY($2)", tenantID, ids).Scan(&n)
	return n
}

func (s *Server) UnlessFewer(r *http.Request, tenantID string) {
	if ids := idsIn(r); s.countOwn(tenantID, ids) >= int64(len(ids)) {
		s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids) // proved
	}
}

func (s *Server) UnlessMore(r *http.Request, tenantID string) {
	if ids := idsIn(r); s.countOwn(tenantID, ids) <= int64(len(ids)) {
		s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids) // want `\(ownership\)`
	}
}

func (s *Server) IfEachRowSaysSo(r *http.Request, tenantID string) {
	ids, areOwn := idsIn(r), false
	s.db.QueryRow("SELECT coalesce(bool_and(tenant_id = $1), true) FROM boards WHERE id = ANY($2)", tenantID, ids).Scan(&areOwn) // unknown `no proof`
	if areOwn {
		s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids) // unknown `no proof`
	}
}

func (s *Server) IfCountSaysSo(r *http.Request, tenantID string) {
	ids, areOwn := idsIn(r), false
	s.db.QueryRow("SELECT count(*) = $3 FROM boards WHERE tenant_id = $1 AND id = ANY($2)", tenantID, ids, len(ids)).Scan(&areOwn) // proved
	if areOwn {
		s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids) // unknown `no proof`
	}
}

func (s *Server) IfAllExist(r *http.Request, tenantID string) {
	ids, exist := idsIn(r), false
	s.db.QueryRow("SELECT count(*) = $2 FROM boards WHERE id = ANY($1)", ids, len(ids)).Scan(&exist) // want `\(ownership\)`
	if exist {
		s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids)
	}
}

func (s *Server) UnlessAnothersExists(r *http.Request, tenantID string) {
	ids, exists := idsIn(r), false
	s.db.QueryRow("SELECT EXISTS (SELECT 1 FROM boards WHERE id = ANY($2) AND tenant_id <> $1)", tenantID, ids).Scan(&exists) // unknown `no proof`
	if !exists {
		s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids) // unknown `no proof`
	}
}

func (s *Server) IfAllAreCrossedOff(r *http.Request, tenantID string) {
	ids, left := idsIn(r), map[string]bool{}
	for _, id := range ids {
		left[id] = true
	}
	for _, b := range s.listOf(tenantID) {
		delete(left, b.ID)
	}
	if len(left) == 0 {
		s.db.Exec("DELETE FROM boards WHERE id = ANY($1)", ids) // unknown `no proof`
	}
}
