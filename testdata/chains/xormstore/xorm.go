// Package xormstore has a leak and its correct twin for each trap of xorm.
package xormstore

import (
	"context"

	"xorm.io/builder"
	"xorm.io/xorm"

	"example.com/chainfixture/model"
)

// Engine is a view of an engine or a session.
type Engine interface {
	Where(any, ...any) *xorm.Session
	Count(...any) (int64, error)
}

type Store struct {
	db   *xorm.Engine
	view Engine
}

func (s *Store) ByName(ctx context.Context, tenantID, name string) {
	s.db.Where("name = ?", name).Find(&[]model.Berth{}) // want `on berths .*\(query\)`
}

func (s *Store) OrInside(ctx context.Context, tenantID, name string) {
	s.db.Context(ctx).Where("tenant_id = ?", tenantID).And("name = ? OR name = ''", name).Limit(5).Find(&[]model.Berth{}) // proved
}

func (s *Store) OrAfter(ctx context.Context, tenantID, name string) {
	s.db.Where("tenant_id = ?", tenantID).Or("name = ?", name).Find(&[]model.Berth{}) // want `on berths .*\(query\)`
}

func (s *Store) OrBefore(ctx context.Context, tenantID, name string) {
	s.db.Where("name = ''").Or("name = ?", name).And("tenant_id = ?", tenantID).Find(&[]model.Berth{}) // proved
}

func (s *Store) Example(ctx context.Context, tenantID, name string) {
	s.db.Get(&model.Berth{TenantID: tenantID, Name: name})
}

func (s *Store) ExampleIgnored(ctx context.Context, tenantID, name string) {
	s.db.NoAutoCondition().Get(&model.Berth{TenantID: tenantID, Name: name}) // want `on berths .*\(query\)`
}

func (s *Store) UpdatedRowIsNoFilter(ctx context.Context, tenantID, name string) {
	s.db.Where("name = ?", name).Update(&model.Berth{TenantID: tenantID}) // want `on berths .*\(query\)`
}

func (s *Store) Session(ctx context.Context, tenantID, name string) {
	sess := s.db.NewSession()
	sess.In("tenant_id", tenantID)
	sess.Delete(&model.Berth{}) // proved
}

func (s *Store) SessionResets(ctx context.Context, tenantID, name string) {
	sess := s.db.NewSession()
	sess.Where("tenant_id = ?", tenantID).Count(&model.Berth{})
	sess.Find(&[]model.Berth{}) // want `on berths .*\(query\)`
}

func (s *Store) Builder(ctx context.Context, tenantID, name string) {
	cond := builder.NewCond().And(builder.Eq{"tenant_id": tenantID})
	if name != "" {
		cond = cond.And(builder.Like{"name", name})
	}
	s.db.Where(cond).Find(&[]model.Berth{}) // proved
}

func (s *Store) BuilderOr(ctx context.Context, tenantID, name string) {
	s.db.Where(builder.Eq{"tenant_id": tenantID}.Or(builder.Neq{"name": name})).Find(&[]model.Berth{}) // want `on berths .*\(query\)`
}

func (s *Store) Subquery(ctx context.Context, tenantID, name string) {
	own := builder.Select("id").From("berths").Where(builder.Eq{"tenant_id": tenantID})
	s.db.Table("boats").In("berth_id", own).Count() // proved
}

func (s *Store) Joined(ctx context.Context, tenantID, name string) {
	s.db.Table("boats").Alias("o").Join("INNER", "berths", "berths.id = o.berth_id").Where("berths.tenant_id = ?", tenantID).Count() // proved
}

func (s *Store) Raw(ctx context.Context, tenantID, name string) {
	s.db.Where("tenant_id = ?", tenantID).SQL("SELECT * FROM berths").Find(&[]model.Berth{}) // want `on berths .*\(query\)`
}

func (s *Store) Exec(ctx context.Context, tenantID, name string) {
	s.db.Exec("DELETE FROM berths WHERE tenant_id = ?", tenantID) // proved
}

func (s *Store) Untagged(ctx context.Context, tenantID, name string) {
	s.db.Omit("tenant_id").Insert(&model.Berth{TenantID: tenantID}) // want `on berths .*\(query\)`
}

func (s *Store) Tagged(ctx context.Context, tenantID, name string) {
	s.db.Insert(&model.Berth{TenantID: tenantID}) // proved
}

func (s *Store) View(ctx context.Context, tenantID, name string) {
	s.view.Count(&model.Berth{}) // want `on berths .*\(query\)`
}

func (s *Store) ViewOwn(ctx context.Context, tenantID, name string) {
	s.view.Where("tenant_id = ?", tenantID).Count(&model.Berth{}) // proved
}

func (s *Store) RenameNew(tenantID string) {
	berth := &model.Berth{TenantID: tenantID}
	if _, err := s.db.Insert(berth); err == nil {
		s.db.ID(berth.ID).Cols("name").Update(&model.Berth{Name: "new"}) // proved
	}
}
