package transactions

import (
	"context"
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

func joining(ctx context.Context, db *sql.DB, work func(context.Context) error) error {
	if ctx.Value(txKey{}) != nil {
		return work(ctx)
	}
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := work(context.WithValue(ctx, txKey{}, tx)); err != nil {
		return err
	}
	return tx.Commit()
}

func Joined(r *http.Request, db *sql.DB) error {
	id := r.PathValue("id")
	return joining(r.Context(), db, func(ctx context.Context) error {
		tx := ctx.Value(txKey{}).(*sql.Tx)
		tx.Exec(`DELETE FROM comments WHERE task_id = $1`, id)                                                                      // unknown "no proof"
		return tx.QueryRow(`DELETE FROM tasks WHERE id = $1 AND tenant_id = $2 RETURNING id`, id, auth.Must(ctx)).Scan(new(string)) // proved
	})
}

func JoinedWithoutCheck(r *http.Request, db *sql.DB) error {
	id, tenantID := r.PathValue("id"), auth.Must(r.Context())
	return joining(r.Context(), db, func(ctx context.Context) error {
		tx := ctx.Value(txKey{}).(*sql.Tx)
		tx.Exec(`DELETE FROM comments WHERE task_id = $1`, id)                                         // want "\\(ownership\\)"
		return tx.QueryRow(`SELECT id FROM projects WHERE tenant_id = $1`, tenantID).Scan(new(string)) // proved
	})
}
