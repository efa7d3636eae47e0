package drivers

import "context"

// An Execer is a driver that only the program's caller knows.
type Execer interface {
	Exec(ctx context.Context, query string, args ...any) error
}

func DropOwnThrough(ctx context.Context, e Execer, tenantID string) error {
	return e.Exec(ctx, "DELETE FROM guests WHERE tenant_id = $1", tenantID) // proved
}

func DropAllThrough(ctx context.Context, e Execer, tenantID string) error {
	return e.Exec(ctx, "DELETE FROM reviews WHERE stars = $1", 1) // want `delete on reviews .*\(query\)`
}

// A Shell's text is no SQL.
type Shell interface {
	Exec(ctx context.Context, command string, args ...any) error
}

func List(ctx context.Context, s Shell, tenantID string) error {
	return s.Exec(ctx, "ls -l") // quiet
}
