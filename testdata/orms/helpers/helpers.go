// Package helpers passes tenants, ids and errors through libraries that reach no data themselves.
package helpers

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

type Store struct{ pool *pgxpool.Pool }

type guest struct{ ID, TenantID, Name string }

func (s *Store) ownsGuest(ctx context.Context, tenantID, id string) error {
	return s.pool.QueryRow(ctx, "SELECT id FROM guests WHERE tenant_id = $1 AND id = $2", tenantID, id).Scan(&id)
}

func (s *Store) ownGuests(ctx context.Context, tenantID string) []guest {
	rows, _ := s.pool.Query(ctx, "SELECT id, tenant_id, name FROM guests WHERE tenant_id = $1", tenantID)
	guests, _ := pgx.CollectRows(rows, pgx.RowToStructByName[guest])
	return guests
}

func (s *Store) guestsByID(ctx context.Context, ids []string) []guest {
	rows, _ := s.pool.Query(ctx, "SELECT id, tenant_id, name FROM guests WHERE id = ANY($1)", ids)
	guests, _ := pgx.CollectRows(rows, pgx.RowToStructByName[guest])
	return guests
}

func idOf(g guest, _ int) string { return g.ID }
