package logins

import "net/http"

func (s *Server) potterID(tenantID, email string) (id string, err error) {
	err = s.db.QueryRow("SELECT id FROM potters WHERE tenant_id = $1 AND email = $2", tenantID, email).Scan(&id)
	return id, err
}

// What a login inserts for the person that it found is part of the login.
func (s *Server) admit(tenantID, email string) {
	if id, err := s.potterID(tenantID, email); err == nil {
		s.db.Exec("INSERT INTO visits (potter_id) VALUES ($1)", id) // unknown `no tenant is acting`
	}
}

func (s *Server) VisitRoutes(mux *http.ServeMux) {
	mux.HandleFunc("POST /enter", func(w http.ResponseWriter, r *http.Request) {
		s.admit(r.FormValue("tenant_id"), r.FormValue("email"))
	})
}

// Someone who is signed in is not logging in, and may not name another tenant.
func (s *Server) VisitAs(w http.ResponseWriter, r *http.Request, tenantID string) {
	if id, err := s.potterID(r.FormValue("tenant_id"), r.FormValue("email")); err == nil { // want `\(untrusted\)`
		s.db.Exec("INSERT INTO visits (potter_id) VALUES ($1)", id)
	}
}

// To insert an email address finds nobody.
func (s *Server) AddPotter(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("INSERT INTO potters (tenant_id, email) VALUES ($1, $2)", r.FormValue("tenant_id"), r.FormValue("email")) // want `\(untrusted\)`
}
