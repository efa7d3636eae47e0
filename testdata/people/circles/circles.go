// Package circles checks an id by a row that the same id led to.
package circles

import (
	"database/sql"
	"net/http"
)

type Server struct{ db *sql.DB }

// Only the card vouches for the board that vouches for the card.
func (s *Server) ByOwnBoard(r *http.Request, tenantID string) {
	card := r.PathValue("card")
	var parent, found string
	if s.db.QueryRow("SELECT board_id FROM cards WHERE id = $1", card).Scan(&parent) != nil { // want `\(ownership\)`
		return
	}
	if s.db.QueryRow("SELECT id FROM cards WHERE id = $1 AND board_id = $2", card, parent).Scan(&found) != nil {
		return
	}
	s.db.Exec("DELETE FROM cards WHERE id = $1", card)
}

func (s *Server) ByOwnCard(r *http.Request, tenantID string) {
	board := r.PathValue("board")
	var card, found string
	if s.db.QueryRow("SELECT id FROM cards WHERE board_id = $1", board).Scan(&card) != nil { // want `\(ownership\)`
		return
	}
	if s.db.QueryRow("SELECT id FROM cards WHERE id = $1 AND board_id = $2", card, board).Scan(&found) != nil {
		return
	}
	s.db.Exec("DELETE FROM boards WHERE id = $1", board)
}

func (s *Server) ByTenantsBoard(r *http.Request, tenantID string) {
	card := r.PathValue("card")
	var parent, found string
	if s.db.QueryRow("SELECT board_id FROM cards WHERE id = $1", card).Scan(&parent) != nil {
		return
	}
	if s.db.QueryRow("SELECT id FROM boards WHERE id = $1 AND tenant_id = $2", parent, tenantID).Scan(&found) != nil {
		return
	}
	s.db.Exec("DELETE FROM cards WHERE id = $1", card) // proved
}
