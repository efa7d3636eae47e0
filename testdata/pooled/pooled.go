// Package pooled has a database for each tenant, and one more that they share.
package pooled

import (
	"database/sql"
	"net/http"
)

func Uploads(shared *sql.DB, tenantID string) {
	shared.Query("SELECT id FROM uploads WHERE tenant_id = $1", tenantID) // proved
}

func DropUpload(shared *sql.DB, r *http.Request, tenantID string) {
	shared.Exec("DELETE FROM uploads WHERE id = $1", r.PathValue("id")) // want `\(ownership\)`
}

func AddEntry(own *sql.DB, tenantID string) {
	own.Exec("INSERT INTO entries (tenant_id) VALUES ($1)", tenantID) // proved
}

func DropEntry(own *sql.DB, r *http.Request, tenantID string) {
	own.Exec("DELETE FROM entries WHERE id = $1", r.PathValue("id")) // exempt
}
