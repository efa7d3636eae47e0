package plumbing

import (
	"context"
	"encoding/json"
	"log"
	"net/http"
)

type executor[C any] interface {
	Execute(ctx context.Context, command C) error
}

type executorFunc[C any] func(context.Context, C) error

func (f executorFunc[C]) Execute(ctx context.Context, command C) error { return f(ctx, command) }

type traced[C any] struct{ base executor[C] }

func (t traced[C]) Execute(ctx context.Context, command C) error {
	log.Print("executing")
	return t.base.Execute(ctx, command)
}

func serve[C any](e executor[C]) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var command C
		json.NewDecoder(r.Body).Decode(&command)
		e.Execute(r.Context(), command)
	}
}

type clearing struct{ TenantID string }

// It is no entry of its own, whose parameter would be trusted.
func clearTasks(ctx context.Context, c clearing) error {
	_, err := db.Exec("DELETE FROM tasks WHERE tenant_id = $1", c.TenantID) // want `\(untrusted\)`
	return err
}

func RegisterCommands(mux *http.ServeMux) {
	mux.Handle("POST /clear", admit(serve[clearing](traced[clearing]{executorFunc[clearing](clearTasks)})))
}
