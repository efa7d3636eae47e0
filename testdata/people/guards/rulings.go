package guards

import "net/http"

type Decision struct{ Allowed bool }

func (s *Server) tenantsOf(ids []string) (owners []string) {
	for _, id := range ids {
		var owner string
		s.db.QueryRow("SELECT tenant_id FROM boards WHERE id = $1", id).Scan(&owner)
		owners = append(owners, owner)
	}
	return owners
}

func (s *Server) authorizeAll(tenantID string, ids []string) (*Decision, error) {
	for _, owner := range s.tenantsOf(ids) {
		if owner != tenantID {
			return &Decision{Allowed: false}, nil
		}
	}
	return &Decision{Allowed: true}, nil
}

// A guard may answer with a struct beside its error, which counts only if the caller looks at it.
func (s *Server) ByDecision(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if d, err := s.authorizeAll(tenantID, []string{id}); err == nil && d.Allowed {
		s.db.Exec("DELETE FROM cards WHERE board_id = $1", id) // unknown `no proof`
	}
}

func (s *Server) DespiteDecision(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if _, err := s.authorizeAll(tenantID, []string{id}); err == nil {
		s.db.Exec("DELETE FROM cards WHERE board_id = $1", id) // want `\(ownership\)`
	}
}
