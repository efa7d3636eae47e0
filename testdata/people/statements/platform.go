package statements

import "database/sql"

func OfPlatform(db *sql.DB, tenantID string) {
	db.Query("SELECT title FROM boards WHERE visibility = 'platform'") // unknown `own attributes`
}
