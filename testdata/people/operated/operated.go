// Package operated has routes that serve both tenants and an operator, who may name any tenant.
package operated

import (
	"context"
	"database/sql"
	"net/http"
)

type (
	tenantKey struct{}
	roleKey   struct{}
)

type Server struct {
	db        *sql.DB
	masterKey string
}

func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /operated/boards", s.tenantOrAdmin(s.boards))
	mux.Handle("GET /operated/cards", s.tenantOrVisitor(s.cards))
	mux.Handle("GET /operated/titles", s.tenantOrAdmin(s.titles))
	mux.Handle("GET /operated/checked", s.tenantOrAdmin(s.checked))
	mux.Handle("GET /operated/unchecked", s.tenantOrAdmin(s.unchecked))
	return mux
}

func (s *Server) asTenant(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
	var tenantID string
	if s.db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil {
		next(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
	}
}

func (s *Server) tenantOrAdmin(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == s.masterKey {
			next(w, r.WithContext(context.WithValue(r.Context(), roleKey{}, "admin")))
			return
		}
		s.asTenant(w, r, next)
	}
}

func (s *Server) tenantOrVisitor(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == "" {
			next(w, r.WithContext(context.WithValue(r.Context(), roleKey{}, "guest")))
			return
		}
		s.asTenant(w, r, next)
	}
}

func (s *Server) boards(w http.ResponseWriter, r *http.Request) {
	tenantID, _ := r.Context().Value(tenantKey{}).(string)
	if tenantID == "" {
		tenantID = r.FormValue("tenant_id")
	}
	s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", tenantID) // unknown `role`
}

func (s *Server) cards(w http.ResponseWriter, r *http.Request) {
	tenantID, _ := r.Context().Value(tenantKey{}).(string)
	if tenantID == "" {
		tenantID = r.FormValue("tenant_id")
	}
	s.db.Query("SELECT title FROM cards WHERE tenant_id = $1", tenantID) // want `\(untrusted\)`
}

// The client's word comes first here, so a tenant can give it too.
func (s *Server) titles(w http.ResponseWriter, r *http.Request) {
	tenantID := r.FormValue("tenant_id")
	if tenantID == "" {
		tenantID, _ = r.Context().Value(tenantKey{}).(string)
	}
	s.db.Query("SELECT id FROM boards WHERE tenant_id = $1", tenantID) // want `\(untrusted\)`
}

var filterNames = map[string]bool{"tenant_id": true, "title": true}

func filtersOf(r *http.Request) map[string][]string {
	filters := map[string][]string{}
	for name := range filterNames {
		if values := r.URL.Query()["filters["+name+"]"]; len(values) > 0 {
			filters[name] = values
		}
	}
	return filters
}

type report struct{ Filters map[string][]string }

func (s *Server) checked(w http.ResponseWriter, r *http.Request) {
	asked := &report{Filters: filtersOf(r)}
	if r.Context().Value(roleKey{}) != "admin" {
		if refuseOthers(r, asked) {
			return
		}
	}
	s.run(*asked)
}

func (s *Server) run(asked report) {
	s.db.Query("SELECT id FROM cards WHERE tenant_id = ANY($1)", asked.Filters["tenant_id"]) // unknown `no proof`
}

func refuseOthers(r *http.Request, asked *report) bool {
	tenantID, _ := r.Context().Value(tenantKey{}).(string)
	if named, ok := asked.Filters["tenant_id"]; ok {
		if len(named) != 1 || named[0] != tenantID {
			return true
		}
	} else {
		asked.Filters["tenant_id"] = []string{tenantID}
	}
	return false
}

func (s *Server) unchecked(w http.ResponseWriter, r *http.Request) {
	s.db.Query("SELECT board_id FROM cards WHERE tenant_id = ANY($1)", filtersOf(r)["tenant_id"]) // want `\(untrusted\)`
}
