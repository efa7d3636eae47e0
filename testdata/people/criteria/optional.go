package criteria

import "net/http"

type Lookup struct{ TenantID, ID string }

func (s *Server) exists(l Lookup) bool {
	query, args := "SELECT 1 FROM boards WHERE tenant_id = ?", []any{l.TenantID}
	if l.ID != "" {
		query, args = query+" AND id = ?", append(args, l.ID)
	}
	return s.db.QueryRow(query, args...).Scan(new(int)) == nil
}

// An optional id stays in the filter beside the tenant, so the look-up checks the id that it is given.
func (s *Server) OptionalIDGiven(r *http.Request) {
	if id := r.PathValue("id"); s.exists(Lookup{TenantID: tenantID(r), ID: id}) {
		s.db.Exec("DELETE FROM cards WHERE board_id = ?", id) // proved
	}
}

func (s *Server) OptionalIDLeftOut(r *http.Request) {
	if id := r.PathValue("id"); s.exists(Lookup{TenantID: tenantID(r)}) {
		s.db.Exec("DELETE FROM cards WHERE board_id = ?", id) // want `\(ownership\)`
	}
}

// An optional person stays too, and limits what the client's tenant can reach.
func (s *Server) OptionalPerson(r *http.Request) {
	query, args := "SELECT title FROM boards WHERE tenant_id = ?", []any{r.FormValue("tenant_id")}
	if owner := userID(r); owner != "" {
		query, args = query+" AND owner_id = ?", append(args, owner)
	}
	s.db.Query(query, args...) // unknown `signed-in person`
}

func (s *Server) OptionalTitle(r *http.Request) {
	query, args := "SELECT title FROM boards WHERE tenant_id = ?", []any{r.FormValue("tenant_id")}
	if title := r.FormValue("title"); title != "" {
		query, args = query+" AND title = ?", append(args, title)
	}
	s.db.Query(query, args...) // want `\(untrusted\)`
}
