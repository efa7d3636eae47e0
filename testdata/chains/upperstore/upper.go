// Package upperstore has a leak and its correct twin for each trap of upper/db.
package upperstore

import (
	"context"

	"github.com/upper/db/v4"

	"example.com/chainfixture/model"
)

type Store struct{ db db.Session }

func (s *Store) ByName(ctx context.Context, tenantID, name string) {
	s.db.Collection("berths").Find(db.Cond{"name": name}).All(&[]model.Berth{}) // want `on berths .*\(query\)`
}

func (s *Store) ByTenant(ctx context.Context, tenantID, name string) {
	s.db.Collection("berths").Find("tenant_id = ?", tenantID).And(db.Cond{"name >": name}).Delete() // proved
}

func (s *Store) Operator(ctx context.Context, tenantID, name string) {
	s.db.Collection("berths").Find(db.Cond{"tenant_id !=": tenantID}).Count() // want `on berths .*\(query\)`
}

func (s *Store) Tagged(ctx context.Context, tenantID, name string) {
	s.db.Collection("berths").Insert(&model.Berth{TenantID: tenantID}) // proved
}
