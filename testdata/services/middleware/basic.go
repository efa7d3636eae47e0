package middleware

import (
	"context"
	"database/sql"
	"errors"
	"net/http"
)

type basic struct{ db *sql.DB }

type login struct{ TenantID, Digest string }

func BasicRoutes(db *sql.DB) http.Handler {
	s, mux := &basic{db}, http.NewServeMux()
	mux.HandleFunc("DELETE /basic/orders", s.dropOwn)
	mux.HandleFunc("DELETE /basic/orders/{id}", s.dropAny)
	return s.signIn(mux)
}

func (s *basic) loginOf(name string) (*login, error) {
	var found login
	err := s.db.QueryRow("SELECT tenant_id, digest FROM api_keys WHERE id = $1", name).Scan(&found.TenantID, &found.Digest) // unknown "secret"
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return &found, nil
}

func (s *basic) signIn(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, password, _ := r.BasicAuth()
		if found, err := s.loginOf(name); err == nil && found != nil && found.Digest == password {
			next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, found.TenantID)))
		}
	})
}

func (s *basic) dropOwn(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM orders WHERE tenant_id = $1", r.Context().Value(tenantKey{})) // proved
}

func (s *basic) dropAny(w http.ResponseWriter, r *http.Request) {
	s.db.Exec("DELETE FROM orders WHERE id = $1", r.PathValue("id")) // want "\\(ownership\\)"
}
