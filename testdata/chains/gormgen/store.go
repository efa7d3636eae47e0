// Package gormgen uses the code that gorm/gen v0.3.27 generated from package model, in two of its modes.
package gormgen

import (
	"context"

	"gorm.io/gen"
	"gorm.io/gen/field"
	"gorm.io/gorm/clause"

	"example.com/chainfixture/gormgen/plain"
	"example.com/chainfixture/gormgen/query"
	"example.com/chainfixture/model"
)

type Store struct {
	q     *query.Query
	plain *plain.Query
}

func (s *Store) ByName(ctx context.Context, tenantID, name string) {
	s.q.Berth.WithContext(ctx).Where(s.q.Berth.Name.Eq(name)).Find() // want `on berths .*\(query\)`
}

func (s *Store) ByTenant(ctx context.Context, tenantID, name string) {
	b := s.q.Berth
	b.WithContext(ctx).Where(b.TenantID.Eq(tenantID), b.Name.Eq(name)).Order(b.Name.Desc()).First() // proved
}

func (s *Store) DefaultQuery(ctx context.Context, tenantID, name string) {
	query.Berth.WithContext(ctx).Where(query.Berth.TenantID.In(tenantID)).Count() // proved
}

func (s *Store) Negated(ctx context.Context, tenantID, name string) {
	s.q.Berth.WithContext(ctx).Where(s.q.Berth.TenantID.Neq(tenantID)).Find() // want `on berths .*\(query\)`
}

func (s *Store) TopLevelOr(ctx context.Context, tenantID, name string) {
	b := s.q.Berth
	b.WithContext(ctx).Where(b.TenantID.Eq(tenantID)).Or(b.Name.Eq(name)).Find() // want `on berths .*\(query\)`
}

func (s *Store) GroupedOr(ctx context.Context, tenantID, name string) {
	b := s.q.Berth
	b.WithContext(ctx).Where(b.TenantID.Eq(tenantID)).Where(b.WithContext(ctx).Where(b.Name.Eq(name)).Or(b.Name.IsNull())).Find() // proved
}

func (s *Store) FieldOr(ctx context.Context, tenantID, name string) {
	b := s.q.Berth
	b.WithContext(ctx).Where(field.Or(b.TenantID.Eq(tenantID), b.Name.Eq(name))).Find() // want `on berths .*\(query\)`
}

func (s *Store) Discarded(ctx context.Context, tenantID, name string) {
	do := s.q.Berth.WithContext(ctx)
	do.Where(s.q.Berth.TenantID.Eq(tenantID))
	do.Find() // want `on berths .*\(query\)`
}

func (s *Store) Collected(ctx context.Context, tenantID, name string) {
	conds := []gen.Condition{s.q.Berth.TenantID.Eq(tenantID)}
	if name != "" {
		conds = append(conds, s.q.Berth.Name.Like(name))
	}
	s.q.Berth.WithContext(ctx).Where(conds...).FindByPage(0, 10) // proved
}

func (s *Store) Scoped(ctx context.Context, tenantID, name string) {
	own := func(d gen.Dao) gen.Dao { return d.Where(s.q.Berth.TenantID.Eq(tenantID)) }
	s.q.Berth.WithContext(ctx).Scopes(own).Find() // proved
}

func (s *Store) Subquery(ctx context.Context, tenantID, name string) {
	b := s.q.Berth
	own := b.WithContext(ctx).Select(b.ID).Where(b.TenantID.Eq(tenantID))
	b.WithContext(ctx).Where(b.Columns(b.ID).In(own)).Delete() // proved
}

func (s *Store) Joined(ctx context.Context, tenantID, name string) {
	b, h := s.q.Berth, s.q.Harbour
	h.WithContext(ctx).Join(b, b.HarbourID.EqCol(h.ID)).Find() // want `on berths .*\(query\)`
}

func (s *Store) JoinedOwn(ctx context.Context, tenantID, name string) {
	b, h := s.q.Berth.As("b"), s.q.Harbour
	h.WithContext(ctx).Join(b, b.HarbourID.EqCol(h.ID)).Where(b.TenantID.Eq(tenantID)).Find() // proved
}

func (s *Store) Preloaded(ctx context.Context, tenantID, name string) {
	s.q.Harbour.WithContext(ctx).Preload(s.q.Harbour.Berths).Find() // want `on berths .*\(query\)`
}

func (s *Store) PreloadedOwn(ctx context.Context, tenantID, name string) {
	s.q.Harbour.WithContext(ctx).Preload(s.q.Harbour.Berths.On(s.q.Berth.TenantID.Eq(tenantID))).Find() // proved
}

func (s *Store) Untagged(ctx context.Context, tenantID, name string) {
	s.q.Berth.WithContext(ctx).Create(&model.Berth{Name: name}) // want `on berths .*\(query\)`
}

func (s *Store) Tagged(ctx context.Context, tenantID, name string) {
	s.q.Berth.WithContext(ctx).CreateInBatches([]*model.Berth{{TenantID: tenantID, Name: name}}, 10) // proved
}

func (s *Store) TenantOmitted(ctx context.Context, tenantID, name string) {
	s.q.Berth.WithContext(ctx).Omit(s.q.Berth.TenantID).Create(&model.Berth{TenantID: tenantID}) // want `on berths .*\(query\)`
}

func (s *Store) Upsert(ctx context.Context, tenantID, name string) {
	onName := clause.OnConflict{Columns: []clause.Column{{Name: "name"}}, UpdateAll: true}
	s.q.Berth.WithContext(ctx).Clauses(onName).Create(&model.Berth{TenantID: tenantID, Name: name}) // want `on berths .*\(query\)`
}

func (s *Store) InTransaction(ctx context.Context, tenantID, name string) {
	s.q.Transaction(func(tx *query.Query) error {
		_, err := tx.Berth.WithContext(ctx).Where(tx.Berth.Name.Eq(name)).Delete() // want `on berths .*\(query\)`
		return err
	})
}

func (s *Store) Begun(ctx context.Context, tenantID, name string) {
	tx := s.q.Begin()
	tx.Berth.WithContext(ctx).Where(tx.Berth.TenantID.Eq(tenantID)).Update(tx.Berth.Name, name) // proved
}

func (s *Store) Promoted(ctx context.Context, tenantID, name string) {
	s.plain.Berth.Where(s.plain.Berth.Name.Eq(name)).UpdateSimple(s.plain.Berth.Name.Zero()) // want `on berths .*\(query\)`
}

func (s *Store) PromotedOwn(ctx context.Context, tenantID, name string) {
	s.plain.Berth.Where(s.plain.Berth.TenantID.Eq(tenantID)).Count() // proved
}

func (s *Store) PromotedOnTable(ctx context.Context, tenantID, name string) {
	s.plain.Berth.Count() // want `on berths .*\(query\)`
}

func (s *Store) Underlying(ctx context.Context, tenantID, name string) {
	s.q.Berth.WithContext(ctx).Where(s.q.Berth.TenantID.Eq(tenantID)).UnderlyingDB().Count(new(int64)) // proved
}
