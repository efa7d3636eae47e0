package guards

import "net/http"

func (s *Server) hasDraft(tenantID, id string) bool {
	return s.db.QueryRow("SELECT 1 FROM board_drafts WHERE tenant_id = $1 AND id = $2", tenantID, id).Scan(new(int)) == nil
}

// A board may keep the id of its draft, which a card has no reason to do.
func (s *Server) AfterDraft(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.hasDraft(tenantID, id) {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // unknown `no proof`
	}
}

func (s *Server) OtherTableAfterDraft(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.hasDraft(tenantID, id) {
		s.db.Exec("DELETE FROM cards WHERE id = $1", id) // want `\(ownership\)`
	}
}

// Beside target_type, target_id may be an id of any table, and not only of firing_targets.
func (s *Server) OfAnyType(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.hasDraft(tenantID, id) {
		s.db.Exec("DELETE FROM stars WHERE target_type = 'draft' AND target_id = $1", id) // proved
	}
}

func (s *Server) OfOneType(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.hasDraft(tenantID, id) {
		s.db.Exec("DELETE FROM ribbons WHERE target_id = $1", id) // want `\(ownership\)`
	}
}
