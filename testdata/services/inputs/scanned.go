package inputs

import (
	"database/sql"
	"fmt"
	"net/http"
)

// What is scanned from the client's text is the client's.
func ScannedID(r *http.Request, db *sql.DB, tenantID string) {
	var id int64
	fmt.Sscanf(r.PathValue("id"), "%d", &id)
	db.Exec(`DELETE FROM orders WHERE id = $1`, id) // want `\(ownership\)`
}

func ScannedTenant(r *http.Request, db *sql.DB, tenantID string) {
	var wanted int64
	fmt.Sscanf(r.FormValue("tenant_id"), "%d", &wanted)
	db.Exec(`DELETE FROM orders WHERE tenant_id = $1`, wanted) // want `\(untrusted\)`
}

func ScannedOwnTenant(db *sql.DB, tenantID string) {
	var own int64
	fmt.Sscanf(tenantID, "%d", &own)
	db.Exec(`DELETE FROM orders WHERE tenant_id = $1`, own) // proved
}
