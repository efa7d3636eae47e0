// Package siblings has tools that one call chooses between. What one of them checks is no check in another.
package siblings

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"net/http"

	"example.com/services/auth"
)

var db *sql.DB

type Tool interface {
	Call(ctx context.Context, args json.RawMessage) (string, error)
}

type input struct{ ID, TenantID string }

func decode(args json.RawMessage) (in input) {
	json.Unmarshal(args, &in)
	return in
}

type ReadTool struct{}

func (ReadTool) Call(ctx context.Context, args json.RawMessage) (title string, err error) {
	var owner string
	if err := db.QueryRow("SELECT tenant_id, title FROM tasks WHERE id = $1", decode(args).ID).Scan(&owner, &title); err != nil || owner != auth.Must(ctx) { // proved
		return "", auth.ErrDenied
	}
	return title, nil
}

type CloseTool struct{}

func (CloseTool) Call(ctx context.Context, args json.RawMessage) (string, error) {
	_, err := db.Exec("UPDATE tasks SET status = 'closed' WHERE id = $1", decode(args).ID) // want `\(ownership\)`
	return "closed", err
}

type CountTool struct{}

func (CountTool) Call(ctx context.Context, args json.RawMessage) (count string, err error) {
	in := decode(args)
	if in.TenantID != auth.Must(ctx) {
		return "", auth.ErrDenied
	}
	err = db.QueryRow("SELECT count(*) FROM tasks WHERE tenant_id = $1", in.TenantID).Scan(&count) // proved
	return count, err
}

type FirstTool struct{}

func (FirstTool) Call(ctx context.Context, args json.RawMessage) (name string, err error) {
	err = db.QueryRow("SELECT name FROM projects WHERE tenant_id = $1", cmp.Or(decode(args).TenantID, auth.Must(ctx))).Scan(&name) // want `\(untrusted\)`
	return name, err
}

func dispatch(ctx context.Context, tool Tool, args json.RawMessage) (string, error) {
	return tool.Call(ctx, args)
}

func Run(ctx context.Context, w http.ResponseWriter, tenantID string, tool Tool, args json.RawMessage) {
	if answer, err := dispatch(ctx, tool, args); err == nil {
		w.Write([]byte(answer))
	}
}
