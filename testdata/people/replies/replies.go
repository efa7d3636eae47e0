// Package replies keeps whole responses, to send them again.
package replies

import (
	"context"
	"database/sql"
	"fmt"
	"net/http"
	"sync"
)

type tenantKey struct{}

func signIn(db *sql.DB, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var tenantID string
		if db.QueryRow("SELECT tenant_id FROM sessions WHERE token = $1", r.Header.Get("Authorization")).Scan(&tenantID) == nil {
			next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), tenantKey{}, tenantID)))
		}
	})
}

type tee struct {
	http.ResponseWriter
	body []byte
}

func (t *tee) Write(p []byte) (int, error) {
	t.body = append(t.body, p...)
	return t.ResponseWriter.Write(p)
}

type Replayer struct{ sent sync.Map }

// A struct that is empty when its handler captures it is still shared by all requests.
func (p *Replayer) wrap(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		key := r.Header.Get("Idempotency-Key")
		if body, ok := p.sent.Load(key); ok { // want `\(cachekey\)`
			w.Write(body.([]byte))
			return
		}
		copied := &tee{ResponseWriter: w}
		next.ServeHTTP(copied, r)
		p.sent.Store(key, copied.body)
	})
}

func Routes(mux *http.ServeMux, db *sql.DB) {
	replayer := &Replayer{}
	mux.Handle("POST /boards", signIn(db, replayer.wrap(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, r.Context().Value(tenantKey{}))
	}))))
}
