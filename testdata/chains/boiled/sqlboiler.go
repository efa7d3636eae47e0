// Package boiled has a leak and its correct twin for each trap of sqlboiler.
package boiled

import (
	"context"
	"database/sql"

	"github.com/aarondl/sqlboiler/v4/boil"
	"github.com/aarondl/sqlboiler/v4/queries"
	"github.com/aarondl/sqlboiler/v4/queries/qm"

	"example.com/chainfixture/boiled/models"
)

type Store struct{ db *sql.DB }

func (s *Store) ByName(ctx context.Context, tenantID, name string) {
	models.Berths(models.BerthWhere.Name.EQ(name)).One(ctx, s.db) // want `on berths .*\(query\)`
}

func (s *Store) ByTenant(ctx context.Context, tenantID, name string) {
	models.Berths(models.BerthWhere.TenantID.EQ(tenantID), qm.Where("name = ? OR name = ''", name), qm.Limit(1)).DeleteAllG(ctx) // proved
}

func (s *Store) Negated(ctx context.Context, tenantID, name string) {
	models.Berths(models.BerthWhere.TenantID.NEQ(tenantID)).One(ctx, s.db) // want `on berths .*\(query\)`
}

func (s *Store) TopLevelOr(ctx context.Context, tenantID, name string) {
	models.Berths(qm.Where("tenant_id = ?", tenantID), qm.Or2(models.BerthWhere.Name.EQ(name))).One(ctx, s.db) // want `on berths .*\(query\)`
}

func (s *Store) GroupedOr(ctx context.Context, tenantID, name string) {
	models.Berths(qm.Where("tenant_id = ?", tenantID), qm.Expr(qm.Where("name = ''"), qm.Or("name = ?", name))).One(ctx, s.db) // proved
}

func (s *Store) GroupDropsBrackets(ctx context.Context, tenantID, name string) {
	models.Berths(qm.Expr(qm.Where("tenant_id = ?", tenantID)), qm.Where("name = ? OR name = ''", name)).One(ctx, s.db) // want `on berths .*\(query\)`
}

func (s *Store) Loaded(ctx context.Context, tenantID, name string) {
	models.Harbours(qm.Load("Berths")).One(ctx, s.db) // want `on berths .*\(query\)`
}

func (s *Store) LoadedOwn(ctx context.Context, tenantID, name string) {
	models.Harbours(qm.Load("Berths", models.BerthWhere.TenantID.EQ(tenantID))).One(ctx, s.db) // proved
}

func (s *Store) ByID(ctx context.Context, tenantID, name string) {
	models.FindBerth(ctx, s.db, 7) // strict `.`
}

func (s *Store) Untagged(ctx context.Context, tenantID, name string) {
	(&models.Berth{Name: name}).Insert(ctx, s.db, boil.Infer()) // want `on berths .*\(query\)`
}

func (s *Store) Tagged(ctx context.Context, tenantID, name string) {
	(&models.Berth{TenantID: tenantID}).Insert(ctx, s.db, boil.Infer()) // proved
}

func (s *Store) RowsTenantIsNoFilter(ctx context.Context, tenantID, name string) {
	(&models.Berth{ID: 7, TenantID: tenantID}).Delete(ctx, s.db) // strict `.`
}

func (s *Store) Raw(ctx context.Context, tenantID, name string) {
	queries.Raw("SELECT * FROM berths WHERE name = $1", name).Bind(ctx, s.db, &models.Berth{}) // want `on berths .*\(query\)`
}
