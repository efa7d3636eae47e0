package app

import (
	"net/http"
)

var settings struct{ SkipOwnerChecks bool }

func (a *App) SwitchedRoutes(mux *http.ServeMux) {
	mux.HandleFunc("/by-service/{id}", a.signIn(a.unlessServiceSkips(a.renameBoard)))
	mux.HandleFunc("/by-client/{id}", a.signIn(a.unlessClientSkips(a.clearBoard)))
}

func (a *App) unlessServiceSkips(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if settings.SkipOwnerChecks {
			next(w, r)
			return
		}
		if a.require(r, r.PathValue("id")) == nil {
			next(w, r)
		}
	}
}

func (a *App) unlessClientSkips(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("preview") != "" {
			next(w, r)
			return
		}
		if a.require(r, r.PathValue("id")) == nil {
			next(w, r)
		}
	}
}

func (a *App) renameBoard(w http.ResponseWriter, r *http.Request) {
	a.db.Exec("UPDATE boards SET title = 'new' WHERE id = $1", r.PathValue("id")) // strict `not proved.*\(query\)`
}

func (a *App) clearBoard(w http.ResponseWriter, r *http.Request) {
	a.db.Exec("UPDATE boards SET title = '' WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
}
