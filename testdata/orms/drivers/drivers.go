// Package drivers hands SQL text to database/sql, sqlx and pgx.
package drivers

import (
	"context"
	"database/sql"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jmoiron/sqlx"

	"example.com/ormfixture/model"
)

type Store struct {
	db   *sql.DB
	x    *sqlx.DB
	pool *pgxpool.Pool
}

func (s *Store) Prepared(ctx context.Context, tenantID string) {
	own, _ := s.db.PrepareContext(ctx, "DELETE FROM guests WHERE tenant_id = $1")
	_, _ = own.ExecContext(ctx, tenantID) // proved
	all, _ := s.db.PrepareContext(ctx, "DELETE FROM reviews WHERE stars = $1")
	_, _ = all.ExecContext(ctx, 1) // want `delete on reviews .*\(query\)`
}

func (s *Store) NamedArg(ctx context.Context, tenantID string) {
	_, _ = s.db.Exec("DELETE FROM guests WHERE tenant_id = @tenant", sql.Named("tenant", tenantID)) // proved
}

func (s *Store) NamedStruct(ctx context.Context, tenantID string, id int64) {
	guest := model.Guest{ID: id, TenantID: tenantID}
	_, _ = s.x.NamedExec("UPDATE guests SET name = :name::text WHERE id = :id AND tenant_id = :tenant_id", guest) // proved
}

func (s *Store) NamedStructUnused(ctx context.Context, tenantID string, id int64) {
	_, _ = s.x.NamedExec("UPDATE guests SET name = :name WHERE id = :id", model.Guest{ID: id, TenantID: tenantID}) // want `update on guests .*\(query\)`
}

func (s *Store) PreparedNamed(ctx context.Context, tenantID string) {
	statement, _ := s.x.PrepareNamed("SELECT * FROM guests WHERE tenant_id = :tenant")
	_ = statement.Select(&[]model.Guest{}, map[string]any{"tenant": tenantID}) // proved
}

func (s *Store) PreparedThroughEmbedded(ctx context.Context, tenantID string) {
	statement, _ := s.x.Preparex("DELETE FROM guests WHERE tenant_id = $1")
	_, _ = statement.Exec(tenantID) // proved
}

func (s *Store) NamedThenIn(ctx context.Context, tenantID string, ids []int64) {
	text, args, _ := sqlx.Named("SELECT * FROM guests WHERE id IN (:ids) AND tenant_id = :tenant", map[string]any{"ids": ids, "tenant": tenantID})
	text, args, _ = sqlx.In(text, args...)
	_ = s.x.Select(&[]model.Guest{}, s.x.Rebind(text), args...) // proved
}

func (s *Store) In(ctx context.Context, tenantID string, names []string) {
	text, args, _ := sqlx.In("SELECT * FROM guests WHERE name IN (?) AND tenant_id = ?", names, tenantID)
	_ = sqlx.Select(s.x, &[]model.Guest{}, s.x.Rebind(text), args...) // proved
}

func (s *Store) InWithoutTenant(ctx context.Context, tenantID string, names []string) {
	text, args, _ := sqlx.In("SELECT * FROM guests WHERE name IN (?)", names)
	_ = s.x.Select(&[]model.Guest{}, s.x.Rebind(text), args...) // want `query on guests .*\(query\)`
}

func (s *Store) NamedArgs(ctx context.Context, tenantID string) {
	_, _ = s.pool.Exec(ctx, "DELETE FROM guests WHERE tenant_id = @tenant", pgx.NamedArgs{"tenant": tenantID})         // proved
	_, _ = s.pool.Exec(ctx, "DELETE FROM reviews WHERE stars = @stars", pgx.NamedArgs{"tenant": tenantID, "stars": 1}) // want `delete on reviews .*\(query\)`
}

func (s *Store) Batch(ctx context.Context, tenantID string) {
	batch := new(pgx.Batch)
	batch.Queue("DELETE FROM guests WHERE tenant_id = $1", tenantID) // proved
	batch.Queue("DELETE FROM reviews")                               // want `delete on reviews .*\(query\)`
	_ = s.pool.SendBatch(ctx, batch).Close()
}

func (s *Store) Copy(ctx context.Context, tenantID string, names []string) {
	rows := pgx.CopyFromSlice(len(names), func(i int) ([]any, error) { return []any{names[i], tenantID}, nil })
	_, _ = s.pool.CopyFrom(ctx, pgx.Identifier{"public", "guests"}, []string{"name", "tenant_id"}, rows) // proved
}

func (s *Store) CopyWithoutTenant(ctx context.Context, tenantID string) {
	_, _ = s.pool.CopyFrom(ctx, pgx.Identifier{"reviews"}, []string{"stars"}, pgx.CopyFromRows([][]any{{5}})) // want `insert on reviews .*\(query\)`
}

func (s *Store) ScannedID(ctx context.Context, tenantID string, email string) {
	var id int64
	if s.pool.QueryRow(ctx, "SELECT id FROM guests WHERE tenant_id = $1 AND email = $2", tenantID, email).Scan(&id) == nil { // proved
		_, _ = s.pool.Exec(ctx, "DELETE FROM stays WHERE guest_id = $1", id) // proved
	}
}
