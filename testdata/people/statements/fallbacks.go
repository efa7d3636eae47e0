package statements

import "database/sql"

// No row has an empty id, so falling back to one adds no rows to the subquery.
func LinkOrEmpty(db *sql.DB, tenantID string) {
	db.Query("SELECT (SELECT b.title FROM boards b WHERE b.id = COALESCE(c.extra->>'origin_id', '')) FROM cards c WHERE c.tenant_id = $1", tenantID) // proved
}

func LinkOrTitled(db *sql.DB, tenantID string) {
	db.Query("SELECT (SELECT max(b.title) FROM boards b WHERE b.id = c.board_id OR b.title <> '') FROM cards c WHERE c.tenant_id = $1", tenantID) // want `\(query\)`
}
