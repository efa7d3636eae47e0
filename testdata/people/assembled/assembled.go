// Package assembled hands a struct that was filled from a row to a policy out of sight.
package assembled

import (
	"context"
	"database/sql"
	"net/http"
)

type (
	tenantKey struct{}
	boardKey  struct{}
)

type Board struct{ ID, TenantID, Title string }

// Policy has no implementation in sight.
type Policy interface {
	Authorize(ctx context.Context, board *Board) error
}

type Server struct {
	db     *sql.DB
	policy Policy
}

func (s *Server) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var tenantID string
		if s.db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil {
			next(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
		}
	}
}

func (s *Server) Routes(mux *http.ServeMux) {
	mux.Handle("POST /assembled/clear", s.signIn(s.clear))
	mux.Handle("POST /assembled/clear-other", s.signIn(s.clearOther))
}

// board gives the board that the client names, or else the one that is open.
func (s *Server) board(r *http.Request) *Board {
	var id, tenantID, title string
	row := s.db.QueryRow("SELECT id, tenant_id, title FROM boards WHERE id = $1", r.FormValue("board")) // unknown `no proof`
	if row.Scan(&id, &tenantID, &title) == nil {
		return &Board{ID: id, TenantID: tenantID, Title: title}
	}
	return r.Context().Value(boardKey{}).(*Board)
}

func (s *Server) clear(w http.ResponseWriter, r *http.Request) {
	board := s.board(r)
	if s.policy.Authorize(r.Context(), board) == nil {
		s.db.Exec("DELETE FROM cards WHERE board_id = $1", board.ID) // unknown `signed-in person`
	}
}

func (s *Server) clearOther(w http.ResponseWriter, r *http.Request) {
	if s.policy.Authorize(r.Context(), s.board(r)) == nil {
		s.db.Exec("DELETE FROM cards WHERE board_id = $1", r.FormValue("other")) // want `\(ownership\)`
	}
}
