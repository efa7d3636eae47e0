package rowkeys

import (
	"database/sql"
	"os"
)

func pickedTenant() (tenantID string) { return os.Getenv("PICKED") }

// A row is no more trusted than the tenant that it was found by.
func DropOfPicked(db *sql.DB) {
	var tenantID string
	db.QueryRow("SELECT tenant_id FROM boards WHERE tenant_id = $1", pickedTenant()).Scan(&tenantID) // unknown `unknown origin`
	db.Exec("DELETE FROM cards WHERE tenant_id = $1", tenantID)                                      // unknown `unknown origin`
}
