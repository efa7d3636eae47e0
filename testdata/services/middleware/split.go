package middleware

import (
	"context"
	"database/sql"
	"net/http"

	"example.com/services/web"
)

type requestKey int

const (
	userKey requestKey = iota
	knownKey
	tracedKey
)

type split struct{ db *sql.DB }

func SplitRoutes(db *sql.DB) http.Handler {
	s, mux := &split{db}, http.NewServeMux()
	mux.Handle("DELETE /a/{id}", s.identify(require(userKey, http.HandlerFunc(s.behindUser))))
	mux.Handle("DELETE /b/{id}", s.identify(requireKnown(http.HandlerFunc(s.behindFlag))))
	mux.Handle("DELETE /c/{id}", s.identify(require(tracedKey, http.HandlerFunc(s.behindOtherKey))))
	mux.Handle("DELETE /d/{id}", s.identify(http.HandlerFunc(s.forAnyone)))
	return mux
}

// identify lets everyone through.
func (s *split) identify(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx := context.WithValue(r.Context(), tracedKey, r.Header.Get("X-Trace"))
		var id string
		if s.db.QueryRow("SELECT id FROM api_keys WHERE digest = $1", r.Header.Get("Authorization")).Scan(&id) == nil { // unknown "secret"
			ctx = context.WithValue(context.WithValue(ctx, userKey, id), knownKey, true)
		}
		next.ServeHTTP(w, r.WithContext(ctx))
	})
}

func require(key requestKey, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Context().Value(key) == nil {
			web.Deny(w)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func requireKnown(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if known, _ := r.Context().Value(knownKey).(bool); known {
			next.ServeHTTP(w, r)
		}
	})
}

func (s *split) behindUser(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM orders WHERE id = $1", r.PathValue("id")) // want "\\(ownership\\)"
}

func (s *split) behindFlag(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM orders WHERE id = $1", r.PathValue("id")) // want "\\(ownership\\)"
}

func (s *split) behindOtherKey(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM orders WHERE id = $1", r.PathValue("id")) // unknown "no tenant is acting"
}

func (s *split) forAnyone(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM orders WHERE id = $1", r.PathValue("id")) // unknown "no tenant is acting"
}
