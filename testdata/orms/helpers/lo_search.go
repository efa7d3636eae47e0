package helpers

import (
	"context"
	"net/http"

	"github.com/samber/lo"
)

func (s *Store) Contained(ctx context.Context, r *http.Request, tenantID string) {
	if id := r.PathValue("id"); lo.Contains(lo.Map(s.ownGuests(ctx, tenantID), idOf), id) {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // proved
	}
}

func (s *Store) NotContained(ctx context.Context, r *http.Request, tenantID string) {
	if id := r.PathValue("id"); !lo.Contains(lo.Map(s.ownGuests(ctx, tenantID), idOf), id) {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // want `\(ownership\)`
	}
}

func (s *Store) Found(ctx context.Context, r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if _, ok := lo.Find(s.ownGuests(ctx, tenantID), func(g guest) bool { return g.ID == id }); ok {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // proved
	}
}

func (s *Store) FoundByName(ctx context.Context, r *http.Request, tenantID string) {
	if _, ok := lo.Find(s.ownGuests(ctx, tenantID), func(g guest) bool { return g.Name == r.FormValue("name") }); ok {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
	}
}

func (s *Store) ContainedBy(ctx context.Context, r *http.Request, tenantID string) {
	if id := r.PathValue("id"); lo.ContainsBy(s.ownGuests(ctx, tenantID), func(g guest) bool { return g.ID == id }) {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = $1", id) // proved
	}
}

func (s *Store) EveryID(ctx context.Context, r *http.Request, tenantID string) {
	if ids := r.URL.Query()["id"]; lo.Every(lo.Map(s.ownGuests(ctx, tenantID), idOf), ids) {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = ANY($1)", ids) // proved
	}
}

// That the client named all of the tenant's guests does not keep it from naming more.
func (s *Store) EveryIDSwapped(ctx context.Context, r *http.Request, tenantID string) {
	if ids := r.URL.Query()["id"]; lo.Every(ids, lo.Map(s.ownGuests(ctx, tenantID), idOf)) {
		s.pool.Exec(ctx, "DELETE FROM guests WHERE id = ANY($1)", ids) // want `\(ownership\)`
	}
}

func (s *Store) EveryOwner(ctx context.Context, r *http.Request, tenantID string) []guest {
	guests := s.guestsByID(ctx, r.URL.Query()["id"]) // quiet
	if !lo.EveryBy(guests, func(g guest) bool { return g.TenantID == tenantID }) {
		return nil
	}
	return guests
}

func (s *Store) NoOtherOwner(ctx context.Context, r *http.Request, tenantID string) []guest {
	guests := s.guestsByID(ctx, r.URL.Query()["id"]) // quiet
	if !lo.NoneBy(guests, func(g guest) bool { return g.TenantID != tenantID }) {
		return nil
	}
	return guests
}

// Some is not each.
func (s *Store) SomeOwner(ctx context.Context, r *http.Request, tenantID string) []guest {
	guests := s.guestsByID(ctx, r.URL.Query()["id"]) // want `\(ownership\)`
	if !lo.SomeBy(guests, func(g guest) bool { return g.TenantID == tenantID }) {
		return nil
	}
	return guests
}
