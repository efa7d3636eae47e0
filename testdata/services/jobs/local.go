package jobs

import "database/sql"

// An id that is unique only within a tenant names other tenants' rows too, wherever it came from.
func DropImported(db *sql.DB, tenantID, taskID string) {
	var externalID string
	db.QueryRow("SELECT title FROM tasks WHERE tenant_id = $1 AND id = $2", tenantID, taskID).Scan(&externalID) // proved
	db.Exec("DELETE FROM imports WHERE external_id = $1", externalID)                                           // want `\(query\)`
}
