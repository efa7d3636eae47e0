package drivers

import (
	"context"
	"net/http"

	"github.com/jackc/pgx/v5"

	"example.com/ormfixture/model"
)

// A collector fails without a row, so the guest that it returns is the tenant's.
func (s *Store) StaysOfCollectedGuest(ctx context.Context, r *http.Request, tenantID string) {
	rows, _ := s.pool.Query(ctx, "SELECT * FROM guests WHERE tenant_id = $1 AND id = $2", tenantID, r.PathValue("id"))
	guest, err := pgx.CollectOneRow(rows, pgx.RowToStructByName[model.Guest])
	if err != nil {
		return
	}
	s.pool.Query(ctx, "SELECT nights FROM stays WHERE guest_id = $1", guest.ID) // proved
}

// With the collector's error ignored, the client's id is unchecked.
func (s *Store) StaysDespiteCollector(ctx context.Context, r *http.Request, tenantID string) {
	rows, _ := s.pool.Query(ctx, "SELECT * FROM guests WHERE tenant_id = $1 AND id = $2", tenantID, r.PathValue("id"))
	pgx.CollectOneRow(rows, pgx.RowToStructByName[model.Guest])
	s.pool.Query(ctx, "SELECT nights FROM stays WHERE guest_id = $1", r.PathValue("id")) // want `\(ownership\)`
}
