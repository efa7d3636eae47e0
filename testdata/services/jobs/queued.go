package jobs

import (
	"context"
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

type Backlog struct {
	db   *sql.DB
	work chan func(context.Context)
}

func (b *Backlog) Drain(ctx context.Context) {
	for do := range b.work {
		do(ctx)
	}
}

// Queued work is given the worker's context, which does not have the request's tenant.
func (b *Backlog) WithWorkersContext(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Tenant", auth.Must(r.Context()))
	b.work <- func(ctx context.Context) { // want `\(handoff\)`
		b.db.Exec(`DELETE FROM orders WHERE tenant_id = $1`, auth.Must(ctx))
	}
}

// A tenant that is read before the work is queued stays the request's.
func (b *Backlog) WithCapturedTenant(w http.ResponseWriter, r *http.Request) {
	tenantID := auth.Must(r.Context())
	b.work <- func(context.Context) {
		b.db.Exec(`DELETE FROM orders WHERE tenant_id = $1`, tenantID) // proved
	}
}

// A fresh context is known to have no tenant.
func (b *Backlog) WithFreshContext(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Tenant", auth.Must(r.Context()))
	go b.purge(context.Background()) // want `\(handoff\)`
}

func (b *Backlog) purge(ctx context.Context) {
	tenantID, _ := auth.Lookup(ctx)
	b.db.Exec(`DELETE FROM orders WHERE tenant_id = $1`, tenantID)
}
