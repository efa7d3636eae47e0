// Package native uses cgo, so most drivers see a rewritten copy of this file.
package native

// static int twice(int n) { return 2 * n; }
import "C"

import "database/sql"

func Limit() int { return int(C.twice(5)) }

func Recent(db *sql.DB, tenantID string) (*sql.Rows, error) {
	return db.Query("SELECT title FROM tickets LIMIT $1", Limit()) // want query
}
