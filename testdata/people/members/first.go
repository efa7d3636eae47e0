package members

import "net/http"

func (s *Server) studiosOf(r *http.Request) (ids []string) {
	rows, _ := s.db.Query("SELECT tenant_id FROM studio_members WHERE user_id = $1", r.Context().Value(personKey{}))
	for rows.Next() {
		var id string
		rows.Scan(&id)
		ids = append(ids, id)
	}
	return ids
}

// The first of a person's memberships need not be the one that is meant.
func (s *Server) InFirst(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM boards WHERE tenant_id = $1", s.studiosOf(r)[0]) // want `first.*\(untrusted\)`
}

func (s *Server) InEach(w http.ResponseWriter, r *http.Request) {
	for _, id := range s.studiosOf(r) {
		s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", id) // proved
	}
}

// A table of members needs no key on person and tenant to hold several for one person.
func (s *Server) InAnyOne(w http.ResponseWriter, r *http.Request) {
	var tenantID string
	s.db.QueryRow("SELECT tenant_id FROM tenant_members WHERE user_id = $1 LIMIT 1", r.Context().Value(personKey{})).Scan(&tenantID)
	s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", tenantID) // want `first.*\(untrusted\)`
}
