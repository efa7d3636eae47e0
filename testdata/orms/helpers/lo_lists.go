package helpers

import (
	"context"
	"net/http"
	"strings"

	"github.com/samber/lo"
)

func (s *Store) MappedFromRows(ctx context.Context, tenantID string) {
	guests := lo.UniqBy(s.ownGuests(ctx, tenantID), func(g guest) string { return g.Name })
	for _, ids := range lo.Chunk(lo.Uniq(lo.Map(guests, idOf)), 100) {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = ANY($1)", ids) // proved
	}
}

func (s *Store) MappedFromClient(ctx context.Context, r *http.Request, tenantID string) {
	ids := lo.Map(r.URL.Query()["id"], func(id string, _ int) string { return strings.TrimSpace(id) })
	s.pool.Exec(ctx, "DELETE FROM guests WHERE id = ANY($1)", ids) // want `\(ownership\)`
}

func (s *Store) Filtered(ctx context.Context, r *http.Request, tenantID string) []guest {
	guests := s.guestsByID(ctx, r.URL.Query()["id"]) // quiet
	return lo.Filter(guests, func(g guest, _ int) bool { return g.TenantID == tenantID })
}

func (s *Store) OthersRejected(ctx context.Context, r *http.Request, tenantID string) []guest {
	guests := s.guestsByID(ctx, r.URL.Query()["id"]) // quiet
	return lo.Reject(guests, func(g guest, _ int) bool { return g.TenantID != tenantID })
}

func (s *Store) OwnRejected(ctx context.Context, r *http.Request, tenantID string) []guest {
	guests := s.guestsByID(ctx, r.URL.Query()["id"]) // want `\(ownership\)`
	return lo.Reject(guests, func(g guest, _ int) bool { return g.TenantID == tenantID })
}

func (s *Store) FilteredAndMapped(ctx context.Context, r *http.Request, tenantID string) {
	ids := lo.FilterMap(r.URL.Query()["id"], func(id string, _ int) (string, bool) { return id, s.ownsGuest(ctx, tenantID, id) == nil })
	s.pool.Exec(ctx, "DELETE FROM guests WHERE id = ANY($1)", ids) // proved
}

func (s *Store) OnlyBlanksFiltered(ctx context.Context, r *http.Request, tenantID string) {
	ids := lo.FilterMap(r.URL.Query()["id"], func(id string, _ int) (string, bool) { return id, id != "" })
	s.pool.Exec(ctx, "DELETE FROM guests WHERE id = ANY($1)", ids) // want `\(ownership\)`
}

func (s *Store) KeyedByID(ctx context.Context, r *http.Request, tenantID string) {
	id, byID := r.PathValue("id"), lo.KeyBy(s.ownGuests(ctx, tenantID), func(g guest) string { return g.ID })
	if _, ok := byID[id]; ok {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // proved
	}
}

func (s *Store) InSet(ctx context.Context, r *http.Request, tenantID string) {
	id, own := r.PathValue("id"), lo.Keyify(lo.Map(s.ownGuests(ctx, tenantID), idOf))
	if _, ok := own[id]; ok {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // proved
	}
}

func (s *Store) KeysOfRows(ctx context.Context, tenantID string) {
	names := lo.SliceToMap(s.ownGuests(ctx, tenantID), func(g guest) (string, string) { return g.ID, g.Name })
	s.pool.Exec(ctx, "DELETE FROM guests WHERE id = ANY($1)", lo.Keys(names)) // proved
}

func (s *Store) KeysOfClient(ctx context.Context, r *http.Request, tenantID string) {
	chosen := lo.SliceToMap(r.URL.Query()["id"], func(id string) (string, bool) { return id, true })
	s.pool.Exec(ctx, "DELETE FROM guests WHERE id = ANY($1)", lo.Keys(chosen)) // want `\(ownership\)`
}

func (s *Store) GroupedByName(ctx context.Context, tenantID string) {
	for _, group := range lo.Values(lo.GroupBy(s.ownGuests(ctx, tenantID), func(g guest) string { return g.Name })) {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", group[0].ID) // proved
	}
}
