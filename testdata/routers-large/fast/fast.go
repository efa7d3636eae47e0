// Package fast wraps handlers of fasthttp, whose user values hold both the path and the tenant.
package fast

import (
	"database/sql"

	"github.com/fasthttp/router"
	"github.com/valyala/fasthttp"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

func (s *Service) signIn(next fasthttp.RequestHandler) fasthttp.RequestHandler {
	return func(ctx *fasthttp.RequestCtx) {
		if tenantID, err := s.tokens.Verify(string(ctx.Request.Header.Peek("Authorization"))); err == nil {
			ctx.SetUserValue("tenant", tenantID)
			next(ctx)
		}
	}
}

func (s *Service) owner(next fasthttp.RequestHandler) fasthttp.RequestHandler {
	return func(ctx *fasthttp.RequestCtx) {
		if harbour.Owns(s.db, ctx.UserValue("tenant"), ctx.UserValue("id").(string)) {
			next(ctx)
		}
	}
}

func (s *Service) Serve() error {
	r := router.New()
	boats := r.Group("/boats")
	boats.DELETE("/a/{id}", s.owner(s.checked))
	boats.DELETE("/b/{id}", s.unchecked)
	boats.DELETE("/c/{org}", s.all)
	return fasthttp.ListenAndServe(":80", s.signIn(r.Handler))
}

func (s *Service) checked(ctx *fasthttp.RequestCtx) {
	s.db.Exec(harbour.Sink, ctx.UserValue("id").(string)) // proved
}

func (s *Service) unchecked(ctx *fasthttp.RequestCtx) {
	s.db.Exec(harbour.Sink, ctx.UserValue("id").(string)) // want `boats.*\(ownership\)`
}

func (s *Service) all(ctx *fasthttp.RequestCtx) {
	s.db.Exec(harbour.SinkAll, ctx.UserValue("tenant"))                // proved
	s.db.Exec(harbour.SinkAll, ctx.UserValue("org"))                   // strict `.`
	s.db.Exec(harbour.SinkAll, string(ctx.QueryArgs().Peek("tenant"))) // want `\(untrusted\)`
}
