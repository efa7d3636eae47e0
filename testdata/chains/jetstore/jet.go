// Package jetstore has a leak and its correct twin for each trap of jet.
package jetstore

import (
	"context"
	"database/sql"

	. "github.com/go-jet/jet/v2/postgres"

	. "example.com/chainfixture/jetstore/table"
)

type Store struct{ db *sql.DB }

func (s *Store) ByName(ctx context.Context, tenantID, name string) {
	SELECT(Berths.ID).FROM(Berths).WHERE(Berths.Name.EQ(String(name))).Query(s.db, new([]int64)) // want `on berths .*\(query\)`
}

func (s *Store) ByTenant(ctx context.Context, tenantID, name string) {
	Berths.DELETE().WHERE(Berths.TenantID.EQ(String(tenantID)).AND(Berths.Name.IS_NULL())).ExecContext(ctx, s.db) // proved
}

func (s *Store) Or(ctx context.Context, tenantID, name string) {
	Berths.DELETE().WHERE(Berths.TenantID.EQ(String(tenantID)).OR(Berths.Name.IS_NULL())).Exec(s.db) // want `on berths .*\(query\)`
}

func (s *Store) Joined(ctx context.Context, tenantID, name string) {
	both := Boats.INNER_JOIN(Berths, Berths.ID.EQ(Boats.BerthID))
	SELECT(Berths.ID).FROM(both).WHERE(Berths.TenantID.EQ(String(tenantID))).Query(s.db, new([]int64)) // proved
}

func (s *Store) Untagged(ctx context.Context, tenantID, name string) {
	Berths.INSERT(Berths.Name).VALUES(name).Exec(s.db) // want `on berths .*\(query\)`
}

func (s *Store) Tagged(ctx context.Context, tenantID, name string) {
	Berths.INSERT(Berths.Name, Berths.TenantID).VALUES(name, tenantID).Exec(s.db) // proved
}
