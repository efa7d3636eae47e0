// Package bound binds parameters as generated OpenAPI servers do.
package bound

import (
	"context"
	"database/sql"
	"net/http"

	"github.com/google/uuid"
	"github.com/oapi-codegen/runtime"

	"example.com/routers/harbour"
)

type Service struct {
	db     *sql.DB
	tokens harbour.Tokens
}

func (s *Service) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if tenantID, err := s.tokens.Verify(r.Header.Get("Authorization")); err == nil {
			next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), harbour.TenantKey{}, tenantID)))
		}
	}
}

func (s *Service) owner(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if harbour.Owns(s.db, r.Context().Value(harbour.TenantKey{}), r.PathValue("id")) {
			next.ServeHTTP(w, r)
		}
	}
}

func (s *Service) Register(mux *http.ServeMux) {
	mux.HandleFunc("/{id}/{other}", s.signIn(s.owner(s.sink)))
}

func (s *Service) sink(w http.ResponseWriter, r *http.Request) {
	var id, other uuid.UUID
	var params struct{ Tenant, Boat *string }
	options := runtime.BindStyledParameterOptions{ParamLocation: runtime.ParamLocationPath, Required: true}
	if runtime.BindStyledParameterWithOptions("simple", "id", r.PathValue("id"), &id, options) != nil {
		return
	}
	runtime.BindStyledParameterWithLocation("simple", false, "other", runtime.ParamLocationPath, r.PathValue("other"), &other)
	runtime.BindQueryParameter("form", true, false, "tenant", r.URL.Query(), &params.Tenant)
	runtime.BindQueryParameter("form", true, false, "id", r.URL.Query(), &params.Boat)
	s.db.Exec(harbour.Sink, id)                // proved
	s.db.Exec(harbour.Sink, other)             // want `request path.*\(ownership\)`
	s.db.Exec(harbour.Sink, *params.Boat)      // want `query.*\(ownership\)`
	s.db.Exec(harbour.SinkAll, *params.Tenant) // want `\(untrusted\)`
}
