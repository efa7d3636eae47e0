package logins

import (
	"fmt"
	"net/http"
)

// An invitation is for people of other tenants to present, so its token alone may find its tenant.
func (s *Server) Redeem(w http.ResponseWriter, r *http.Request, tenantID string) {
	var host string
	s.db.QueryRow("SELECT tenant_id FROM invitations WHERE token = $1", r.FormValue("token")).Scan(&host) // unknown `a secret`
	fmt.Fprint(w, host)
}

func (s *Server) ReadNote(w http.ResponseWriter, r *http.Request, tenantID string) {
	var note string
	s.db.QueryRow("SELECT note FROM invitations WHERE token = $1", r.FormValue("token")).Scan(&note) // want `\(query\)`
	fmt.Fprint(w, note)
}
