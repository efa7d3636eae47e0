// Package api calls methods of store without importing it.
package api

import (
	"context"
	"database/sql"
	"fmt"
	"net/http"

	"example.com/helpdesk/app"
	"example.com/helpdesk/auth"
)

type Server struct{ App *app.App }

func (s *Server) Export(ctx context.Context, tenantID string) (*sql.Rows, error) {
	return s.App.Tickets.All(ctx) // want query
}

func (s *Server) Delete(w http.ResponseWriter, r *http.Request) {
	if auth.Caller(r.Context()) == "" {
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	if err := s.App.Tickets.Delete(r.Context(), r.PathValue("id")); err != nil { // want ownership
		w.WriteHeader(http.StatusInternalServerError)
	}
}

func (s *Server) Count(w http.ResponseWriter, r *http.Request) {
	n, _ := s.App.Tickets.Count(r.Context(), auth.Caller(r.Context()), "open")
	fmt.Fprint(w, n)
}

func (s *Server) CountFor(w http.ResponseWriter, r *http.Request) {
	n, _ := s.App.Tickets.Count(r.Context(), r.URL.Query().Get("tenant_id"), "open") // want untrusted
	fmt.Fprint(w, n)
}
