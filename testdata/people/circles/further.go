package circles

import "net/http"

type (
	board  struct{ ID, OwnerID string }
	remark struct {
		ID, AuthorID string
		AssigneeID   *string
	}
	member struct{ UserID, Role string }
)

func (b *board) letsErase(userID string, members []member, m *remark) bool {
	if userID == b.OwnerID || userID == m.AuthorID {
		return true
	}
	if m.AssigneeID == nil || userID == *m.AssigneeID {
		return true
	}
	for _, one := range members {
		if one.UserID == userID && one.Role == "admin" {
			return true
		}
	}
	return false
}

func (s *Server) ownBoard(tenantID, id string) (*board, error) {
	var b board
	err := s.db.QueryRow("SELECT id, owner_id FROM boards WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(&b.ID, &b.OwnerID)
	return &b, err
}

func (s *Server) members(tenantID string) (all []member) {
	rows, _ := s.db.Query("SELECT user_id, role FROM studio_members WHERE tenant_id = $1", tenantID)
	for rows.Next() {
		var one member
		rows.Scan(&one.UserID, &one.Role)
		all = append(all, one)
	}
	return all
}

// A further check with alternatives takes nothing from the proof by the parent.
func (s *Server) AfterFurtherCheck(r *http.Request, tenantID, userID string) {
	boardID, id := r.PathValue("board"), r.PathValue("remark")
	b, err := s.ownBoard(tenantID, boardID)
	if err != nil {
		return
	}
	members := s.members(tenantID)
	var m remark
	if s.db.QueryRow("SELECT id, author_id, assignee_id FROM remarks WHERE id = $1 AND board_id = $2", id, boardID).Scan(&m.ID, &m.AuthorID, &m.AssigneeID) != nil {
		return
	}
	if b.letsErase(userID, members, &m) {
		s.db.Exec("DELETE FROM remarks WHERE id = $1", id) // proved
	}
}
