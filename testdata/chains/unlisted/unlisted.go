// Package unlisted calls what the catalogue has no entries for.
package unlisted

import (
	"context"

	"github.com/gobuffalo/pop/v6"
	"github.com/upper/db/v4"
	"xorm.io/xorm/core"
	"xorm.io/xorm/log"

	"example.com/chainfixture/model"
)

type Store struct {
	db    *core.DB
	log   log.Logger
	upper db.Session
	pop   *pop.Connection
}

func (s *Store) HandedSQL(ctx context.Context, tenantID, name string) {
	s.db.ExecContext(ctx, "DELETE FROM berths WHERE name = ?", name) // want `on berths .*\(query\)`
}

func (s *Store) HandedSQLOwn(ctx context.Context, tenantID, name string) {
	s.db.ExecContext(ctx, "DELETE FROM berths "+"WHERE tenant_id = ?", tenantID) // proved
}

func (s *Store) BoundElsewhere(ctx context.Context, tenantID, name string) {
	s.db.ExecMap("DELETE FROM berths WHERE tenant_id = ?", &map[string]any{"tenant": tenantID}) // strict `.`
}

func (s *Store) OnlyLogged(ctx context.Context, tenantID, name string) {
	s.log.Infof("DELETE FROM berths") // quiet
}

func (s *Store) Prose(ctx context.Context, tenantID, name string) {
	s.db.ExecMap("Select a berth from the list", nil) // quiet
}

func (s *Store) KnownByName(ctx context.Context, tenantID, name string) {
	s.upper.SQL().SelectFrom("berths").All(&[]model.Berth{}) // strict `.`
}

func (s *Store) Housekeeping(ctx context.Context, tenantID, name string) {
	s.upper.Ping() // quiet
}

func (s *Store) UnlistedMethod(ctx context.Context, tenantID, name string) {
	s.pop.Load(&model.Harbour{}, "Berths") // strict `.`
}
