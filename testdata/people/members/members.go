// Package members looks for the client's tenant among the person's own, in the usual ways.
package members

import (
	"database/sql"
	"errors"
	"net/http"
	"slices"
)

type Server struct{ db *sql.DB }

type personKey struct{}

var ErrDenied = errors.New("denied")

func (s *Server) tenantsOf(r *http.Request) (ids []string) {
	rows, _ := s.db.Query("SELECT tenant_id FROM memberships WHERE user_id = $1", r.Context().Value(personKey{})) // unknown `signed-in person`
	for rows.Next() {
		var id string
		rows.Scan(&id)
		ids = append(ids, id)
	}
	return ids
}

func (s *Server) ByFlag(w http.ResponseWriter, r *http.Request) {
	wanted := r.FormValue("tenant_id")
	found := false
	for _, own := range s.tenantsOf(r) {
		if own == wanted {
			found = true
			break
		}
	}
	if !found {
		return
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", wanted) // proved
}

func (s *Server) ByFlagReversed(w http.ResponseWriter, r *http.Request) {
	wanted := r.FormValue("tenant_id")
	found := false
	for _, own := range s.tenantsOf(r) {
		if own == wanted {
			found = true
			break
		}
	}
	if found {
		return
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", wanted) // want `\(untrusted\)`
}

func (s *Server) ByError(w http.ResponseWriter, r *http.Request) {
	wanted := r.FormValue("tenant_id")
	err := ErrDenied
	for _, own := range s.tenantsOf(r) {
		if own == wanted {
			err = nil
			break
		}
	}
	if err != nil {
		return
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", wanted) // proved
}

func (s *Server) ByErrorReversed(w http.ResponseWriter, r *http.Request) {
	wanted := r.FormValue("tenant_id")
	err := ErrDenied
	for _, own := range s.tenantsOf(r) {
		if own == wanted {
			err = nil
			break
		}
	}
	if err == nil {
		return
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", wanted) // want `\(untrusted\)`
}

func (s *Server) BySet(w http.ResponseWriter, r *http.Request) {
	wanted := r.FormValue("tenant_id")
	own := map[string]struct{}{}
	for _, id := range s.tenantsOf(r) {
		own[id] = struct{}{}
	}
	if _, ok := own[wanted]; !ok {
		return
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", wanted) // proved
}

func (s *Server) BySetReversed(w http.ResponseWriter, r *http.Request) {
	wanted := r.FormValue("tenant_id")
	own := map[string]struct{}{}
	for _, id := range s.tenantsOf(r) {
		own[id] = struct{}{}
	}
	if _, ok := own[wanted]; ok {
		return
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", wanted) // want `\(untrusted\)`
}

func (s *Server) ByIndex(w http.ResponseWriter, r *http.Request) {
	wanted := r.FormValue("tenant_id")
	if slices.IndexFunc(s.tenantsOf(r), func(own string) bool { return own == wanted }) < 0 {
		return
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", wanted) // proved
}

func (s *Server) ByIndexOfValue(w http.ResponseWriter, r *http.Request) {
	wanted := r.FormValue("tenant_id")
	if slices.Index(s.tenantsOf(r), wanted) == -1 {
		return
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", wanted) // proved
}

func (s *Server) ByIndexReversed(w http.ResponseWriter, r *http.Request) {
	wanted := r.FormValue("tenant_id")
	if slices.IndexFunc(s.tenantsOf(r), func(own string) bool { return own == wanted }) != -1 {
		return
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", wanted) // want `\(untrusted\)`
}

func (s *Server) EachBySet(w http.ResponseWriter, r *http.Request) {
	wanted := r.URL.Query()["tenant_id"]
	own := map[string]struct{}{}
	for _, id := range s.tenantsOf(r) {
		own[id] = struct{}{}
	}
	for _, id := range wanted {
		if _, ok := own[id]; !ok {
			return
		}
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = ANY($1)", wanted) // proved
}

func (s *Server) FirstBySet(w http.ResponseWriter, r *http.Request) {
	wanted := r.URL.Query()["tenant_id"]
	own := map[string]struct{}{}
	for _, id := range s.tenantsOf(r) {
		own[id] = struct{}{}
	}
	if _, ok := own[wanted[0]]; !ok {
		return
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = ANY($1)", wanted) // want `\(untrusted\)`
}
