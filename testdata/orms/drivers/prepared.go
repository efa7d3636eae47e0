package drivers

import (
	"context"
	"database/sql"
)

// Preparer and Queries have the shape that sqlc generates for prepared statements.
type Preparer interface {
	PrepareContext(context.Context, string) (*sql.Stmt, error)
}

type Queries struct {
	tx       *sql.Tx
	own, all *sql.Stmt
}

func Prepare(ctx context.Context, db Preparer) (q Queries, err error) {
	if q.own, err = db.PrepareContext(ctx, "DELETE FROM guests WHERE tenant_id = $1"); err != nil {
		return q, err
	}
	q.all, err = db.PrepareContext(ctx, "DELETE FROM reviews WHERE stars = $1")
	return q, err
}

func (q *Queries) WithTx(tx *sql.Tx) *Queries { return &Queries{tx: tx, own: q.own, all: q.all} }

func (q *Queries) exec(ctx context.Context, stmt *sql.Stmt, args ...any) (sql.Result, error) {
	if q.tx != nil {
		return q.tx.StmtContext(ctx, stmt).ExecContext(ctx, args...)
	}
	return stmt.ExecContext(ctx, args...)
}

func (q *Queries) DropOwn(ctx context.Context, tenantID string) {
	_, _ = q.exec(ctx, q.own, tenantID) // proved
}

func (q *Queries) DropAll(ctx context.Context, tenantID string) {
	_, _ = q.exec(ctx, q.all, 1) // want `reviews .*\(query\)`
}
