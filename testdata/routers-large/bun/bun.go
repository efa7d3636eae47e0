// Package bun has groups that are made anew by each call.
package bun

import (
	"context"
	"database/sql"
	"net/http"

	"github.com/uptrace/bunrouter"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

func (s *Service) signIn(next bunrouter.HandlerFunc) bunrouter.HandlerFunc {
	return func(w http.ResponseWriter, r bunrouter.Request) error {
		tenantID, err := s.tokens.Verify(r.Header.Get("Authorization"))
		if err != nil {
			return err
		}
		return next(w, r.WithContext(context.WithValue(r.Context(), harbour.TenantKey{}, tenantID)))
	}
}

func (s *Service) owner(next bunrouter.HandlerFunc) bunrouter.HandlerFunc {
	return func(w http.ResponseWriter, r bunrouter.Request) error {
		if !harbour.Owns(s.db, r.Context().Value(harbour.TenantKey{}), r.Params().ByName("id")) {
			return sql.ErrNoRows
		}
		return next(w, r)
	}
}

func (s *Service) Routes() http.Handler {
	router := bunrouter.New(bunrouter.Use(s.signIn))
	router.WithGroup("/boats", func(g *bunrouter.Group) {
		g.NewGroup("/a").Use(s.owner).DELETE("/:id", s.checked)
		g.NewGroup("/b", bunrouter.WithMiddleware(s.owner)).DELETE("/:id", s.byOption)
		g.Use(s.owner)
		g.DELETE("/c/:id", s.groupDiscarded)
	})
	return router
}

func (s *Service) checked(w http.ResponseWriter, r bunrouter.Request) error {
	s.db.Exec(harbour.Sink, r.Param("id")) // proved
	return nil
}

func (s *Service) byOption(w http.ResponseWriter, r bunrouter.Request) error {
	s.db.Exec(harbour.Sink, r.Param("id")) // proved
	return nil
}

func (s *Service) groupDiscarded(w http.ResponseWriter, r bunrouter.Request) error {
	s.db.Exec(harbour.Sink, r.Param("id")) // want `boats.*\(ownership\)`
	return nil
}
