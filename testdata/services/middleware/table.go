package middleware

import (
	"database/sql"
	"net/http"
)

// A tabled route keeps its handler together with its own options, also through a helper.
type tabledRoute struct {
	pattern string
	open    bool
	handler http.HandlerFunc
}

type tabled struct{ db *sql.DB }

func TableRoutes(db *sql.DB) http.Handler {
	s, guards, mux := &tabled{db}, &routed{db}, http.NewServeMux()
	guards.addAll(mux, []tabledRoute{
		{"DELETE /tabled/own/{id}", false, s.dropOwn},
		{"DELETE /tabled/any/{id}", true, s.dropAny},
	})
	return (&basic{db}).signIn(mux)
}

func (s *routed) addAll(mux *http.ServeMux, routes []tabledRoute) {
	for _, route := range routes {
		mux.HandleFunc(route.pattern, s.guarded(route.open, route.handler))
	}
}

func (s *routed) guarded(open bool, next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if open || s.owns(r, r.PathValue("id")) {
			next(w, r)
		}
	}
}

func (s *tabled) dropOwn(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM projects WHERE id = $1", r.PathValue("id")) // proved
}

func (s *tabled) dropAny(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM projects WHERE id = $1", r.PathValue("id")) // want "\\(ownership\\)"
}
