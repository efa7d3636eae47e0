package bunstore

import (
	"context"

	"example.com/ormfixture/model"
)

func (s *Store) RelationFromShared(ctx context.Context, tenantID, name string) {
	_ = s.db.NewSelect().Model(&[]model.Country{}).Relation("Reviews").Scan(ctx) // want `on reviews .*\(query\)`
}

func (s *Store) RelationWithCondition(ctx context.Context, tenantID, name string) {
	_ = s.db.NewSelect().Model(&[]model.Country{}).Relation("Reviews", within(tenantID)).Scan(ctx) // proved
}

func (s *Store) TenantExcluded(ctx context.Context, tenantID, name string) {
	_, _ = s.db.NewInsert().Model(&model.Guest{TenantID: tenantID}).ExcludeColumn("tenant_id").Exec(ctx) // want `on guests .*\(query\)`
}

func (s *Store) TenantNotAmongColumns(ctx context.Context, tenantID, name string) {
	_, _ = s.db.NewInsert().Model(&model.Guest{TenantID: tenantID}).Column("name").Exec(ctx) // want `on guests .*\(query\)`
}
