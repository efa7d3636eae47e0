// Package batches checks ids against maps of rows, in loops and under deferred calls.
package batches

import (
	"database/sql"
	"encoding/json"
	"net/http"
)

type Server struct{ db *sql.DB }

type tenantKey struct{}

func tenantID(r *http.Request) string { return r.Context().Value(tenantKey{}).(string) }

type Rack struct{ ID, TenantID, Title string }

func scan(rows *sql.Rows) (racks []Rack) {
	for rows.Next() {
		var rack Rack
		rows.Scan(&rack.ID, &rack.TenantID, &rack.Title)
		racks = append(racks, rack)
	}
	return racks
}

func (s *Server) own(r *http.Request) []Rack {
	rows, _ := s.db.Query("SELECT id, tenant_id, title FROM racks WHERE tenant_id = $1", tenantID(r)) // proved
	return scan(rows)
}

func (s *Server) check(r *http.Request, id string) error {
	return s.db.QueryRow("SELECT id FROM racks WHERE id = $1 AND tenant_id = $2", id, tenantID(r)).Scan(new(string)) // proved
}

func (s *Server) ByValue(w http.ResponseWriter, r *http.Request) {
	id := r.FormValue("id")
	byID := map[string]Rack{}
	for _, rack := range s.own(r) {
		byID[rack.ID] = rack
	}
	if _, ok := byID[id]; !ok {
		return
	}
	s.db.Exec("DELETE FROM racks WHERE id = $1", id) // proved
}

func (s *Server) ByValueReversed(w http.ResponseWriter, r *http.Request) {
	id := r.FormValue("id")
	byID := map[string]Rack{}
	for _, rack := range s.own(r) {
		byID[rack.ID] = rack
	}
	if _, ok := byID[id]; ok {
		return
	}
	s.db.Exec("DELETE FROM racks WHERE id = $1", id) // want `\(ownership\)`
}

func (s *Server) ByPointer(w http.ResponseWriter, r *http.Request) {
	id := r.FormValue("id")
	byID := map[string]*Rack{}
	for _, rack := range s.own(r) {
		byID[rack.ID] = &rack
	}
	if byID[id] == nil {
		return
	}
	s.db.Exec("DELETE FROM racks WHERE id = $1", id) // proved
}

func (s *Server) ByPointerOfOtherID(w http.ResponseWriter, r *http.Request) {
	id := r.FormValue("id")
	byID := map[string]*Rack{}
	for _, rack := range s.own(r) {
		byID[rack.ID] = &rack
	}
	if byID[r.FormValue("other")] == nil {
		return
	}
	s.db.Exec("DELETE FROM racks WHERE id = $1", id) // want `\(ownership\)`
}

func (s *Server) OwnGroup(w http.ResponseWriter, r *http.Request) {
	rows, _ := s.db.Query("SELECT id, tenant_id, title FROM racks WHERE title = $1", r.FormValue("title")) // proved
	byTenant := map[string][]Rack{}
	for _, rack := range scan(rows) {
		byTenant[rack.TenantID] = append(byTenant[rack.TenantID], rack)
	}
	json.NewEncoder(w).Encode(byTenant[tenantID(r)])
}

func (s *Server) EveryGroup(w http.ResponseWriter, r *http.Request) {
	rows, _ := s.db.Query("SELECT id, tenant_id, title FROM racks WHERE title = $1", r.FormValue("title")) // want `\(query\)`
	byTenant := map[string][]Rack{}
	for _, rack := range scan(rows) {
		byTenant[rack.TenantID] = append(byTenant[rack.TenantID], rack)
	}
	json.NewEncoder(w).Encode(byTenant)
}

func (s *Server) MoveToChecked(w http.ResponseWriter, r *http.Request) {
	from, to := r.FormValue("from"), r.FormValue("to")
	if s.check(r, from) != nil || s.check(r, to) != nil {
		return
	}
	s.db.Exec("UPDATE jugs SET rack_id = $1 WHERE rack_id = $2", to, from) // proved
}

func (s *Server) MoveToUnchecked(w http.ResponseWriter, r *http.Request) {
	from, to := r.FormValue("from"), r.FormValue("to")
	if s.check(r, from) != nil {
		return
	}
	s.db.Exec("UPDATE jugs SET rack_id = $1 WHERE rack_id = $2", to, from) // want `\(ownership\)`
}
