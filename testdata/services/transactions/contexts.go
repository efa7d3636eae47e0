package transactions

import (
	"context"
	"database/sql"
	"net/http"
)

type txKey struct{}

func txOf(ctx context.Context) *sql.Tx { return ctx.Value(txKey{}).(*sql.Tx) }

func atomically(ctx context.Context, db *sql.DB, work func(context.Context) error) error {
	tx, _ := db.Begin()
	defer tx.Rollback()
	if err := work(context.WithValue(ctx, txKey{}, tx)); err != nil {
		return err
	}
	return tx.Commit()
}

func (c *Comments) clearDespiteContext(ctx context.Context, taskID string) {
	c.pool.ExecContext(ctx, `DELETE FROM comments WHERE task_id = $1`, taskID)
}

// The pool knows nothing of a transaction in the context that it is given.
func BesideContext(r *http.Request, db *sql.DB, c *Comments, tenantID string) error {
	id := r.PathValue("id")
	return atomically(r.Context(), db, func(ctx context.Context) error {
		c.clearDespiteContext(ctx, id) // want `\(ownership\)`
		return deleteOwnTask(txOf(ctx), tenantID, id)
	})
}
