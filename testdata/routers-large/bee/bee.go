// Package bee has filters, which stop the chain by starting the response.
package bee

import (
	"database/sql"

	"github.com/beego/beego/v2/server/web"
	"github.com/beego/beego/v2/server/web/context"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

func (s *Service) signIn(c *context.Context) {
	tenantID, err := s.tokens.Verify(c.Input.Header("Authorization"))
	if err != nil {
		c.ResponseWriter.WriteHeader(403)
		return
	}
	c.Input.SetData("tenant", tenantID)
}

func (s *Service) owner(c *context.Context) {
	if !harbour.Owns(s.db, c.Input.GetData("tenant"), c.Input.Param(":id")) {
		c.ResponseWriter.WriteHeader(403)
		return
	}
}

func (s *Service) silent(c *context.Context) {
	if !harbour.Owns(s.db, c.Input.GetData("tenant"), c.Input.Param(":id")) {
		c.Output.SetStatus(403)
	}
}

func (s *Service) Register() {
	web.AddNamespace(
		web.NewNamespace("/a").Filter("before", s.signIn, s.owner).Delete("/:id", s.checked),
		web.NewNamespace("/b").Filter("before", s.signIn, s.silent).Delete("/:id", s.unchecked),
	)
}

func (s *Service) checked(c *context.Context) {
	s.db.Exec(harbour.Sink, c.Input.Param(":id")) // proved
}

func (s *Service) unchecked(c *context.Context) {
	s.db.Exec(harbour.Sink, c.Input.Param(":id")) // want `boats.*\(ownership\)`
}

type Boats struct {
	web.Controller
	db *sql.DB
}

func (b *Boats) Delete() {
	b.db.Exec(harbour.SinkAll, b.Ctx.Input.GetData("tenant")) // proved
	b.db.Exec(harbour.SinkAll, b.GetString("tenant"))         // want `\(untrusted\)`
}
