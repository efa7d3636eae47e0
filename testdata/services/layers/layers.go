// Package layers passes ids from handlers through a service to a repository interface.
package layers

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"net/http"

	"example.com/services/auth"
	"example.com/services/taskdb"
	"example.com/services/web"
)

type Tasks interface {
	Task(ctx context.Context, id string) (*taskdb.Task, error)
	Remove(ctx context.Context, id string) error
}

type Service struct{ tasks Tasks }

func New(db *sql.DB) *Service { return &Service{tasks: &taskdb.Repo{DB: db}} }

func (s *Service) Get(ctx context.Context, tenantID, id string) (task *taskdb.Task, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("get: %w", err)
		}
	}()
	task, err = s.tasks.Task(ctx, id) // quiet
	if err != nil {
		return
	}
	if task.TenantID != tenantID {
		task, err = nil, auth.ErrDenied
	}
	return
}

func (s *Service) Delete(ctx context.Context, tenantID, id string) error {
	if _, err := s.Get(ctx, tenantID, id); err != nil {
		return err
	}
	return s.tasks.Remove(ctx, id) // quiet
}

type PurgeCommand struct{ TenantID, TaskID string }

func (s *Service) Purge(ctx context.Context, cmd PurgeCommand) error {
	return s.tasks.Remove(ctx, cmd.TaskID) // want "\\(ownership\\)"
}

func (s *Service) Peek(ctx context.Context, id string) (*taskdb.Task, error) {
	return s.tasks.Task(ctx, id)
}

func Routes(mux *http.ServeMux, s *Service) {
	mux.HandleFunc("DELETE /tasks/{id}", func(w http.ResponseWriter, r *http.Request) {
		web.Send(w, nil, s.Delete(r.Context(), auth.Must(r.Context()), r.PathValue("id"))) // quiet
	})
	mux.HandleFunc("POST /tasks/{id}/purge", func(w http.ResponseWriter, r *http.Request) {
		web.Send(w, nil, s.Purge(r.Context(), PurgeCommand{TenantID: auth.Must(r.Context()), TaskID: r.PathValue("id")}))
	})
	mux.HandleFunc("GET /tasks/{id}/peek", func(w http.ResponseWriter, r *http.Request) {
		slog.Info("peek", "tenant", auth.Must(r.Context()))
		t, err := s.Peek(r.Context(), r.PathValue("id")) // want "\\(ownership\\)"
		web.Send(w, t, err)
	})
}
