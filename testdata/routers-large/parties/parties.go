// Package parties has the groups of Iris.
package parties

import (
	"database/sql"

	"github.com/kataras/iris/v12"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

func (s *Service) signIn(c iris.Context) {
	tenantID, err := s.tokens.Verify(c.GetHeader("Authorization"))
	if err != nil {
		return
	}
	c.Values().Set("tenant", tenantID)
	c.Next()
}

func (s *Service) owner(c iris.Context) {
	if !harbour.Owns(s.db, c.Values().GetString("tenant"), c.Params().GetString("id")) {
		return
	}
	c.Next()
}

func (s *Service) Routes() *iris.Application {
	app := iris.New()
	app.Use(s.signIn)
	app.Party("/a", s.owner).Delete("/{id}", s.checked)
	app.PartyFunc("/b", func(p iris.Party) {
		p.Delete("/{id}", s.unchecked)
		p.Delete("/own/{id}", s.owner, s.inline)
	})
	return app
}

func (s *Service) checked(c iris.Context) {
	s.db.Exec(harbour.Sink, c.Params().Get("id")) // proved
}

func (s *Service) inline(c iris.Context) {
	s.db.Exec(harbour.Sink, c.Params().Get("id")) // proved
}

func (s *Service) unchecked(c iris.Context) {
	s.db.Exec(harbour.Sink, c.Params().Get("id")) // want `boats.*\(ownership\)`
}
