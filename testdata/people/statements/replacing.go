package statements

import (
	"database/sql"
	"net/http"
	"os"
)

// A table that keeps one row for each sorting key makes an upsert of every insert.
func Replacing(r *http.Request, db *sql.DB, tenantID string) {
	id, at := r.FormValue("id"), r.FormValue("at")
	db.Exec("INSERT INTO pulses (id, tenant_id, at) VALUES (?, ?, ?)", id, tenantID, at) // want `upsert on pulses`
	db.Exec("INSERT INTO pulses (id, tenant_id) VALUES (?, ?)", id, tenantID)            // proved
	db.Exec("INSERT INTO beats (id, tenant_id, at) VALUES (?, ?, ?)", id, tenantID, at)  // proved
	db.Exec("INSERT INTO ticks (id, tenant_id) VALUES (?, ?)", id, tenantID)             // proved
}

func ReplacingUnnamed(r *http.Request, db *sql.DB, tenantID string) {
	table := os.Getenv("TABLE")
	db.Exec("INSERT INTO "+table+" (lap_no, tenant_id) VALUES (?, ?)", r.FormValue("no"), tenantID) // unknown `cannot be read`
	db.Exec("INSERT INTO "+table+" (note, tenant_id) VALUES (?, ?)", r.FormValue("note"), tenantID) // proved
}
