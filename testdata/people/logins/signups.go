package logins

import "net/http"

// Signing up and recovering an account go by an address, whatever session there may be.
func (s *Server) Signup(w http.ResponseWriter, r *http.Request, tenantID string) {
	s.db.Query("SELECT id FROM patrons WHERE id = $1", r.FormValue("username")) // unknown `no tenant is acting`
}

func (s *Server) ForgotPassword(w http.ResponseWriter, r *http.Request, tenantID string) {
	s.db.Query("SELECT id FROM patrons WHERE id = $1", r.FormValue("username")) // unknown `no tenant is acting`
}

func (s *Server) FindPatron(w http.ResponseWriter, r *http.Request, tenantID string) {
	s.db.Query("SELECT id FROM patrons WHERE id = $1", r.FormValue("username")) // want `\(ownership\)`
}

func (s *Server) ResetBoard(w http.ResponseWriter, r *http.Request, tenantID string) {
	s.db.Exec("DELETE FROM cards WHERE board_id = $1", r.FormValue("board_id")) // want `\(ownership\)`
}

func (s *Server) Register(tenantID, username string) {
	s.db.Query("SELECT id FROM patrons WHERE id = $1", username) // unknown `no tenant is acting`
}

func (s *Server) Describe(tenantID, username string) {
	s.db.Query("SELECT id FROM patrons WHERE id = $1", username) // want `\(query\)`
}
