package checks

import (
	"database/sql"
	"net/http"
)

// The loop may find no row of the tenant's, and the function goes on all the same.
func DropAfterEach(db *sql.DB, r *http.Request, tenantID string) {
	id := r.PathValue("id")
	rows, err := db.Query("SELECT id FROM notes WHERE id = $1 AND tenant_id = $2", id, tenantID)
	if err != nil {
		return
	}
	for rows.Next() {
		var found string
		if rows.Scan(&found) != nil {
			return
		}
	}
	db.Exec("DELETE FROM notes WHERE id = $1", id) // want `\(ownership\)`
}
