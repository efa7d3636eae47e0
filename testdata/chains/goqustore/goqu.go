// Package goqustore has a leak and its correct twin for each trap of goqu.
package goqustore

import (
	"context"
	"database/sql"

	"github.com/doug-martin/goqu/v9"

	"example.com/chainfixture/model"
)

type Store struct {
	db  *goqu.Database
	sql *sql.DB
}

func (s *Store) ByName(ctx context.Context, tenantID, name string) {
	s.db.From("berths").Where(goqu.Ex{"name": name}).ScanStructs(&[]model.Berth{}) // want `on berths .*\(query\)`
}

func (s *Store) ByTenant(ctx context.Context, tenantID, name string) {
	s.db.From("berths").Where(goqu.Ex{"tenant_id": tenantID}, goqu.C("name").Gt(name)).Limit(5).CountContext(ctx) // proved
}

func (s *Store) Operator(ctx context.Context, tenantID, name string) {
	s.db.From("berths").Where(goqu.Ex{"tenant_id": goqu.Op{"neq": tenantID}}).Count() // want `on berths .*\(query\)`
}

func (s *Store) ExOr(ctx context.Context, tenantID, name string) {
	s.db.From("berths").Where(goqu.ExOr{"tenant_id": tenantID, "name": name}).Count() // want `on berths .*\(query\)`
}

func (s *Store) Discarded(ctx context.Context, tenantID, name string) {
	ds := s.db.From("berths")
	ds.Where(goqu.C("tenant_id").Eq(tenantID))
	ds.Count() // want `on berths .*\(query\)`
}

func (s *Store) Joined(ctx context.Context, tenantID, name string) {
	on := goqu.On(goqu.I("b.id").Eq(goqu.I("boats.berth_id")))
	s.db.From("boats").Join(goqu.T("berths").As("b"), on).Where(goqu.T("b").Col("tenant_id").Eq(tenantID)).Count() // proved
}

func (s *Store) Text(ctx context.Context, tenantID, name string) {
	text, args, _ := goqu.Dialect("postgres").Delete("berths").Where(goqu.L("name = ?", name)).ToSQL()
	s.sql.Exec(text, args...) // want `on berths .*\(query\)`
}

func (s *Store) TextOwn(ctx context.Context, tenantID, name string) {
	text, args, _ := goqu.Update("berths").Set(goqu.Record{"name": name}).Where(goqu.C("tenant_id").In(tenantID)).ToSQL()
	s.sql.Exec(text, args...) // proved
}

func (s *Store) Untagged(ctx context.Context, tenantID, name string) {
	s.db.Insert("berths").Cols("name").Vals([]any{name}).Executor().Exec() // want `on berths .*\(query\)`
}

func (s *Store) Tagged(ctx context.Context, tenantID, name string) {
	s.db.Insert("berths").Rows(goqu.Record{"tenant_id": tenantID}).OnConflict(goqu.DoNothing()).Executor().Exec() // proved
}

func (s *Store) Upsert(ctx context.Context, tenantID, name string) {
	row := goqu.Record{"tenant_id": tenantID, "name": name}
	s.db.Insert("berths").Rows(row).OnConflict(goqu.DoUpdate("name", row)).Executor().Exec() // want `on berths .*\(query\)`
}
