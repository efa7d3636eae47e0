// Package store relies on hooks, which cover only the calls that they run for.
package store

import (
	"context"

	"github.com/uptrace/bun"
	"gorm.io/gorm"
)

type tenantKey struct{}

type Kite struct {
	ID       int64 `gorm:"primaryKey"`
	TenantID string
	Name     string
}

func (k *Kite) BeforeCreate(tx *gorm.DB) error {
	k.TenantID, _ = tx.Statement.Context.Value(tenantKey{}).(string)
	return nil
}

type Tail struct {
	ID     int64 `gorm:"primaryKey"`
	KiteID int64
}

type Spool struct {
	ID       int64 `bun:",pk"`
	TenantID string
}

func (*Spool) BeforeSelect(ctx context.Context, q *bun.SelectQuery) error {
	q.Where("tenant_id = ?", ctx.Value(tenantKey{}))
	return nil
}

func Register(db *gorm.DB) error {
	return db.Callback().Query().Before("gorm:query").Register("restrict", func(tx *gorm.DB) {
		tx.Where("tenant_id = ?", tx.Statement.Context.Value(tenantKey{}))
	})
}

type Store struct {
	gorm *gorm.DB
	bun  *bun.DB
}

func (s *Store) Find(ctx context.Context, tenantID, name string) {
	s.gorm.Where("name = ?", name).Find(&[]Kite{}) // exempt
}

func (s *Store) Count(ctx context.Context, tenantID, name string) {
	s.gorm.Model(&Kite{}).Count(new(int64)) // exempt
}

func (s *Store) Joined(ctx context.Context, tenantID, name string) {
	s.gorm.Joins("JOIN tails ON tails.kite_id = kites.id").Find(&[]Kite{}) // exempt
}

func (s *Store) Create(ctx context.Context, tenantID, name string) {
	s.gorm.Create(&Kite{Name: name}) // exempt
}

func (s *Store) Or(ctx context.Context, tenantID, name string) {
	s.gorm.Where("name = ?", name).Or("name IS NULL").Find(&[]Kite{}) // want `on kites .*\(query\)`
}

func (s *Store) Scan(ctx context.Context, tenantID, name string) {
	s.gorm.Model(&Kite{}).Scan(&[]Kite{}) // want `on kites .*\(query\)`
}

func (s *Store) Raw(ctx context.Context, tenantID, name string) {
	s.gorm.Raw("SELECT * FROM kites").Find(&[]Kite{}) // want `on kites .*\(query\)`
}

func (s *Store) Update(ctx context.Context, tenantID, name string) {
	s.gorm.Model(&Kite{}).Where("name = ?", name).Update("name", "") // want `on kites .*\(query\)`
}

func (s *Store) Delete(ctx context.Context, tenantID, name string) {
	s.gorm.Where("name = ?", name).Delete(&Kite{}) // want `on kites .*\(query\)`
}

func (s *Store) OtherLibrary(ctx context.Context, tenantID, name string) {
	s.bun.NewSelect().Model(&[]Kite{}).Scan(ctx) // want `on kites .*\(query\)`
}

func (s *Store) Select(ctx context.Context, tenantID, name string) {
	s.bun.NewSelect().Model(&[]Spool{}).Scan(ctx) // exempt
}

func (s *Store) SelectCount(ctx context.Context, tenantID, name string) {
	s.bun.NewSelect().Model(&[]Spool{}).Count(ctx) // want `on spools .*\(query\)`
}

func (s *Store) SelectWithoutModel(ctx context.Context, tenantID, name string) {
	s.bun.NewSelect().Table("spools").Scan(ctx, new([]int64)) // want `on spools .*\(query\)`
}

func (s *Store) DeleteSpool(ctx context.Context, tenantID, name string) {
	s.bun.NewDelete().Model(&Spool{}).Where("TRUE").Exec(ctx) // want `on spools .*\(query\)`
}
