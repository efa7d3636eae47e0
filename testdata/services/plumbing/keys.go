// Package plumbing has handlers behind the adapters, decorators and sign-ins that applications are built of.
package plumbing

import (
	"context"
	"database/sql"
	"net/http"
)

var db *sql.DB

type slot[T any] struct{ name string }

func (s *slot[T]) with(ctx context.Context, v T) context.Context { return context.WithValue(ctx, s, v) }

func (s *slot[T]) of(ctx context.Context) T { return ctx.Value(s).(T) }

type grant struct{ TenantID string }

var grantSlot, traceSlot = &slot[*grant]{"grant"}, &slot[string]{"trace"}

// Nothing here is named for a person, and the last value that is put in a slot is the client's.
func admit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var g grant
		if db.QueryRow("SELECT tenant_id FROM api_keys WHERE digest = $1", r.Header.Get("Authorization")).Scan(&g.TenantID) == nil {
			next.ServeHTTP(w, r.WithContext(traceSlot.with(grantSlot.with(r.Context(), &g), r.FormValue("trace"))))
		}
	})
}

func dropOwn(w http.ResponseWriter, r *http.Request) {
	db.Exec("DELETE FROM tasks WHERE tenant_id = $1", grantSlot.of(r.Context()).TenantID) // proved
}

func dropAny(w http.ResponseWriter, r *http.Request) {
	db.Exec("DELETE FROM tasks WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
}

func RegisterKeyed(mux *http.ServeMux) {
	mux.Handle("DELETE /own", admit(http.HandlerFunc(dropOwn)))
	mux.Handle("DELETE /any/{id}", admit(http.HandlerFunc(dropAny)))
}
