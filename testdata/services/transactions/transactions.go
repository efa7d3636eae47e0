// Package transactions writes before the owner check, and counts on a rollback if that fails.
package transactions

import (
	"database/sql"
	"net/http"
)

func deleteOwnTask(tx *sql.Tx, tenantID, id string) error {
	return tx.QueryRow(`DELETE FROM tasks WHERE tenant_id = $1 AND id = $2 RETURNING id`, tenantID, id).Scan(new(string))
}

type Comments struct{ pool *sql.DB }

func (c *Comments) clear(tx *sql.Tx, taskID string) {
	tx.Exec(`DELETE FROM comments WHERE task_id = $1`, taskID) // proved
}

func (c *Comments) clearOnPool(tx *sql.Tx, taskID string) {
	c.pool.Exec(`DELETE FROM comments WHERE task_id = $1`, taskID)
}

func InTransaction(r *http.Request, db *sql.DB, c *Comments, tenantID string) {
	id := r.PathValue("id")
	tx, _ := db.Begin()
	defer tx.Rollback()
	c.clear(tx, id)
	if deleteOwnTask(tx, tenantID, id) == nil {
		tx.Commit()
	}
}

// A write on the pool is not undone with the transaction that its function is given.
func BesideTransaction(r *http.Request, db *sql.DB, c *Comments, tenantID string) {
	id := r.PathValue("id")
	tx, _ := db.Begin()
	defer tx.Rollback()
	c.clearOnPool(tx, id) // want `\(ownership\)`
	if deleteOwnTask(tx, tenantID, id) == nil {
		tx.Commit()
	}
}
