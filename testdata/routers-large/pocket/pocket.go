// Package pocket binds middleware to routes after they are registered.
package pocket

import (
	"database/sql"

	"github.com/pocketbase/pocketbase/core"
	"github.com/pocketbase/pocketbase/tools/hook"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

func (s *Service) signIn(e *core.RequestEvent) error {
	tenantID, err := s.tokens.Verify(e.Request.Header.Get("Authorization"))
	if err != nil {
		return e.ForbiddenError("", nil)
	}
	e.Set("tenant", tenantID)
	return e.Next()
}

func (s *Service) owner(e *core.RequestEvent) error {
	if !harbour.Owns(s.db, e.Get("tenant"), e.Request.PathValue("id")) {
		return e.ForbiddenError("", nil)
	}
	return e.Next()
}

func (s *Service) Register(app core.App) {
	app.OnServe().BindFunc(func(e *core.ServeEvent) error {
		boats := e.Router.Group("/boats")
		boats.DELETE("/a/{id}", s.checked).BindFunc(s.owner)
		boats.DELETE("/b/{id}", s.unchecked)
		boats.Bind(&hook.Handler[*core.RequestEvent]{Func: s.signIn})
		return e.Next()
	})
}

func (s *Service) checked(e *core.RequestEvent) error {
	s.db.Exec(harbour.Sink, e.Request.PathValue("id")) // proved
	return nil
}

func (s *Service) unchecked(e *core.RequestEvent) error {
	s.db.Exec(harbour.Sink, e.Request.PathValue("id")) // want `boats.*\(ownership\)`
	return nil
}
