// Package chained has the chains of alice.
package chained

import (
	"context"
	"database/sql"
	"net/http"

	"github.com/justinas/alice"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

func (s *Service) signIn(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if tenantID, err := s.tokens.Verify(r.Header.Get("Authorization")); err == nil {
			next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), harbour.TenantKey{}, tenantID)))
		}
	})
}

func (s *Service) owner(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if harbour.Owns(s.db, r.Context().Value(harbour.TenantKey{}), r.PathValue("id")) {
			next.ServeHTTP(w, r)
		}
	})
}

func (s *Service) Routes() http.Handler {
	mux := http.NewServeMux()
	owned := alice.New(s.owner)
	mux.Handle("/a/{id}", owned.ThenFunc(s.checked))
	s.register(mux, alice.New())
	return alice.New(s.signIn).Then(mux)
}

func (s *Service) register(mux *http.ServeMux, base alice.Chain) {
	mux.Handle("/b/{id}", base.Append(s.owner).Then(http.HandlerFunc(s.appended)))
	mux.Handle("/c/{id}", base.Extend(alice.New(s.owner)).ThenFunc(s.extended))
	mux.Handle("/d/{id}", base.ThenFunc(s.unchecked))
}

func (s *Service) checked(w http.ResponseWriter, r *http.Request) {
	s.db.Exec(harbour.Sink, r.PathValue("id")) // proved
}

func (s *Service) appended(w http.ResponseWriter, r *http.Request) {
	s.db.Exec(harbour.Sink, r.PathValue("id")) // proved
}

func (s *Service) extended(w http.ResponseWriter, r *http.Request) {
	s.db.Exec(harbour.Sink, r.PathValue("id")) // proved
}

func (s *Service) unchecked(w http.ResponseWriter, r *http.Request) {
	s.db.Exec(harbour.Sink, r.PathValue("id")) // want `boats.*\(ownership\)`
}
