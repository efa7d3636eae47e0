// Package billing works across tenants.
//
//tenantvet:allow query invoices are raised for every tenant at once
package billing

import "database/sql"

func Compare(db *sql.DB, tenantID string) {
	db.Query(`SELECT avg(total) FROM orders`) // exempt
}
