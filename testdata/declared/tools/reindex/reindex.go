// Package reindex is excluded.
package reindex

import (
	"context"

	"example.com/declared/vendors/vec"
)

func Probe(ctx context.Context, conn *vec.Conn, clinicID string) {
	conn.Near(ctx, "charts", []float32{1}, nil) // quiet
}
