// Package stacked has the stacks of negroni.
package stacked

import (
	"context"
	"database/sql"
	"net/http"

	"github.com/urfave/negroni/v3"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

type signIn struct{ tokens harbour.Tokens }

func (s *signIn) ServeHTTP(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
	if tenantID, err := s.tokens.Verify(r.Header.Get("Authorization")); err == nil {
		next(w, r.WithContext(context.WithValue(r.Context(), harbour.TenantKey{}, tenantID)))
	}
}

func (s *Service) owner(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
	if harbour.Owns(s.db, r.Context().Value(harbour.TenantKey{}), r.PathValue("id")) {
		next(w, r)
	}
}

func (s *Service) Routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/a/{id}", negroni.New(negroni.HandlerFunc(s.owner), negroni.WrapFunc(s.checked)))
	mux.HandleFunc("/b/{id}", s.unchecked)
	n := negroni.Classic()
	n.Use(&signIn{s.tokens})
	n.UseHandler(mux)
	return n
}

func (s *Service) checked(w http.ResponseWriter, r *http.Request) {
	s.db.Exec(harbour.Sink, r.PathValue("id")) // proved
}

func (s *Service) unchecked(w http.ResponseWriter, r *http.Request) {
	s.db.Exec(harbour.Sink, r.PathValue("id")) // want `boats.*\(ownership\)`
}
