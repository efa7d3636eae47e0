// Package aliases passes the name of a column to its own helpers in a context.
package aliases

import (
	"context"
	"database/sql"
	"net/http"
)

type (
	tenantKey struct{}
	key       string
)

const (
	tableAlias  key = "tableAlias"
	scopeColumn key = "scopeColumn"
)

type Server struct{ db *sql.DB }

func (s *Server) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var tenantID string
		if s.db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil {
			next(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
		}
	}
}

func (s *Server) Routes(mux *http.ServeMux) {
	mux.Handle("GET /aliases/boards", s.signIn(func(w http.ResponseWriter, r *http.Request) { s.boards(r.Context()) }))
	mux.Handle("GET /aliases/cards", s.signIn(func(w http.ResponseWriter, r *http.Request) {
		s.cards(context.WithValue(r.Context(), scopeColumn, r.FormValue("by")))
	}))
}

// No middleware out of sight knows of these keys, so they are unset unless the program sets them.
func scope(ctx context.Context) (string, any) {
	column := "tenant_id"
	if other, ok := ctx.Value(scopeColumn).(string); ok {
		column = other
	}
	if alias, _ := ctx.Value(tableAlias).(string); alias != "" {
		column = alias + "." + column
	}
	return column + " = $1", ctx.Value(tenantKey{})
}

func (s *Server) boards(ctx context.Context) {
	where, arg := scope(ctx)
	s.db.Query("SELECT title FROM boards WHERE "+where, arg) // proved
}

func (s *Server) cards(ctx context.Context) {
	where, arg := scope(ctx)
	s.db.Query("SELECT title FROM cards WHERE "+where, arg) // want `can undo tenant_id`
}
