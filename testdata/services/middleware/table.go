package middleware

import (
	"database/sql"
	"net/http"
)

// A tabled route keeps its handler together with its own middleware, also through a helper.
type tabledRoute struct {
	pattern string
	guard   func(http.HandlerFunc) http.Handler
	handler http.HandlerFunc
}

type tabled struct{ db *sql.DB }

func TableRoutes(db *sql.DB) http.Handler {
	s, guards, mux := &tabled{db}, &routed{db}, http.NewServeMux()
	addAll(mux, []tabledRoute{
		{"DELETE /tabled/own/{id}", guards.ownInPath, s.dropOwn},
		{"DELETE /tabled/any/{id}", unguarded, s.dropAny},
	})
	return (&basic{db}).signIn(mux)
}

func addAll(mux *http.ServeMux, routes []tabledRoute) {
	for _, route := range routes {
		mux.Handle(route.pattern, route.guard(route.handler))
	}
}

func unguarded(next http.HandlerFunc) http.Handler { return next }

func (s *routed) ownInPath(next http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.owns(r, r.PathValue("id")) {
			next(w, r)
		}
	})
}

func (s *tabled) dropOwn(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM projects WHERE id = $1", r.PathValue("id")) // proved
}

func (s *tabled) dropAny(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM projects WHERE id = $1", r.PathValue("id")) // want "\\(ownership\\)"
}
