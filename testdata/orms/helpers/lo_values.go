package helpers

import (
	"context"
	"net/http"

	sq "github.com/Masterminds/squirrel"
	"github.com/samber/lo"
)

// To take a row's address is no use of it.
func (s *Store) PointerChecked(ctx context.Context, r *http.Request, tenantID string) *guest {
	var g guest
	s.pool.QueryRow(ctx, "SELECT id, tenant_id FROM guests WHERE id = $1", r.PathValue("id")).Scan(&g.ID, &g.TenantID) // proved
	if found := lo.ToPtr(g); found.TenantID == tenantID {
		return found
	}
	return nil
}

func (s *Store) PointerOrDefault(ctx context.Context, tenantID *string) {
	s.pool.Exec(ctx, "DELETE FROM reviews WHERE tenant_id = $1", lo.FromPtrOr(tenantID, "default")) // want `\(alltenants\)`
}

func (s *Store) ClientsFirst(ctx context.Context, r *http.Request, tenantID string) {
	s.pool.Exec(ctx, "DELETE FROM reviews WHERE tenant_id = $1", lo.CoalesceOrEmpty(r.FormValue("for"), tenantID)) // want `\(untrusted\)`
}

func (s *Store) WildcardIfEmpty(ctx context.Context, tenantID string) {
	s.pool.Exec(ctx, "DELETE FROM reviews WHERE tenant_id = $1", lo.Ternary(lo.IsEmpty(tenantID), "*", tenantID)) // want `\(alltenants\)`
}

func (s *Store) SkippedIfEmpty(ctx context.Context, tenantID string) {
	text, args := "DELETE FROM reviews", []any{}
	if lo.IsNotEmpty(tenantID) {
		text, args = text+" WHERE tenant_id = $1", append(args, tenantID)
	}
	s.pool.Exec(ctx, text, args...) // want `\(alltenants\)`
}

// Of two entries with one key, the last wins.
func (s *Store) TenantAssignedLast(ctx context.Context, r *http.Request, tenantID string) {
	text, args, _ := sq.Delete("reviews").Where(lo.Assign(sq.Eq{"tenant_id": r.FormValue("for")}, sq.Eq{"tenant_id": tenantID})).ToSql()
	s.pool.Exec(ctx, text, args...) // proved
}

func (s *Store) TenantAssignedFirst(ctx context.Context, r *http.Request, tenantID string) {
	text, args, _ := sq.Delete("reviews").Where(lo.Assign(sq.Eq{"tenant_id": tenantID}, sq.Eq{"tenant_id": r.FormValue("for")})).ToSql()
	s.pool.Exec(ctx, text, args...) // want `\(untrusted\)`
}
