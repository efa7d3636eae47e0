package logins

import "net/http"

func (s *Server) CodeRoutes(mux *http.ServeMux) {
	mux.HandleFunc("/accept", s.signIn(s.byInvitationsCode))
	mux.HandleFunc("/redeem", s.signIn(s.byVouchersCode))
	mux.HandleFunc("/callback", s.signIn(s.bySessionState))
	mux.HandleFunc("/pending", s.signIn(s.byReviewState))
}

// An invitation's code is a secret, and any other table's is not.
func (s *Server) byInvitationsCode(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT id FROM studio_invites WHERE code = $1", r.FormValue("code")) // unknown `a secret`
}

func (s *Server) byVouchersCode(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT id FROM vouchers WHERE code = $1", r.FormValue("code")) // want `\(query\)`
}

func (s *Server) bySessionState(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT id FROM handshakes WHERE session_state = $1", r.FormValue("state")) // unknown `a secret`
}

func (s *Server) byReviewState(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT id FROM handshakes WHERE review_state = $1", r.FormValue("state")) // want `\(query\)`
}
