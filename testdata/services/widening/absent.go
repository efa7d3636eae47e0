package widening

import (
	"context"
	"database/sql"
	"errors"
)

type Org struct{ ID string }

type orgKey struct{}

func orgOrNothing(ctx context.Context) (*Org, error) {
	org, ok := ctx.Value(orgKey{}).(*Org)
	if !ok {
		return nil, nil
	}
	if org.ID == "" {
		return nil, errors.New("no organization")
	}
	return org, nil
}

// A getter that may succeed with nothing does not say by its error that there is a tenant.
func SkippedForNothing(ctx context.Context, db *sql.DB) {
	org, err := orgOrNothing(ctx)
	if err != nil {
		return
	}
	query, args := `SELECT name FROM projects`, []any{}
	if org != nil {
		query, args = query+` WHERE tenant_id = $1`, append(args, org.ID)
	}
	db.Query(query, args...) // want `\(alltenants\)`
}

func RefusedForNothing(ctx context.Context, db *sql.DB) {
	if org, err := orgOrNothing(ctx); err == nil && org != nil {
		db.Query(`SELECT name FROM projects WHERE tenant_id = $1`, org.ID) // proved
	}
}
