package app

import (
	"net/http"
)

func (a *App) OperatorRoutes(mux *http.ServeMux) {
	mux.HandleFunc("/by-name", a.signIn(a.operatorOnly(a.allBoards)))
	mux.HandleFunc("/by-other-name", a.signIn(a.restricted(a.allCards)))
}

var isLocal func() bool

func isStaff(c *Caller) bool { return c.UserID == "root" }

// Only the name of this middleware says that its second way is an operator's too.
func (a *App) operatorOnly(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if isStaff(callerOf(r)) {
			next(w, r)
		} else if isLocal() {
			next(w, r)
		}
	}
}

func (a *App) restricted(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if isStaff(callerOf(r)) {
			next(w, r)
		} else if isLocal() {
			next(w, r)
		}
	}
}

func (a *App) allBoards(w http.ResponseWriter, r *http.Request) {
	a.db.Query("SELECT id FROM boards") // unknown `no tenant is acting`
}

func (a *App) allCards(w http.ResponseWriter, r *http.Request) {
	a.db.Query("SELECT id FROM cards") // want `\(query\)`
}
