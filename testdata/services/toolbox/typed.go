package toolbox

import (
	"context"
	"database/sql"
	"encoding/json"

	"example.com/services/auth"
)

type TypedTool interface {
	Invoke(ctx context.Context, text string) error
}

type decoding[In any] func(context.Context, In) error

func (t decoding[In]) Invoke(ctx context.Context, text string) error {
	var in In
	if err := json.Unmarshal([]byte(text), &in); err != nil {
		return err
	}
	return t(ctx, in)
}

func newTyped[In any](run func(context.Context, In) error) TypedTool { return decoding[In](run) }

type whose struct {
	TenantID string `json:"tenant_id"`
}

type cleaner struct{ db *sql.DB }

func (c *cleaner) Tools() []TypedTool { return []TypedTool{newTyped(c.anyones), newTyped(c.callers)} }

func (c *cleaner) anyones(_ context.Context, in whose) error {
	_, err := c.db.Exec("DELETE FROM notes WHERE tenant_id = $1", in.TenantID) // want "comes from the model"
	return err
}

func (c *cleaner) callers(ctx context.Context, in whose) error {
	if in.TenantID != auth.Must(ctx) {
		return auth.ErrDenied
	}
	_, err := c.db.Exec("DELETE FROM notes WHERE tenant_id = $1", in.TenantID) // proved
	return err
}
