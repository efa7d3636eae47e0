// Package gormv1 shows where the first gorm differs from today's.
package gormv1

import (
	"context"

	"github.com/jinzhu/gorm"

	"example.com/ormfixture/model"
)

type Store struct{ db *gorm.DB }

func (s *Store) EachConditionIsBracketed(ctx context.Context, tenantID string, name string) {
	s.db.Where("tenant_id = ?", tenantID).Where("vip\nOR name = ?", name).Find(&[]model.Guest{}) // proved
}

func (s *Store) EachCallCopies(ctx context.Context, tenantID string) {
	q := s.db.Model(&model.Guest{})
	q.Where("tenant_id = ?", tenantID)
	q.Count(new(int)) // want `query on guests .*\(query\)`
}

func (s *Store) Subquery(ctx context.Context, tenantID string) {
	own := s.db.Table("guests").Select("id").Where("tenant_id = ?", tenantID).SubQuery()
	s.db.Where("guest_id IN ?", own).Find(&[]model.Stay{}) // proved
}
