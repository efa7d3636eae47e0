// Package popstore has a leak and its correct twin for each trap of pop.
package popstore

import (
	"context"

	"github.com/gobuffalo/pop/v6"

	"example.com/chainfixture/model"
)

type Store struct{ db *pop.Connection }

type Tenant struct{ ID string }

func (s *Store) ByName(ctx context.Context, tenantID, name string) {
	s.db.Where("name = ?", name).First(&model.Berth{}) // want `on berths .*\(query\)`
}

func (s *Store) InPlace(ctx context.Context, tenantID, name string) {
	q := s.db.WithContext(ctx).Q()
	q.Where("tenant_id = ?", tenantID)
	q.All(&[]model.Berth{}) // proved
}

func (s *Store) BareOr(ctx context.Context, tenantID, name string) {
	s.db.Where("tenant_id = ?", tenantID).Where("name = ? OR name = ''", name).All(&[]model.Berth{}) // want `on berths .*\(query\)`
}

func (s *Store) Scoped(ctx context.Context, tenantID, name string) {
	s.db.Scope(func(q *pop.Query) *pop.Query { return q.Where("tenant_id = ?", tenantID) }).Count(&model.Berth{}) // proved
}

func (s *Store) BelongsTo(ctx context.Context, tenantID, name string) {
	s.db.BelongsTo(&Tenant{ID: tenantID}).All(&[]model.Berth{}) // proved
}

func (s *Store) Eager(ctx context.Context, tenantID, name string) {
	s.db.Eager("Berths").All(&[]model.Harbour{}) // want `on berths .*\(query\)`
}

func (s *Store) Raw(ctx context.Context, tenantID, name string) {
	s.db.RawQuery("DELETE FROM berths WHERE name = ?", name).Exec() // want `on berths .*\(query\)`
}

func (s *Store) Untagged(ctx context.Context, tenantID, name string) {
	s.db.Save(&model.Berth{Name: name}) // want `on berths .*\(query\)`
}

func (s *Store) Tagged(ctx context.Context, tenantID, name string) {
	s.db.Create(&model.Berth{TenantID: tenantID}) // proved
}
