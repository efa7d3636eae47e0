package members

import "net/http"

// A gateway may have set the person in a header, but not the one in a form.
func (s *Server) PersonInHeader(r *http.Request, tenantID string) {
	s.db.Query("SELECT role FROM studio_members WHERE tenant_id = $1 AND user_id = $2", r.FormValue("tenant_id"), r.Header.Get("X-User-ID")) // unknown `signed-in person`
}

func (s *Server) PersonInForm(r *http.Request, tenantID string) {
	s.db.Query("SELECT role FROM studio_members WHERE tenant_id = $1 AND user_id = $2", r.FormValue("tenant_id"), r.FormValue("user_id")) // want `\(untrusted\)`
}

// The membership of that person may be the check of the client's tenant.
func (s *Server) MemberInHeader(r *http.Request, tenantID string) {
	wanted := r.FormValue("tenant_id")
	if s.db.QueryRow("SELECT 1 FROM studio_members WHERE tenant_id = $1 AND user_id = $2", wanted, r.Header.Get("X-User-ID")).Scan(new(int)) == nil {
		s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", wanted) // unknown `no proof`
	}
}
