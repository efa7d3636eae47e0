// Package jobs queues work on menus, and does it. A payload is the service's own word.
package jobs

import (
	"context"
	"database/sql"
	"encoding/json"

	"github.com/hibiken/asynq"
	"github.com/riverqueue/river"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"
)

type Reprint struct{ TenantID, MenuID, Title string }

func (Reprint) Kind() string { return "reprint" }

type Service struct {
	river.WorkerDefaults[Reprint]
	db       *sql.DB
	asynq    *asynq.Client
	river    *river.Client[*sql.Tx]
	temporal client.Client
}

func (s *Service) Start(mux *asynq.ServeMux, workers *river.Workers, w worker.Worker) {
	mux.HandleFunc("reprint", s.handleTask)
	river.AddWorker(workers, s)
	w.RegisterWorkflow(s.reprintFlow)
	w.RegisterActivity(s.reprintActivity)
}

func (s *Service) QueueTask(ctx context.Context, tenantID, menuID string) {
	whole, _ := json.Marshal(Reprint{TenantID: tenantID, MenuID: menuID})
	s.asynq.EnqueueContext(ctx, asynq.NewTask("reprint", whole))
	partial, _ := json.Marshal(Reprint{MenuID: menuID})
	s.asynq.EnqueueContext(ctx, asynq.NewTask("reprint", partial)) // want `TenantID.*\(handoff\)`
}

func (s *Service) handleTask(ctx context.Context, t *asynq.Task) error {
	var p Reprint
	if err := json.Unmarshal(t.Payload(), &p); err != nil {
		return err
	}
	s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", p.TenantID) // proved
	s.db.Exec("DELETE FROM menus WHERE id = $1", p.MenuID)          // strict `menus`
	s.db.Exec("DELETE FROM menus WHERE title = $1", p.Title)        // want `menus.*\(query\)`
	return nil
}

func (s *Service) QueueJob(ctx context.Context, tx *sql.Tx, tenantID, menuID string) {
	s.river.Insert(ctx, Reprint{TenantID: tenantID, MenuID: menuID}, nil)
	s.river.Insert(ctx, Reprint{MenuID: menuID}, nil)                                 // want `TenantID.*\(handoff\)`
	s.river.InsertTx(ctx, tx, &Reprint{MenuID: menuID}, nil)                          // want `TenantID.*\(handoff\)`
	s.river.InsertMany(ctx, []river.InsertManyParams{{Args: Reprint{Title: menuID}}}) // want `TenantID.*\(handoff\)`
}

func (s *Service) Work(ctx context.Context, job *river.Job[Reprint]) error {
	s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", job.Args.TenantID) // proved
	s.db.Exec("DELETE FROM menus WHERE id = $1", job.Args.MenuID)          // strict `menus`
	s.db.Exec("DELETE FROM menus WHERE title = $1", job.Args.Title)        // want `menus.*\(query\)`
	return nil
}

func (s *Service) StartFlow(ctx context.Context, tenantID, menuID string) {
	s.temporal.ExecuteWorkflow(ctx, client.StartWorkflowOptions{}, s.reprintFlow, Reprint{TenantID: tenantID, MenuID: menuID})
	s.temporal.ExecuteWorkflow(ctx, client.StartWorkflowOptions{}, "reprint", Reprint{MenuID: menuID}) // want `TenantID.*\(handoff\)`
}

func (s *Service) reprintFlow(ctx workflow.Context, in Reprint) error {
	workflow.ExecuteActivity(ctx, s.reprintActivity, in)
	return workflow.ExecuteActivity(ctx, "reprint", Reprint{MenuID: in.MenuID}).Get(ctx, nil) // want `TenantID.*\(handoff\)`
}

// The call is followed from StartFlow, which has not checked its id.
func (s *Service) reprintActivity(ctx context.Context, in Reprint) error {
	s.db.Exec("DELETE FROM menus WHERE tenant_id = $1", in.TenantID) // proved
	s.db.Exec("DELETE FROM menus WHERE id = $1", in.MenuID)          // want `menuID.*\(query\)`
	s.db.Exec("DELETE FROM menus WHERE title = $1", in.Title)        // want `menus.*\(query\)`
	return nil
}
