// Package groups runs owner checks in error groups.
package groups

import (
	"database/sql"
	"encoding/json"
	"net/http"

	"golang.org/x/sync/errgroup"
)

type Server struct{ db *sql.DB }

func (s *Server) owns(tenantID, id string) error {
	return s.db.QueryRow("SELECT id FROM parcels WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(&id)
}

func idsIn(r *http.Request) (ids []string) {
	json.NewDecoder(r.Body).Decode(&ids)
	return ids
}

func (s *Server) OneOfTwo(r *http.Request, tenantID string) {
	var g errgroup.Group
	g.Go(func() error { return s.owns(tenantID, r.PathValue("id")) })
	g.Go(s.db.Ping)
	if g.Wait() == nil {
		s.db.Exec("DELETE FROM parcels WHERE id = $1", r.PathValue("id"))    // proved
		s.db.Exec("DELETE FROM parcels WHERE id = $1", r.PathValue("other")) // want `\(ownership\)`
	}
}

func (s *Server) Each(r *http.Request, tenantID string) {
	ids := idsIn(r)
	g, _ := errgroup.WithContext(r.Context())
	for _, id := range ids {
		g.Go(func() error { return s.owns(tenantID, id) })
	}
	if g.Wait() == nil {
		s.db.Exec("DELETE FROM parcels WHERE id = ANY($1)", ids) // proved
	}
}

func (s *Server) FirstFew(r *http.Request, tenantID string) {
	ids := idsIn(r)
	g, _ := errgroup.WithContext(r.Context())
	for i, id := range ids {
		if i > 10 {
			break
		}
		g.Go(func() error { return s.owns(tenantID, id) })
	}
	if g.Wait() == nil {
		s.db.Exec("DELETE FROM parcels WHERE id = ANY($1)", ids) // want `\(ownership\)`
	}
}

func (s *Server) InLoopThatMayNotRun(r *http.Request, tenantID string) {
	var g errgroup.Group
	for range idsIn(r) {
		g.Go(func() error { return s.owns(tenantID, r.PathValue("id")) })
	}
	if g.Wait() == nil {
		s.db.Exec("DELETE FROM parcels WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
	}
}

func (s *Server) AnswerIgnored(r *http.Request, tenantID string) {
	var g errgroup.Group
	g.Go(func() error { return s.owns(tenantID, r.PathValue("id")) })
	g.Wait()
	s.db.Exec("DELETE FROM parcels WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
}
