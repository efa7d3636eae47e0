package gormstore

import (
	"context"

	"gorm.io/gorm"

	"example.com/ormfixture/model"
)

type tenantKey struct{}

func (s *Store) scopedIfKnown(ctx context.Context) *gorm.DB {
	if tenantID, _ := ctx.Value(tenantKey{}).(string); tenantID != "" {
		return s.db.Where("tenant_id = ?", tenantID)
	}
	return s.db
}

// One edit of the helper mends both statements, so they share a finding.
func (s *Store) GuestsIfKnown(ctx context.Context) (guests []model.Guest) {
	s.scopedIfKnown(ctx).Find(&guests) // want `\(alltenants\)`
	return guests
}

func (s *Store) ReviewsIfKnown(ctx context.Context) (reviews []model.Review) {
	s.scopedIfKnown(ctx).Find(&reviews)
	return reviews
}

func (s *Store) alwaysScoped(ctx context.Context) *gorm.DB {
	tenantID, _ := ctx.Value(tenantKey{}).(string)
	return s.db.Where("tenant_id = ?", tenantID)
}

func (s *Store) GuestsOfContext(ctx context.Context) (guests []model.Guest) {
	s.alwaysScoped(ctx).Find(&guests) // proved
	return guests
}
