package guards

import (
	"errors"
	"net/http"
	"strings"
)

var (
	errForbidden = errors.New("forbidden")
	errTimeout   = errors.New("timeout")
)

func (s *Server) ownBoard(tenantID, id string) error {
	if s.db.QueryRow("SELECT id FROM boards WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(&id) != nil {
		return errForbidden
	}
	return nil
}

// An error that is no refusal is taken for a failure of the check.
func (s *Server) UnlessRefused(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); !errors.Is(s.ownBoard(tenantID, id), errForbidden) {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // unknown `no proof`
	}
}

func (s *Server) UnlessTimedOut(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); !errors.Is(s.ownBoard(tenantID, id), errTimeout) {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // want `\(ownership\)`
	}
}

type Result[T any] struct {
	Value T
	Err   error
}

func (s *Server) resolve(tenantID, id string) Result[string] {
	if err := s.ownBoard(tenantID, id); err != nil {
		return Result[string]{Err: err}
	}
	return Result[string]{Value: id}
}

func (s *Server) ByResult(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); s.resolve(tenantID, id).Err == nil {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // proved
	}
}

func (s *Server) ByIgnoredResult(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	s.resolve(tenantID, id)
	s.db.Exec("DELETE FROM boards WHERE id = $1", id) // want `\(ownership\)`
}

type listed struct{ ID string }

func (s *Server) listOf(tenantID string) (all []listed) {
	rows, _ := s.db.Query("SELECT id FROM boards WHERE tenant_id = $1", tenantID)
	for rows.Next() {
		var b listed
		rows.Scan(&b.ID)
		all = append(all, b)
	}
	return all
}

// The element that is taken before the break is the one that was compared.
func (s *Server) ByMatch(r *http.Request, tenantID string) {
	id, own := r.PathValue("id"), s.listOf(tenantID)
	var match *listed
	for i := range own {
		if own[i].ID == id {
			match = &own[i]
			break
		}
	}
	if match != nil {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // proved
	}
}

func firstOf(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Server) ByFirstError(r *http.Request, tenantID string) {
	from, to := r.PathValue("from"), r.PathValue("to")
	if firstOf(s.ownBoard(tenantID, from), s.ownBoard(tenantID, to)) == nil {
		s.db.Exec("DELETE FROM boards WHERE id = $1", to)                   // unknown `no proof`
		s.db.Exec("DELETE FROM boards WHERE id = $1", r.FormValue("other")) // want `\(ownership\)`
	}
}

func (s *Server) ownerOfBoard(id string) (owner string) {
	s.db.QueryRow("SELECT tenant_id FROM boards WHERE id = $1", id).Scan(&owner)
	return owner
}

func (s *Server) ByOrder(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); strings.Compare(s.ownerOfBoard(id), tenantID) == 0 {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // proved
	}
}

type place struct{ Owner, Region string }

func (s *Server) ByEqualStructs(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); (place{s.ownerOfBoard(id), "eu"}) == (place{tenantID, "eu"}) {
		s.db.Exec("DELETE FROM boards WHERE id = $1", id) // proved
	}
}
