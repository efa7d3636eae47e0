// Package services has the filters of go-restful.
package services

import (
	"database/sql"
	"net/http"

	"github.com/emicklei/go-restful/v3"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

func (s *Service) signIn(r *restful.Request, w *restful.Response, chain *restful.FilterChain) {
	tenantID, err := s.tokens.Verify(r.HeaderParameter("Authorization"))
	if err != nil {
		return
	}
	r.SetAttribute("tenant", tenantID)
	chain.ProcessFilter(r, w)
}

func (s *Service) owner(r *restful.Request, w *restful.Response, chain *restful.FilterChain) {
	if harbour.Owns(s.db, r.Attribute("tenant"), r.PathParameter("id")) {
		chain.ProcessFilter(r, w)
	}
}

func (s *Service) Routes() http.Handler {
	ws := new(restful.WebService)
	ws.Path("/boats").Produces(restful.MIME_JSON)
	ws.Route(ws.DELETE("/a/{id}").Param(ws.PathParameter("id", "")).To(s.checked).Doc("sinks").Filter(s.owner))
	ws.Route(ws.DELETE("/b/{id}").To(s.unchecked))
	container := restful.NewContainer()
	container.Add(ws)
	container.Filter(s.signIn)
	return container
}

func (s *Service) Default() {
	ws := new(restful.WebService)
	ws.Route(ws.DELETE("/{id}").To(s.behindDefault))
	restful.Filter(s.signIn)
	restful.Add(ws)
}

func (s *Service) checked(r *restful.Request, w *restful.Response) {
	s.db.Exec(harbour.Sink, r.PathParameter("id")) // proved
}

func (s *Service) unchecked(r *restful.Request, w *restful.Response) {
	s.db.Exec(harbour.Sink, r.PathParameter("id")) // want `boats.*\(ownership\)`
}

func (s *Service) behindDefault(r *restful.Request, w *restful.Response) {
	s.db.Exec(harbour.Sink, r.PathParameter("id")) // want `boats.*\(ownership\)`
}
