package widening

import "database/sql"

// Without a tenant the statement finds only the rows of the empty one, which is no wider.
func OwnOrNobodys(db *sql.DB, tenantID string) {
	query, args := `SELECT name FROM templates WHERE tenant_id = ''`, []any{}
	if tenantID != "" {
		query, args = `SELECT name FROM templates WHERE tenant_id = $1`, append(args, tenantID)
	}
	db.Query(query, args...) // unknown `the empty one`
}

func OwnOrEverybodys(db *sql.DB, tenantID string) {
	query, args := `SELECT name FROM templates WHERE tenant_id <> ''`, []any{}
	if tenantID != "" {
		query, args = `SELECT name FROM templates WHERE tenant_id = $1`, append(args, tenantID)
	}
	db.Query(query, args...) // want `\(alltenants\)`
}
