// Package boards serves tests only.
package boards

import "database/sql"

func Clear(db *sql.DB, tenantID string) {
	db.Exec("DELETE FROM boards") // quiet
}
