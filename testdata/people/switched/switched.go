// Package switched has middleware that a setting switches off.
package switched

import (
	"context"
	"database/sql"
	"net/http"

	"example.com/people/layers"
)

type tenantKey struct{}

func tenantOf(r *http.Request) string { return r.Context().Value(tenantKey{}).(string) }

type Settings struct{ SignInOff bool }

type Server struct {
	db                                                *sql.DB
	settings                                          Settings
	newAPI, newAdmin, newPages, newBoards, newPreview func() layers.Router
}

func (s *Server) signIn() layers.Middleware {
	if s.settings.SignInOff {
		return func(next http.Handler) http.Handler { return next }
	}
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			var tenantID string
			if s.db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil {
				next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
			}
		})
	}
}

func (s *Server) BehindChoice() {
	router := s.newAPI()
	router.Use(s.signIn())
	router.Handle("/choice/own", func(w http.ResponseWriter, r *http.Request) {
		s.db.Query("SELECT title FROM boards WHERE tenant_id = $1", tenantOf(r)) // proved
	})
	router.Handle("/choice/all", func(w http.ResponseWriter, r *http.Request) {
		s.db.Query("SELECT title FROM boards") // want `\(query\)`
	})
}

func (s *Server) takesTenant() layers.Middleware {
	if s.settings.SignInOff {
		return func(next http.Handler) http.Handler { return next }
	}
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, r.FormValue("tenant_id")))) // want `\(untrusted\)`
		})
	}
}

// Middleware that is one of two closures is followed on each side.
func (s *Server) BehindClientsWord() {
	router := s.newAdmin()
	router.Use(s.takesTenant())
	router.Handle("/word", func(w http.ResponseWriter, r *http.Request) {
		s.db.Query("SELECT title FROM cards WHERE tenant_id = $1", tenantOf(r))
	})
}

func (s *Server) marks() layers.Middleware {
	if s.settings.SignInOff {
		return func(next http.Handler) http.Handler { return next }
	}
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("X-Checked", "yes")
			next.ServeHTTP(w, r)
		})
	}
}

// Neither side is seen to sign anyone in. The handler that reads a tenant shows that one does.
func (s *Server) BehindNeither() {
	router := s.newPages()
	router.Use(s.marks())
	router.Handle("/neither/own", func(w http.ResponseWriter, r *http.Request) {
		s.db.Query("SELECT id FROM boards WHERE tenant_id = $1", tenantOf(r)) // proved
	})
	router.Handle("/neither/all", func(w http.ResponseWriter, r *http.Request) {
		s.db.Query("SELECT id FROM boards") // want `\(query\)`
	})
}

// Tenants get through, whoever else does.
func needsTenantOrProbe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-Probe") == "" && r.Header.Get("X-Tenant-ID") == "" {
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (s *Server) BehindPartialTest() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/partial", func(w http.ResponseWriter, r *http.Request) {
		s.db.Query("SELECT visibility FROM boards") // want `\(query\)`
	})
	return needsTenantOrProbe(mux)
}

func (s *Server) ownsBoard(isOff bool) layers.Middleware {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if isOff {
				next.ServeHTTP(w, r)
				return
			}
			if s.db.QueryRow("SELECT 1 FROM boards WHERE id = $1 AND tenant_id = $2", r.PathValue("id"), tenantOf(r)).Scan(new(int)) == nil {
				next.ServeHTTP(w, r)
			}
		})
	}
}

// The way round the check is dead code here.
func (s *Server) BehindGuard() {
	router := s.newBoards()
	router.Use(s.ownsBoard(false))
	router.Handle("/guarded/{id}", func(w http.ResponseWriter, r *http.Request) {
		s.db.Exec("DELETE FROM boards WHERE id = $1", r.PathValue("id")) // proved
	})
}

func (s *Server) BehindGuardThatIsOff() {
	router := s.newPreview()
	router.Use(s.signIn())
	router.Use(s.ownsBoard(true))
	router.Handle("/unguarded/{id}", func(w http.ResponseWriter, r *http.Request) {
		println(tenantOf(r))
		s.db.Exec("DELETE FROM cards WHERE board_id = $1", r.PathValue("id")) // want `\(ownership\)`
	})
}
