package helpers

import (
	"context"
	"net/http"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgtype"
)

// The bytes of a driver's UUID are that id.
func (s *Store) SameBytes(ctx context.Context, r *http.Request, tenantID pgtype.UUID) {
	var id pgtype.UUID
	id.Scan(r.PathValue("id"))
	if s.pool.QueryRow(ctx, "SELECT 1 FROM guests WHERE tenant_id = $1 AND id = $2", tenantID, uuid.UUID(id.Bytes)).Scan(new(int)) == nil {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // proved
	}
}

func (s *Store) OtherBytes(ctx context.Context, r *http.Request, tenantID pgtype.UUID) {
	var id, host pgtype.UUID
	id.Scan(r.PathValue("id"))
	host.Scan(r.PathValue("host"))
	if s.pool.QueryRow(ctx, "SELECT 1 FROM guests WHERE tenant_id = $1 AND id = $2", tenantID, uuid.UUID(host.Bytes)).Scan(new(int)) == nil {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // want `\(ownership\)`
	}
}
