package statements

import (
	"database/sql"
	"fmt"
)

func page(from, size int) string { return fmt.Sprintf(" LIMIT %d OFFSET %d", size, from) }

func FirstPage(db *sql.DB, tenantID string) {
	db.Query("SELECT title FROM tasks WHERE tenant_id = $1"+page(0, 20), tenantID) // proved
	db.Query("SELECT title FROM tasks" + page(0, 20))                              // want `\(query\)`
}
