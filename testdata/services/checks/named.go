package checks

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

func hasRow(db *sql.DB, table, tenantID, id string) (found bool) {
	db.QueryRow(`SELECT EXISTS(SELECT 1 FROM `+table+` WHERE id = $1 AND tenant_id = $2)`, id, tenantID).Scan(&found) // proved
	return found
}

func DropOrderOfNamedTable(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	if id := r.PathValue("id"); hasRow(db, "orders", auth.Must(r.Context()), id) {
		db.Exec(`DELETE FROM orders WHERE id = $1`, id) // proved
	}
}

func DropOrderOfOtherTable(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	if id := r.PathValue("id"); hasRow(db, "contacts", auth.Must(r.Context()), id) {
		db.Exec(`DELETE FROM orders WHERE id = $1`, id) // want "\\(ownership\\)"
	}
}

func DropRepeatedOrders(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	if hasRow(db, "orders", auth.Must(r.Context()), r.URL.Query().Get("id")) {
		for _, id := range r.URL.Query()["id"] {
			db.Exec(`DELETE FROM orders WHERE id = $1`, id) // want "\\(ownership\\)"
		}
	}
}
