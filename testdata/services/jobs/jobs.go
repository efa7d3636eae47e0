// Package jobs hands work to goroutines and queues.
package jobs

import (
	"context"
	"database/sql"
	"log/slog"
	"time"

	"example.com/services/auth"
)

type Worker struct {
	db    *sql.DB
	queue chan Job
}

type Job struct{ TenantID, Status string }

func (w *Worker) recount(ctx context.Context) {
	id, _ := auth.Lookup(ctx)
	w.db.QueryContext(ctx, `SELECT count(*) FROM tasks WHERE tenant_id = $1`, id)
}

func (w *Worker) run(j Job) {
	w.db.Exec(`DELETE FROM tasks WHERE tenant_id = $1 AND status = $2`, j.TenantID, j.Status)
}

func (w *Worker) Loop() {
	for j := range w.queue {
		w.run(j)
	}
}

func (w *Worker) FreshContext(ctx context.Context) {
	slog.Info("recount", "tenant", auth.Must(ctx))
	go w.recount(context.Background()) // want "\\(handoff\\)"
}

func (w *Worker) FreshContextWithTimeout(tenantID string) {
	go func() {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		w.recount(ctx) // want "\\(handoff\\)"
	}()
}

func (w *Worker) Detached(ctx context.Context) {
	slog.Info("recount", "tenant", auth.Must(ctx))
	go w.recount(context.WithoutCancel(ctx)) // quiet
}

func (w *Worker) Reattached(c auth.Caller) {
	go w.recount(auth.With(context.Background(), c)) // quiet
}

func (w *Worker) FreshContextForSharedData(tenantID string) {
	go w.db.QueryContext(context.Background(), `SELECT name FROM countries`) // exempt
}

func (w *Worker) TenantCaptured(tenantID string) {
	go func() {
		w.db.ExecContext(context.Background(), `DELETE FROM notes WHERE tenant_id = $1`, tenantID) // proved
	}()
}

func (w *Worker) EmptyField(tenantID string) {
	go w.run(Job{Status: "done"}) // want "\\(handoff\\)"
}

func (w *Worker) Queued(tenantID string) {
	w.queue <- Job{TenantID: tenantID, Status: "done"} // quiet
}

func (w *Worker) QueuedWithoutTenant(tenantID string) {
	w.queue <- Job{Status: "done"} // want "\\(handoff\\)"
}
