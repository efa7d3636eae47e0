// Package frame has the groups of GoFrame.
package frame

import (
	"database/sql"

	"github.com/gogf/gf/v2/net/ghttp"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

func (s *Service) signIn(r *ghttp.Request) {
	tenantID, err := s.tokens.Verify(r.GetHeader("Authorization"))
	if err != nil {
		return
	}
	r.SetCtxVar("tenant", tenantID)
	r.Middleware.Next()
}

func (s *Service) owner(r *ghttp.Request) {
	if !harbour.Owns(s.db, r.GetCtxVar("tenant").String(), r.Get("id").String()) {
		return
	}
	r.Middleware.Next()
}

func (s *Service) Serve() {
	server := ghttp.GetServer()
	server.Use(s.signIn)
	server.Group("/boats", func(g *ghttp.RouterGroup) {
		g.DELETE("/a/:id", s.unchecked)
		g.DELETE("/", s.all)
		g.Middleware(s.owner)
		g.DELETE("/b/:id", s.checked)
	})
	server.Run()
}

func (s *Service) checked(r *ghttp.Request) {
	s.db.Exec(harbour.Sink, r.Get("id").String()) // proved
}

func (s *Service) unchecked(r *ghttp.Request) {
	s.db.Exec(harbour.Sink, r.Get("id").String()) // want `boats.*\(ownership\)`
}

func (s *Service) all(r *ghttp.Request) {
	s.db.Exec(harbour.SinkAll, r.Context().Value("tenant")) // proved
	s.db.Exec(harbour.SinkAll, r.Get("tenant").String())    // want `\(untrusted\)`
}
