package batches

import (
	"database/sql"
	"errors"
	"net/http"
)

var ErrDenied = errors.New("denied")

func (s *Server) checkOrDeny(r *http.Request, id string) (err error) {
	defer func() {
		if errors.Is(err, sql.ErrNoRows) {
			err = ErrDenied
		}
	}()
	return s.check(r, id)
}

func (s *Server) ErrorReplaced(w http.ResponseWriter, r *http.Request) {
	id := r.FormValue("id")
	if s.checkOrDeny(r, id) != nil {
		return
	}
	s.db.Exec("DELETE FROM racks WHERE id = $1", id) // proved
}

func (s *Server) checkOrForgive(r *http.Request, id string) (err error) {
	defer func() {
		if errors.Is(err, sql.ErrNoRows) {
			err = nil
		}
	}()
	return s.check(r, id)
}

func (s *Server) ErrorCleared(w http.ResponseWriter, r *http.Request) {
	id := r.FormValue("id")
	if s.checkOrForgive(r, id) != nil {
		return
	}
	s.db.Exec("DELETE FROM racks WHERE id = $1", id) // unknown `no proof`
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func (s *Server) Panics(w http.ResponseWriter, r *http.Request) {
	id := r.FormValue("id")
	func() {
		defer func() { r.Body.Close() }()
		must(s.check(r, id))
	}()
	s.db.Exec("DELETE FROM racks WHERE id = $1", id) // proved
}

func (s *Server) Recovers(w http.ResponseWriter, r *http.Request) {
	id := r.FormValue("id")
	func() {
		defer func() { recover() }()
		must(s.check(r, id))
	}()
	s.db.Exec("DELETE FROM racks WHERE id = $1", id) // unknown `no proof`
}
