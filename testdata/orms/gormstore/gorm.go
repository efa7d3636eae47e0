// Package gormstore has a leak and its correct twin for each trap of gorm.
package gormstore

import (
	"context"
	"database/sql"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"example.com/ormfixture/model"
)

type Store struct{ db *gorm.DB }

func within(id string) func(*gorm.DB) *gorm.DB {
	return func(db *gorm.DB) *gorm.DB { return db.Where("tenant_id = ?", id) }
}

func firstPage(db *gorm.DB) *gorm.DB { return db.Limit(10) }

func (s *Store) TopLevelOr(ctx context.Context, tenantID string) {
	s.db.Where("tenant_id = ?", tenantID).Or("vip").Find(&[]model.Guest{}) // want `query on guests .*\(query\)`
}

func (s *Store) LeadingOr(ctx context.Context, tenantID string) {
	s.db.Or("vip").Where("tenant_id = ?", tenantID).Find(&[]model.Guest{}) // want `query on guests .*\(query\)`
}

func (s *Store) TenantInEachOr(ctx context.Context, tenantID string) {
	s.db.Where("tenant_id = ? AND vip", tenantID).Or("tenant_id = ? AND name = ''", tenantID).Find(&[]model.Guest{}) // proved
}

func (s *Store) GroupedOr(ctx context.Context, tenantID string, name string) {
	s.db.Where("tenant_id = ?", tenantID).Where(s.db.Where("vip").Or("name = ?", name)).Find(&[]model.Guest{}) // proved
}

func (s *Store) OrBetweenSpaces(ctx context.Context, tenantID string, name string) {
	s.db.Where("tenant_id = ?", tenantID).Where("vip OR name = ?", name).Find(&[]model.Guest{}) // proved
}

func (s *Store) OrAfterNewline(ctx context.Context, tenantID string, name string) {
	s.db.Where("tenant_id = ?", tenantID).Where("vip\nOR name = ?", name).Find(&[]model.Guest{}) // want `query on guests .*\(query\)`
}

func (s *Store) Negated(ctx context.Context, tenantID string) {
	s.db.Not("tenant_id = ?", tenantID).Find(&[]model.Guest{}) // want `query on guests .*\(query\)`
}

func (s *Store) DiscardedOnHandle(ctx context.Context, tenantID string) {
	q := s.db.WithContext(ctx)
	q.Where("tenant_id = ?", tenantID)
	q.Find(&[]model.Guest{}) // want `query on guests .*\(query\)`
}

func (s *Store) DiscardedMidChain(ctx context.Context, tenantID string) {
	q := s.db.Model(&model.Guest{})
	q.Where("tenant_id = ?", tenantID)
	q.Count(new(int64)) // proved
}

func (s *Store) Scopes(ctx context.Context, tenantID string) {
	s.db.Scopes(firstPage, within(tenantID)).Unscoped().Find(&[]model.Guest{}) // proved
}

func (s *Store) ScopesRunLast(ctx context.Context, tenantID, name string, paged bool) {
	s.db.Scopes(within(tenantID)).Where("name = ?", name).Or("vip").Where("tenant_id = ?", tenantID).Find(&[]model.Guest{}) // want `query on guests .*\(query\)`
	q := s.db.Scopes(within(tenantID)).Where("name = ?", name)
	if paged {
		q = q.Scopes(firstPage)
	}
	q.Find(&[]model.Guest{}) // proved
}

func (s *Store) ScopesWithoutTenant(ctx context.Context, tenantID string) {
	s.db.Scopes(firstPage).Find(&[]model.Guest{}) // want `query on guests .*\(query\)`
}

func (s *Store) OptionalFilters(ctx context.Context, tenantID string, name, email string) {
	q := s.db.Model(&model.Guest{})
	if name != "" {
		q = q.Where("name = ?", name)
	}
	if email != "" {
		q = q.Where("email LIKE ?", email)
	}
	q.Where("tenant_id", tenantID).Order("name DESC").Find(&[]model.Guest{}) // proved
}

func (s *Store) OptionalTenant(ctx context.Context, tenantID string) {
	q := s.db.Model(&model.Guest{})
	if tenantID != "" {
		q = q.Where("tenant_id = ?", tenantID)
	}
	q.Find(&[]model.Guest{}) // want `query on guests .*\(alltenants\)`
}

func (s *Store) AssembledCondition(ctx context.Context, tenantID string, name string) {
	condition, args := "vip = ?", []any{true}
	if name != "" {
		condition, args = condition+" AND name = ?", append(args, name)
	}
	s.db.Where(condition+" AND tenant_id = ?", append(args, tenantID)...).Find(&[]model.Guest{}) // proved
}

func (s *Store) Map(ctx context.Context, tenantID string) {
	s.db.Where(map[string]any{"tenant_id": tenantID, "vip": true}).Find(&[]model.Guest{}) // proved
}

func (s *Store) StructDropsZero(ctx context.Context, tenantID string) {
	s.db.Where(&model.Guest{TenantID: tenantID}).Find(&[]model.Guest{}) // strict `query on guests .*\(alltenants\)`
}

func (s *Store) StructNamesField(ctx context.Context, tenantID string) {
	s.db.Where(&model.Guest{TenantID: tenantID}, "TenantID").Find(&[]model.Guest{}) // proved
}

func (s *Store) Named(ctx context.Context, tenantID string) {
	s.db.Where("tenant_id = @tenant", sql.Named("tenant", tenantID)).Find(&[]model.Guest{})      // proved
	s.db.Where("tenant_id = @tenant", map[string]any{"tenant": tenantID}).Find(&[]model.Guest{}) // proved
}

func (s *Store) Inline(ctx context.Context, tenantID string, ids []int64) {
	s.db.Find(&[]model.Guest{}, "id IN ? AND tenant_id = ?", ids, tenantID) // proved
}

func (s *Store) Clauses(ctx context.Context, tenantID string) {
	s.db.Clauses(clause.Locking{Strength: "UPDATE"}, clause.Eq{Column: "tenant_id", Value: tenantID}).Find(&[]model.Guest{}) // proved
	s.db.Where(clause.Or(clause.Eq{Column: "tenant_id", Value: tenantID}, clause.Expr{SQL: "vip"})).Find(&[]model.Guest{})   // want `query on guests .*\(query\)`
}

func (s *Store) TenantOnlyOnModel(ctx context.Context, tenantID string, id int64) {
	s.db.Model(&model.Guest{ID: id, TenantID: tenantID}).Update("vip", true) // want `update on guests .*\(query\)`
}

func (s *Store) TenantOnlyOnDeleted(ctx context.Context, tenantID string, id int64) {
	s.db.Delete(&model.Guest{ID: id, TenantID: tenantID}) // want `delete on guests .*\(query\)`
}

func (s *Store) Update(ctx context.Context, tenantID string, id int64) {
	s.db.Model(&model.Guest{ID: id}).Where("tenant_id = ?", tenantID).Updates(map[string]any{"vip": true}) // proved
}

func (s *Store) RawDropsWhere(ctx context.Context, tenantID string) {
	s.db.Where("tenant_id = ?", tenantID).Raw("SELECT name FROM guests").Scan(&[]string{}) // want `query on guests .*\(query\)`
}

func (s *Store) Raw(ctx context.Context, tenantID string) {
	s.db.Raw("SELECT name FROM guests WHERE tenant_id = ?", tenantID).Scan(&[]string{}) // proved
	s.db.Exec("DELETE FROM guests WHERE tenant_id = $1", tenantID)                      // proved
}

func (s *Store) NewSessionDropsWhere(ctx context.Context, tenantID string) {
	s.db.Where("tenant_id = ?", tenantID).Session(&gorm.Session{NewDB: true}).Find(&[]model.Guest{}) // want `query on guests .*\(query\)`
}

func (s *Store) SessionKeepsWhere(ctx context.Context, tenantID string) {
	s.db.Where("tenant_id = ?", tenantID).Session(&gorm.Session{}).Find(&[]model.Guest{}) // proved
}

func (s *Store) CreateIgnoresWhere(ctx context.Context, tenantID string) {
	s.db.Where("tenant_id = ?", tenantID).Create(&model.Guest{Name: "new"}) // want `insert on guests .*\(query\)`
}

func (s *Store) CreateWithChild(ctx context.Context, tenantID string) {
	guest := model.Guest{TenantID: tenantID}
	s.db.Create(&guest)                         // proved
	s.db.Create(&model.Stay{GuestID: guest.ID}) // proved
}

func (s *Store) CreateMany(ctx context.Context, tenantID string, names []string) {
	var guests []model.Guest
	for _, name := range names {
		guests = append(guests, model.Guest{TenantID: tenantID, Name: name})
	}
	s.db.CreateInBatches(guests, 100) // proved
}

func (s *Store) SaveUpserts(ctx context.Context, tenantID string, id int64) {
	s.db.Where("tenant_id = ?", tenantID).Save(&model.Guest{ID: id, TenantID: tenantID}) // want `upsert on guests .*\(query\)`
}

func (s *Store) SaveNew(ctx context.Context, tenantID string) {
	s.db.Save(&model.Guest{TenantID: tenantID}) // proved
}

func (s *Store) SaveLoaded(ctx context.Context, tenantID string, id int64) {
	var guest model.Guest
	if s.db.Where("tenant_id = ?", tenantID).First(&guest, id).Error != nil { // proved
		return
	}
	guest.VIP = true
	s.db.Save(&guest) // proved
}

func (s *Store) UpsertByID(ctx context.Context, tenantID string, id int64) {
	s.db.Clauses(clause.OnConflict{UpdateAll: true}).Create(&model.Guest{ID: id, TenantID: tenantID}) // want `upsert on guests .*\(query\)`
}

func (s *Store) UpsertWithinTenant(ctx context.Context, tenantID string, email string) {
	key := []clause.Column{{Name: "tenant_id"}, {Name: "email"}}
	s.db.Clauses(clause.OnConflict{Columns: key, UpdateAll: true}).Create(&model.Guest{TenantID: tenantID, Email: email}) // proved
}

func (s *Store) JoinOnForeignKey(ctx context.Context, tenantID string) {
	s.db.Table("stays AS s").Joins("JOIN guests g ON g.id = s.guest_id").Where("g.tenant_id = ?", tenantID).Find(&[]model.Stay{}) // proved
}

func (s *Store) JoinOnEmail(ctx context.Context, tenantID string) {
	s.db.Joins("JOIN reviews ON reviews.email = guests.email").Where("guests.tenant_id = ?", tenantID).Find(&[]model.Guest{}) // want `query on reviews .*\(query\)`
}

func (s *Store) JoinAssociation(ctx context.Context, tenantID string) {
	s.db.Joins("Guest").Where(`"Guest".tenant_id = ?`, tenantID).Find(&[]model.Stay{}) // proved
}

func (s *Store) Subquery(ctx context.Context, tenantID string) {
	own := s.db.Model(&model.Guest{}).Select("id").Where("tenant_id = ?", tenantID)
	s.db.Where("guest_id IN (?)", own).Find(&[]model.Stay{}) // proved
}

func (s *Store) UnscopedSubquery(ctx context.Context, tenantID string) {
	critics := s.db.Model(&model.Review{}).Select("email").Where("stars = 1")
	s.db.Where("tenant_id = ? AND email IN (?)", tenantID, critics).Find(&[]model.Guest{}) // want `query on reviews .*\(query\)`
}

func (s *Store) SharedTable(ctx context.Context, tenantID string) {
	s.db.Find(&[]model.Country{}) // exempt
}

func (s *Store) Transaction(ctx context.Context, tenantID string) {
	_ = s.db.Transaction(func(tx *gorm.DB) error {
		return tx.Where("vip").Delete(&model.Guest{}).Error // want `delete on guests .*\(query\)`
	})
}

func count(q *gorm.DB) { q.Count(new(int64)) }

func (s *Store) ThroughHelper(ctx context.Context, tenantID string) {
	count(s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID)) // proved
	count(s.db.Model(&model.Review{}))                                 // want `query on reviews .*\(query\)`
}

func ListOwnOn(db *gorm.DB, tenantID string) {
	db.Where("tenant_id = ?", tenantID).Find(&[]model.Guest{}) // proved
}

func (s *Store) CountThenFind(ctx context.Context, tenantID string) {
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Count(new(int64)).Limit(10).Find(&[]model.Guest{}) // strict `query on guests .*\(query\)`
}

func (s *Store) ManyOptional(ctx context.Context, tenantID string, f [16]string) {
	q := s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID)
	if f[0] != "" {
		q = q.Where("name <> ?", f[0])
	}
	if f[1] != "" {
		q = q.Where("name <> ?", f[1])
	}
	if f[2] != "" {
		q = q.Where("name <> ?", f[2])
	}
	if f[3] != "" {
		q = q.Where("name <> ?", f[3])
	}
	if f[4] != "" {
		q = q.Where("name <> ?", f[4])
	}
	if f[5] != "" {
		q = q.Where("name <> ?", f[5])
	}
	if f[6] != "" {
		q = q.Where("name <> ?", f[6])
	}
	if f[7] != "" {
		q = q.Where("name <> ?", f[7])
	}
	if f[8] != "" {
		q = q.Where("name <> ?", f[8])
	}
	if f[9] != "" {
		q = q.Where("name <> ?", f[9])
	}
	if f[10] != "" {
		q = q.Where("name <> ?", f[10])
	}
	if f[11] != "" {
		q = q.Where("name <> ?", f[11])
	}
	if f[12] != "" {
		q = q.Where("name <> ?", f[12])
	}
	if f[13] != "" {
		q = q.Where("name <> ?", f[13])
	}
	if f[14] != "" {
		q = q.Where("name <> ?", f[14])
	}
	if f[15] != "" {
		q = q.Where("name <> ?", f[15])
	}
	q.Find(&[]model.Guest{}) // proved
}

func (s *Store) Generic(ctx context.Context, tenantID string) {
	_, _ = gorm.G[model.Guest](s.db).Where("tenant_id = ?", tenantID).Find(ctx) // proved
	_ = gorm.G[model.Guest](s.db).Create(ctx, &model.Guest{TenantID: tenantID}) // proved
}

func (s *Store) GenericDiscarded(ctx context.Context, tenantID string) {
	q := gorm.G[model.Guest](s.db).Where("vip")
	q.Where("tenant_id = ?", tenantID)
	_, _ = q.Find(ctx) // want `query on guests .*\(query\)`
}

func (s *Store) UpdateTwice(ctx context.Context, tenantID string, vip bool) error {
	q := s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Update("name", "a").Update("email", "b")
	if vip {
		q = q.Update("vip", true)
	}
	return q.Error
}

func retry(attempt func(db *gorm.DB) error, db *gorm.DB) error { return attempt(db) }

func (s *Store) InCallback(ctx context.Context, tenantID string, db *gorm.DB) error {
	return retry(func(db *gorm.DB) error {
		return db.Find(&[]model.Review{}).Error // want `query on reviews .*\(query\)`
	}, db)
}
