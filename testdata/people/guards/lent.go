package guards

import (
	"fmt"
	"net/http"
)

func (s *Server) guildsOf(boardID string) (ids []string) {
	rows, _ := s.db.Query("SELECT guild_id FROM guild_boards WHERE board_id = $1", boardID)
	for rows.Next() {
		var id string
		rows.Scan(&id)
		ids = append(ids, id)
	}
	return ids
}

func (s *Server) isLent(tenantID, boardID string) (lent bool) {
	for _, guildID := range s.guildsOf(boardID) {
		if s.db.QueryRow("SELECT 1 FROM guild_tenants WHERE guild_id = $1 AND tenant_id = $2", guildID, tenantID).Scan(new(int)) == nil {
			lent = true
		}
	}
	return lent
}

// A check by way of other rows stays with a value that is collected under it and sent later.
func (s *Server) CollectedIfLent(w http.ResponseWriter, r *http.Request, tenantID string) {
	var boardID, title string
	var titles []string
	s.db.QueryRow("SELECT board_id, title FROM cards WHERE id = $1", r.PathValue("id")).Scan(&boardID, &title) // proved
	if s.isLent(tenantID, boardID) {
		titles = append(titles, title)
	}
	fmt.Fprint(w, titles)
}

func (s *Server) CollectedUnlessLent(w http.ResponseWriter, r *http.Request, tenantID string) {
	var boardID, title string
	var titles []string
	s.db.QueryRow("SELECT board_id, title FROM cards WHERE id = $1", r.PathValue("id")).Scan(&boardID, &title) // want `\(ownership\)`
	if !s.isLent(tenantID, boardID) {
		titles = append(titles, title)
	}
	fmt.Fprint(w, titles)
}
