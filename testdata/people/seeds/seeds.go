// Package seeds fills a database for development.
package seeds

import "database/sql"

func Retitle(db *sql.DB, tenantID, id string) {
	db.Exec("UPDATE boards SET title = 'sample' WHERE id = $1", id) // unknown `no tenant is acting`
}
