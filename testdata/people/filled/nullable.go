package filled

import "database/sql"

// The row has no tenant only if its caller has none.
func AddHit(db *sql.DB, tenantID, page string) {
	if tenantID == "" {
		db.Exec("INSERT INTO hits (page) VALUES ($1)", page) // unknown `left out if the tenant is empty`
		return
	}
	db.Exec("INSERT INTO hits (tenant_id, page) VALUES ($1, $2)", tenantID, page) // proved
}

func AddHomeHit(db *sql.DB, tenantID, page string) {
	if tenantID != "" && page == "" {
		db.Exec("INSERT INTO hits (page) VALUES ('home')") // want `\(query\)`
	}
}
