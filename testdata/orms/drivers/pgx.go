package drivers

import (
	"context"

	"github.com/jackc/pgx/v5"
)

func (s *Store) BatchLiteral(ctx context.Context, tenantID, name string) {
	s.pool.SendBatch(ctx, &pgx.Batch{QueuedQueries: []*pgx.QueuedQuery{{SQL: "DELETE FROM guests"}}}) // want `on guests .*\(query\)`
}

func (s *Store) ResultFormats(ctx context.Context, tenantID, name string) {
	s.pool.Query(ctx, "SELECT name FROM guests WHERE tenant_id = $1", pgx.QueryResultFormats{pgx.TextFormatCode}, tenantID) // proved
}

func (s *Store) ExecMode(ctx context.Context, tenantID, name string) {
	s.pool.Query(ctx, "SELECT 1 FROM guests WHERE tenant_id = $1 AND name = $2", pgx.QueryExecModeExec, tenantID, name) // proved
}

func (s *Store) GeneratedCopy(ctx context.Context, tenantID, name string) {
	s.pool.CopyFrom(ctx, []string{"guests"}, []string{"tenant_id", "name"}, &iteratorForLoad{rows: []loadParams{{Name: name}}}) // want `on guests .*\(query\)`
}

func (s *Store) GeneratedCopyOwn(ctx context.Context, tenantID, name string) {
	s.pool.CopyFrom(ctx, []string{"guests"}, []string{"tenant_id", "name"}, &iteratorForLoad{rows: []loadParams{{TenantID: tenantID}}}) // proved
}

type loadParams struct{ TenantID, Name string }

// iteratorForLoad is what sqlc generates for :copyfrom.
type iteratorForLoad struct {
	pgx.CopyFromSource
	rows []loadParams
}
