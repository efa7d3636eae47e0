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

func scanGuest(row pgx.CollectableRow) (model.Guest, error) {
	var guest model.Guest
	err := row.Scan(&guest.ID, &guest.TenantID)
	return guest, err
}

// A collector returns what the project's own function makes of each row.
func (s *Store) StaysOfScannedGuests(ctx context.Context, tenantID string) {
	rows, _ := s.pool.Query(ctx, "SELECT id, tenant_id FROM guests WHERE tenant_id = $1", tenantID)
	guests, _ := pgx.CollectRows(rows, scanGuest)
	for _, guest := range guests {
		s.pool.Query(ctx, "SELECT nights FROM stays WHERE guest_id = $1", guest.ID) // proved
	}
}

func (s *Store) EveryScannedGuest(ctx context.Context, tenantID string) ([]model.Guest, error) {
	rows, _ := s.pool.Query(ctx, "SELECT id, tenant_id FROM guests") // want `\(query\)`
	return pgx.CollectRows(rows, scanGuest)
}

func (s *Store) ScannedGuestCompared(ctx context.Context, r *http.Request, tenantID string) {
	rows, _ := s.pool.Query(ctx, "SELECT id, tenant_id FROM guests WHERE id = $1", r.PathValue("id")) // proved
	if guest, err := pgx.CollectOneRow(rows, scanGuest); err == nil && guest.TenantID == tenantID {
		s.pool.Query(ctx, "SELECT nights FROM stays WHERE guest_id = $1", guest.ID) // proved
	}
}

func (s *Store) ScannedGuestNotCompared(ctx context.Context, r *http.Request, tenantID string) (model.Guest, error) {
	rows, _ := s.pool.Query(ctx, "SELECT id, tenant_id FROM guests WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
	return pgx.CollectOneRow(rows, scanGuest)
}
