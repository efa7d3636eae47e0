// Package lent applies the options of a query through a context.
package lent

import (
	"context"
	"database/sql"
	"net/http"
)

type tenantKey struct{}

type Server struct{ db *sql.DB }

func tenantOf(r *http.Request) string { return r.Context().Value(tenantKey{}).(string) }

func (s *Server) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var tenantID string
		if s.db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil {
			next(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
		}
	}
}

type query struct {
	text string
	args []any
}

type queryKey struct{}

type Option func(context.Context)

func where(condition string, arg any) Option {
	return func(ctx context.Context) {
		q := ctx.Value(queryKey{}).(*query)
		q.text, q.args = q.text+" AND "+condition, append(q.args, arg)
	}
}

// Lister has two implementations, so neither is evaluated in place with its options.
type Lister interface {
	List(ctx context.Context, options ...Option)
}

type boards struct{ db *sql.DB }

func (b boards) List(ctx context.Context, options ...Option) {
	q := &query{text: "SELECT title FROM boards WHERE title <> ''"}
	ctx = context.WithValue(ctx, queryKey{}, q)
	for _, option := range options {
		option(ctx)
	}
	b.db.Query(q.text, q.args...) // unknown `lost track`
}

type cards struct{ db *sql.DB }

func (c cards) List(ctx context.Context, options ...Option) {
	q := &query{text: "SELECT title FROM cards WHERE title <> ''"}
	ctx = context.WithValue(ctx, queryKey{}, q)
	for _, option := range options {
		option(ctx)
	}
	c.db.Query(q.text, q.args...) // unknown `lost track`
}

func (s *Server) Routes(mux *http.ServeMux, lister Lister) {
	mux.Handle("GET /lent/own", s.signIn(func(w http.ResponseWriter, r *http.Request) {
		lister.List(r.Context(), where("tenant_id = ?", tenantOf(r)))
	}))
	mux.Handle("GET /lent/all", s.signIn(func(w http.ResponseWriter, r *http.Request) {
		s.cardIDs(r.Context(), where("title = ?", r.FormValue("title"))) // want `\(query\)`
	}))
}

func (s *Server) cardIDs(ctx context.Context, options ...Option) {
	q := &query{text: "SELECT id FROM cards WHERE title <> ''"}
	ctx = context.WithValue(ctx, queryKey{}, q)
	for _, option := range options {
		option(ctx)
	}
	s.db.Query(q.text, q.args...)
}
