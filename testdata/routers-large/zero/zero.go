// Package zero registers lists of routes.
package zero

import (
	"context"
	"database/sql"
	"net/http"

	"github.com/zeromicro/go-zero/rest"
	"github.com/zeromicro/go-zero/rest/httpx"
	"github.com/zeromicro/go-zero/rest/pathvar"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

func (s *Service) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if tenantID, err := s.tokens.Verify(r.Header.Get("Authorization")); err == nil {
			next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), harbour.TenantKey{}, tenantID)))
		}
	}
}

func (s *Service) owner(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if harbour.Owns(s.db, r.Context().Value(harbour.TenantKey{}), pathvar.Vars(r)["id"]) {
			next.ServeHTTP(w, r)
		}
	}
}

func (s *Service) Serve(conf rest.RestConf) {
	server := rest.MustNewServer(conf)
	s.register(server)
	server.Use(s.signIn)
	server.Start()
}

func (s *Service) register(server *rest.Server) {
	server.AddRoutes(rest.WithMiddlewares([]rest.Middleware{s.owner}, []rest.Route{
		{Path: "/a/:id", Handler: s.checked},
		{Path: "/b/:id", Handler: s.parsed()},
	}...), rest.WithPrefix("/boats"))
	server.AddRoutes(rest.WithMiddleware(s.owner, rest.Route{Path: "/c/:id", Handler: s.alone}))
	server.AddRoutes([]rest.Route{{Path: "/d/:id", Handler: s.unchecked}, {Path: "/e/:id", Handler: s.second}})
	server.AddRoute(rest.Route{Path: "/f/:id", Handler: s.single})
}

func (s *Service) checked(w http.ResponseWriter, r *http.Request) {
	s.db.Exec(harbour.Sink, pathvar.Vars(r)["id"]) // proved
}

func (s *Service) alone(w http.ResponseWriter, r *http.Request) {
	s.db.Exec(harbour.Sink, pathvar.Vars(r)["id"]) // proved
}

func (s *Service) unchecked(w http.ResponseWriter, r *http.Request) {
	s.db.Exec(harbour.Sink, pathvar.Vars(r)["id"]) // want `boats.*\(ownership\)`
}

func (s *Service) second(w http.ResponseWriter, r *http.Request) {
	s.db.Exec(harbour.Sink, pathvar.Vars(r)["id"]) // want `boats.*\(ownership\)`
}

func (s *Service) single(w http.ResponseWriter, r *http.Request) {
	s.db.Exec(harbour.Sink, pathvar.Vars(r)["id"]) // want `boats.*\(ownership\)`
}

func (s *Service) parsed() http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var in struct {
			ID      string `path:"id"`
			OtherID string `json:"id"`
		}
		if httpx.Parse(r, &in) == nil {
			s.db.Exec(harbour.Sink, in.ID)      // proved
			s.db.Exec(harbour.Sink, in.OtherID) // want `boats.*\(ownership\)`
		}
	}
}
