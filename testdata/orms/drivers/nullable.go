package drivers

import (
	"context"

	"github.com/jackc/pgx/v5/pgtype"
)

const ofAnyOrOne = "SELECT name FROM guests WHERE $1::text IS NULL OR tenant_id = $1"

func (s *Store) NullIfEmpty(ctx context.Context, tenantID string) {
	_, _ = s.pool.Query(ctx, ofAnyOrOne, pgtype.Text{String: tenantID, Valid: tenantID != ""}) // want `guests.*\(alltenants\)`
}

func (s *Store) AlwaysNull(ctx context.Context, tenantID string) {
	_, _ = s.pool.Query(ctx, ofAnyOrOne, pgtype.Text{String: tenantID}) // want `guests`
}

func (s *Store) NeverNull(ctx context.Context, tenantID string) {
	_, _ = s.pool.Query(ctx, ofAnyOrOne, pgtype.Text{String: tenantID, Valid: true}) // proved
}
