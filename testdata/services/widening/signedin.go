package widening

import (
	"context"
	"net/http"
)

type tenantKey struct{}

func tenantOrNone(ctx context.Context) string {
	tenantID, _ := ctx.Value(tenantKey{}).(string)
	return tenantID
}

func (r Repo) signIn(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		var tenantID string
		if r.db.QueryRow(`SELECT tenant_id FROM api_keys WHERE digest = $1`, req.Header.Get("Authorization")).Scan(&tenantID) == nil {
			next(w, req.WithContext(context.WithValue(req.Context(), tenantKey{}, tenantID)))
		}
	}
}

func (r Repo) totals(tenantID string) {
	text, args := "SELECT total FROM orders", []any{}
	if tenantID != "" {
		text, args = text+" WHERE tenant_id = $1", append(args, tenantID)
	}
	r.db.Query(text, args...) // want `\(alltenants\)`
}

// A handler may ignore the ok of a value that its middleware is seen to set, and the fault stays the query's.
func (r Repo) Routes(mux *http.ServeMux) {
	mux.HandleFunc("GET /totals", r.signIn(func(w http.ResponseWriter, req *http.Request) {
		r.totals(tenantOrNone(req.Context())) // quiet
	}))
}

func (r Repo) emails(tenantID string) {
	text, args := "SELECT email FROM orders", []any{}
	if tenantID != "" {
		text, args = text+" WHERE tenant_id = $1", append(args, tenantID)
	}
	r.db.Query(text, args...) // want `\(alltenants\)`
}

// Nothing is seen to set the value here, so the handler that ignores the ok is at fault too.
func (r Repo) NotBehindSignIn(w http.ResponseWriter, req *http.Request) {
	r.emails(tenantOrNone(req.Context())) // want `\(alltenants\)`
}
