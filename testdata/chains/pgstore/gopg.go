// Package pgstore has a leak and its correct twin for each trap of go-pg.
package pgstore

import (
	"context"

	"github.com/go-pg/pg/v10"

	"example.com/chainfixture/model"
)

type Store struct{ db *pg.DB }

func (s *Store) ByName(ctx context.Context, tenantID, name string) {
	s.db.Model(&[]model.Berth{}).Where("name = ?", name).Select() // want `on berths .*\(query\)`
}

func (s *Store) TopLevelOr(ctx context.Context, tenantID, name string) {
	s.db.Model(&model.Berth{}).Where("tenant_id = ?", tenantID).WhereOr("name = ?", name).Delete() // want `on berths .*\(query\)`
}

func (s *Store) GroupedOr(ctx context.Context, tenantID, name string) {
	either := func(q *pg.Query) (*pg.Query, error) { return q.Where("name = ''").WhereOr("name = ?", name), nil }
	s.db.ModelContext(ctx, &model.Berth{}).Where("tenant_id = ?", tenantID).WhereGroup(either).Count() // proved
}

func (s *Store) Relation(ctx context.Context, tenantID, name string) {
	s.db.Model(&[]model.Harbour{}).Relation("Berths").Select() // want `on berths .*\(query\)`
}

func (s *Store) Untagged(ctx context.Context, tenantID, name string) {
	s.db.Model(&model.Berth{Name: name}).Insert() // want `on berths .*\(query\)`
}

func (s *Store) Tagged(ctx context.Context, tenantID, name string) {
	s.db.Model(&model.Berth{TenantID: tenantID}).Insert() // proved
}

func (s *Store) Text(ctx context.Context, tenantID, name string) {
	s.db.QueryContext(ctx, &[]model.Berth{}, "SELECT * FROM berths WHERE name = ?1 AND tenant_id = ?0", tenantID, name) // proved
}
