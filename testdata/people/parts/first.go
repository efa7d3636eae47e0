package parts

import "net/http"

func (s *Server) ownersOf(ids []string) (owners []string) {
	rows, _ := s.db.Query("SELECT tenant_id FROM boards WHERE id = ANY($1)", ids)
	for rows.Next() {
		var owner string
		rows.Scan(&owner)
		owners = append(owners, owner)
	}
	return owners
}

// A list of one id finds one row, so the first row is all of them.
func (s *Server) FirstOfOne(r *http.Request, tenantID string) {
	id := r.FormValue("id")
	if owners := s.ownersOf([]string{id}); len(owners) > 0 && owners[0] == tenantID {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // proved
	}
}

func (s *Server) FirstOfTwo(r *http.Request, tenantID string) {
	id := r.FormValue("id")
	if owners := s.ownersOf([]string{r.FormValue("parent_id"), id}); len(owners) > 0 && owners[0] == tenantID {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // want `\(ownership\)`
	}
}
