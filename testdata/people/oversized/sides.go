package oversized

import (
	"context"
	"net/http"
)

// Directory has no implementation in sight.
type Directory interface{ Resolve(label string) string }

// The tenant is too large to pass on as it is, and on one side it is not set at all.
func perhapsResolves(d Directory, v View, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") == "" {
			next.ServeHTTP(w, r)
			return
		}
		tenantID := d.Resolve(v.label("home"))
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
	})
}

func (s *Server) SideRoutes(d Directory, v View) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /sides/boards", func(w http.ResponseWriter, r *http.Request) {
		s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", tenantOf(r)) // unknown `unknown origin`
	})
	mux.HandleFunc("DELETE /sides/cards", func(w http.ResponseWriter, r *http.Request) {
		tenantID, _ := r.Context().Value(tenantKey{}).(string)
		if tenantID == "" {
			tenantID = r.FormValue("tenant_id")
		}
		s.db.Exec("DELETE FROM cards WHERE tenant_id = $1", tenantID) // want `\(untrusted\)`
	})
	return perhapsResolves(d, v, mux)
}
