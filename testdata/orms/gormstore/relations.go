package gormstore

import (
	"context"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"example.com/ormfixture/model"
)

func (s *Store) PreloadFromShared(ctx context.Context, tenantID, name string) {
	s.db.Preload("Reviews").Find(&[]model.Country{}) // want `on reviews .*\(query\)`
}

func (s *Store) PreloadEvery(ctx context.Context, tenantID, name string) {
	s.db.Preload(clause.Associations).Find(&[]model.Country{}) // want `on reviews .*\(query\)`
}

func (s *Store) PreloadWithCondition(ctx context.Context, tenantID, name string) {
	s.db.Preload("Reviews", "tenant_id = ?", tenantID).Find(&[]model.Country{}) // proved
}

func (s *Store) PreloadWithFunction(ctx context.Context, tenantID, name string) {
	s.db.Preload("Reviews", within(tenantID)).Find(&[]model.Country{}) // proved
}

func (s *Store) PreloadFromOwn(ctx context.Context, tenantID, name string) {
	s.db.Joins("JOIN guests ON guests.id = guest_id AND tenant_id = ?", tenantID).Preload("Guest").Find(&[]model.Stay{}) // proved
}

func (s *Store) GenericPreload(ctx context.Context, tenantID, name string) {
	gorm.G[model.Country](s.db).Preload("Reviews", func(b gorm.PreloadBuilder) error { b.Where("tenant_id = ?", tenantID); return nil }).Find(ctx) // proved
}

func (s *Store) AssociationFromShared(ctx context.Context, tenantID, name string) {
	s.db.Model(&model.Country{Code: name}).Association("Reviews").Find(&[]model.Review{}) // want `on reviews .*\(query\)`
}

func (s *Store) AssociationWithCondition(ctx context.Context, tenantID, name string) {
	s.db.Model(&model.Country{Code: name}).Where("tenant_id = ?", tenantID).Association("Reviews").Count() // proved
}

func (s *Store) DeleteWithAssociation(ctx context.Context, tenantID, name string) {
	s.db.Select("Reviews").Delete(&model.Country{Code: name}) // want `on reviews .*\(query\)`
}
