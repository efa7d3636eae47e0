// Package sqlbstore has a leak and its correct twin for each trap of go-sqlbuilder.
package sqlbstore

import (
	"context"
	"database/sql"

	"github.com/huandu/go-sqlbuilder"
)

type Store struct{ db *sql.DB }

func (s *Store) ByName(ctx context.Context, tenantID, name string) {
	b := sqlbuilder.Select("id").From("berths")
	b.Where(b.Equal("name", name))
	text, args := b.Build()
	s.db.ExecContext(ctx, text, args...) // want `on berths .*\(query\)`
}

func (s *Store) GroupedOr(ctx context.Context, tenantID, name string) {
	b := sqlbuilder.NewSelectBuilder()
	b.Select("id").From("berths").Where(b.Equal("tenant_id", tenantID))
	if name != "" {
		b.Where(b.Or(b.Like("name", name), b.IsNull("name")))
	}
	text, args := b.Build()
	s.db.ExecContext(ctx, text, args...) // proved
}

func (s *Store) BareOr(ctx context.Context, tenantID, name string) {
	b := sqlbuilder.DeleteFrom("berths")
	b.Where(b.Equal("tenant_id", tenantID), "name = '' OR name IS NULL")
	text, args := b.Build()
	s.db.ExecContext(ctx, text, args...) // want `on berths .*\(query\)`
}

func (s *Store) Placeholder(ctx context.Context, tenantID, name string) {
	b := sqlbuilder.Update("berths")
	b.Set(b.Assign("name", name)).Where("tenant_id = " + b.Var(tenantID))
	text, args := b.Build()
	s.db.ExecContext(ctx, text, args...) // proved
}

func (s *Store) Untagged(ctx context.Context, tenantID, name string) {
	b := sqlbuilder.InsertInto("berths").Cols("name").Values(name)
	text, args := b.Build()
	s.db.ExecContext(ctx, text, args...) // want `on berths .*\(query\)`
}

func (s *Store) Tagged(ctx context.Context, tenantID, name string) {
	b := sqlbuilder.InsertInto("berths").Cols("name", "tenant_id").Values(name, tenantID)
	text, args := b.Build()
	s.db.ExecContext(ctx, text, args...) // proved
}
