package guards

import (
	"errors"
	"net/http"
)

var errRefused = errors.New("refused")

// The next three differ in little but their names and whether they look anything up.

func (s *Server) authorizeBoard(tenantID, id string) error {
	var boards int
	s.db.QueryRow("SELECT count(*) FROM boards WHERE tenant_id = $1", tenantID).Scan(&boards)
	if boards > 3 {
		return errRefused
	}
	return nil
}

func (s *Server) prepareBoard(tenantID, id string) error {
	var boards int
	s.db.QueryRow("SELECT count(*) FROM boards WHERE tenant_id = $1", tenantID).Scan(&boards)
	if boards > 3 {
		return errRefused
	}
	return nil
}

func authorizeShape(tenantID, id string) error {
	if len(id) > 36 {
		return errRefused
	}
	return nil
}

func (s *Server) AfterLostCheck(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.authorizeBoard(tenantID, id) == nil {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // unknown `a check that is no proof`
	}
}

func (s *Server) AfterLostCheckOfOther(r *http.Request, tenantID string) {
	if s.authorizeBoard(tenantID, r.PathValue("from")) == nil {
		s.db.Exec("DELETE FROM boards WHERE id = $1", r.PathValue("to")) // want `\(ownership\)`
	}
}

func (s *Server) DespiteLostCheck(w http.ResponseWriter, r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if s.authorizeBoard(tenantID, id) != nil {
		w.WriteHeader(http.StatusForbidden)
	}
	s.db.Exec("DELETE FROM boards WHERE id = $1", id) // want `\(ownership\)`
}

func (s *Server) AfterOtherWork(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.prepareBoard(tenantID, id) == nil {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // want `\(ownership\)`
	}
}

func (s *Server) AfterNoLookUp(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); authorizeShape(tenantID, id) == nil {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // want `\(ownership\)`
	}
}
