// Package ports declares what the service needs from a database.
package ports

import (
	"context"
	"database/sql"
)

type Orders interface {
	ListAll(ctx context.Context) (*sql.Rows, error)
	ListFor(ctx context.Context, owner string) (*sql.Rows, error)
	Revenue(ctx context.Context) *sql.Row
}
