// Package sqstore has a leak and its correct twin for each trap of squirrel.
package sqstore

import (
	"context"
	"database/sql"

	sq "github.com/Masterminds/squirrel"
	"github.com/jackc/pgx/v5/pgxpool"
)

var psql = sq.StatementBuilder.PlaceholderFormat(sq.Dollar)

type Store struct {
	db   *sql.DB
	pool *pgxpool.Pool
}

func (s *Store) Discarded(ctx context.Context, tenantID string) {
	q := psql.Select("name").From("guests")
	q.Where(sq.Eq{"tenant_id": tenantID})
	_, _ = q.RunWith(s.db).Query() // want `query on guests .*\(query\)`
}

func (s *Store) OrInString(ctx context.Context, tenantID string) {
	_, _ = psql.Select("name").From("guests").Where(sq.Eq{"tenant_id": tenantID}).Where("vip OR name = ''").RunWith(s.db).Query() // want `query on guests .*\(query\)`
}

func (s *Store) OrInExpr(ctx context.Context, tenantID string) {
	_, _ = psql.Select("name").From("guests").Where(sq.And{sq.Eq{"tenant_id": tenantID}, sq.Expr("vip OR name = ''")}).RunWith(s.db).Query() // want `query on guests .*\(query\)`
}

func (s *Store) OrValue(ctx context.Context, tenantID string) {
	_, _ = psql.Select("name").From("guests").Where("tenant_id = ?", tenantID).Where(sq.Or{sq.Eq{"vip": true}, sq.Eq{"name": ""}}).RunWith(s.db).Query() // proved
}

func (s *Store) TenantInEachOr(ctx context.Context, tenantID string) {
	either := sq.Or{sq.Eq{"tenant_id": tenantID, "vip": true}, sq.Eq{"tenant_id": tenantID, "name": ""}}
	_, _ = psql.Select("name").From("guests").Where(either).RunWith(s.db).Query() // proved
}

func (s *Store) NotEq(ctx context.Context, tenantID string) {
	_, _ = psql.Delete("guests").Where(sq.NotEq{"tenant_id": tenantID}).RunWith(s.db).Exec() // want `delete on guests .*\(query\)`
}

func (s *Store) OptionalEntry(ctx context.Context, tenantID string) {
	where := sq.Eq{"vip": true}
	if tenantID != "" {
		where["tenant_id"] = tenantID
	}
	_, _ = psql.Select("name").From("guests").Where(where).RunWith(s.db).Query() // want `query on guests .*\(alltenants\)`
}

func (s *Store) AppendedConditions(ctx context.Context, tenantID string, name string) {
	all := sq.And{sq.Eq{"tenant_id": tenantID}}
	if name != "" {
		all = append(all, sq.ILike{"name": name})
	}
	text, args, _ := psql.Select("name").From("guests").Where(all).ToSql()
	_, _ = s.pool.Query(ctx, text, args...) // proved
}

func (s *Store) ToSQLWithoutTenant(ctx context.Context, tenantID string) {
	text, args, _ := psql.Update("guests").Set("tenant_id", tenantID).Where(sq.Eq{"vip": true}).ToSql()
	_, _ = s.db.Exec(text, args...) // want `update on guests .*\(query\)`
}

func (s *Store) ConditionToSQL(ctx context.Context, tenantID string) {
	where, args, _ := sq.Eq{"tenant_id": tenantID}.ToSql()
	_, _ = s.db.Exec("DELETE FROM guests WHERE "+where, args...) // proved
}

func (s *Store) run(q sq.Sqlizer) {
	text, args, _ := q.ToSql()
	_, _ = s.db.Exec(text, args...)
}

func (s *Store) ThroughWrapper(ctx context.Context, tenantID string) {
	s.run(psql.Delete("guests").Where(sq.Eq{"tenant_id": tenantID})) // proved
	s.run(psql.Delete("reviews"))                                    // want `delete on reviews .*\(query\)`
}

func (s *Store) Insert(ctx context.Context, tenantID string) {
	_, _ = psql.Insert("guests").Columns("name", "tenant_id").Values("new", tenantID).Suffix("RETURNING id").RunWith(s.db).Exec() // proved
	_, _ = psql.Insert("guests").SetMap(map[string]any{"name": "new", "tenant_id": tenantID}).RunWith(s.db).Exec()                // proved
	_, _ = psql.Insert("reviews").Columns("stars").Values(5).RunWith(s.db).Exec()                                                 // want `insert on reviews .*\(query\)`
}

func (s *Store) Join(ctx context.Context, tenantID string) {
	_, _ = sq.Select("s.nights").From("stays s").Join("guests g ON g.id = s.guest_id").Where(sq.Eq{"g.tenant_id": tenantID}).RunWith(s.db).Query() // proved
}

func (s *Store) Subquery(ctx context.Context, tenantID string) {
	own := sq.Select("id").From("guests").Where(sq.Eq{"tenant_id": tenantID})
	_, _ = sq.Delete("stays").Where(sq.Expr("guest_id IN (?)", own)).RunWith(s.db).Exec() // proved
}
