// Package bunstore has a leak and its correct twin for each trap of bun.
package bunstore

import (
	"context"

	"github.com/uptrace/bun"

	"example.com/ormfixture/model"
)

type Store struct{ db bun.IDB }

func within(id string) func(*bun.SelectQuery) *bun.SelectQuery {
	return func(q *bun.SelectQuery) *bun.SelectQuery { return q.Where("?TableAlias.tenant_id = ?", id) }
}

func (s *Store) TopLevelOr(ctx context.Context, tenantID string) {
	_ = s.db.NewSelect().Model(&[]model.Guest{}).Where("tenant_id = ?", tenantID).WhereOr("vip").Scan(ctx) // want `query on guests .*\(query\)`
}

func (s *Store) GroupUnderAnd(ctx context.Context, tenantID string) {
	_ = s.db.NewSelect().Model(&[]model.Guest{}).Where("g.tenant_id = ?", tenantID).
		WhereGroup(" AND ", func(q *bun.SelectQuery) *bun.SelectQuery { return q.WhereOr("vip").WhereOr("name = ''") }).
		Scan(ctx) // proved
}

func (s *Store) GroupUnderOr(ctx context.Context, tenantID string) {
	_ = s.db.NewSelect().Model(&[]model.Guest{}).Where("g.tenant_id = ?", tenantID).
		WhereGroup(" OR ", func(q *bun.SelectQuery) *bun.SelectQuery { return q.Where("vip") }).
		Scan(ctx) // want `query on guests .*\(query\)`
}

func (s *Store) FirstSeparatorIsDropped(ctx context.Context, tenantID string) {
	_, _ = s.db.NewSelect().Model((*model.Guest)(nil)).WhereOr("tenant_id = ?", tenantID).Count(ctx) // proved
}

func (s *Store) DiscardedAndBracketed(ctx context.Context, tenantID string) {
	q := s.db.NewSelect().Model(&[]model.Guest{})
	q.Where("tenant_id = ?", tenantID)
	q.Where("vip OR name = ''")
	_ = q.Scan(ctx) // proved
}

func (s *Store) Apply(ctx context.Context, tenantID string) {
	_ = s.db.NewSelect().Model(&[]model.Guest{}).Apply(within(tenantID)).Scan(ctx) // proved
}

func (s *Store) Placeholders(ctx context.Context, tenantID string, ids []int64) {
	_ = s.db.NewSelect().Model(&[]model.Guest{}).Where("id IN (?) AND ? = ?", bun.List(ids), bun.Ident("tenant_id"), tenantID).Scan(ctx) // proved
	_ = s.db.NewSelect().Model(&[]model.Guest{}).Where("tenant_id = ?1 AND vip = ?0", true, tenantID).Scan(ctx)                          // proved
	_ = s.db.NewSelect().Model(&model.Guest{TenantID: tenantID}).Where("tenant_id = ?tenant_id").Scan(ctx)                               // proved
}

func (s *Store) BareKey(ctx context.Context, tenantID string, id int64) {
	_, _ = s.db.NewUpdate().Model(&model.Guest{ID: id, TenantID: tenantID}).WherePK().Exec(ctx) // want `update on guests .*\(query\)`
}

func (s *Store) KeyWithTenant(ctx context.Context, tenantID string, id int64) {
	_, _ = s.db.NewUpdate().Model(&model.Guest{ID: id, TenantID: tenantID}).WherePK("id", "tenant_id").Exec(ctx) // proved
}

func (s *Store) KeyOfLoadedRow(ctx context.Context, tenantID string, email string) {
	guest := new(model.Guest)
	if s.db.NewSelect().Model(guest).Where("tenant_id = ? AND email = ?", tenantID, email).Scan(ctx) != nil { // proved
		return
	}
	_, _ = s.db.NewDelete().Model(guest).WherePK().Exec(ctx) // proved
}

func (s *Store) Insert(ctx context.Context, tenantID string) {
	_, _ = s.db.NewInsert().Model(&model.Guest{TenantID: tenantID}).Exec(ctx)                 // proved
	_, _ = s.db.NewInsert().Model(&model.Guest{}).Value("tenant_id", "?", tenantID).Exec(ctx) // proved
	_, _ = s.db.NewInsert().Model(&model.Review{Stars: 5}).Exec(ctx)                          // want `insert on reviews .*\(query\)`
}

func (s *Store) UpsertByID(ctx context.Context, tenantID string, id int64) {
	_, _ = s.db.NewInsert().Model(&model.Guest{ID: id, TenantID: tenantID}).On("CONFLICT (id) DO UPDATE").Set("vip = true").Exec(ctx) // want `upsert on guests .*\(query\)`
}

func (s *Store) GuardedUpsert(ctx context.Context, tenantID string, id int64) {
	_, _ = s.db.NewInsert().Model(&model.Guest{ID: id, TenantID: tenantID}).
		On("CONFLICT (id) DO UPDATE").Set("vip = true").Where("g.tenant_id = ?", tenantID).Exec(ctx) // proved
}

func (s *Store) Join(ctx context.Context, tenantID string) {
	_ = s.db.NewSelect().Model(&[]model.Stay{}).Join("JOIN guests").JoinOn("guests.id = stay.guest_id").JoinOn("guests.tenant_id = ?", tenantID).Scan(ctx) // proved
}

func (s *Store) Relation(ctx context.Context, tenantID string) {
	_ = s.db.NewSelect().Model(&[]model.Stay{}).Relation("Guest").Where("guest.tenant_id = ?", tenantID).Scan(ctx) // proved
}

func (s *Store) Subquery(ctx context.Context, tenantID string) {
	own := s.db.NewSelect().Table("guests").Column("id").Where("tenant_id = ?", tenantID)
	_, _ = s.db.NewDelete().Model((*model.Stay)(nil)).Where("guest_id IN (?)", own).Exec(ctx) // proved
}

func (s *Store) UnionArm(ctx context.Context, tenantID string) {
	all := s.db.NewSelect().Table("reviews").Column("email")
	_ = s.db.NewSelect().Table("guests").Column("email").Where("tenant_id = ?", tenantID).Union(all).Scan(ctx, &[]string{}) // want `query on reviews .*\(query\)`
}

func (s *Store) With(ctx context.Context, tenantID string) {
	own := s.db.NewSelect().Model((*model.Guest)(nil)).Where("tenant_id = ?", tenantID)
	_ = s.db.NewSelect().With("own", own).Table("own").Scan(ctx, &[]model.Guest{}) // proved
}

func (s *Store) Raw(ctx context.Context, tenantID string) {
	_ = s.db.NewRaw("SELECT name FROM ? WHERE tenant_id = ?", bun.Ident("guests"), tenantID).Scan(ctx, &[]string{}) // proved
	_, _ = s.db.ExecContext(ctx, "DELETE FROM guests WHERE vip = ?", false)                                         // want `delete on guests .*\(query\)`
}
