// Package statements has SQL that looks like a leak and is none, each beside one that is.
package statements

import (
	"database/sql"
	"encoding/json"
	"net/http"
	"strings"
)

var selectStencils = "SELECT title FROM stencils"

func Built(db *sql.DB, tenantID string) {
	var query strings.Builder
	query.WriteString(selectStencils)
	query.WriteString(" WHERE tenant_id = $1")
	db.Query(query.String(), tenantID) // proved
}

func BuiltWithoutTenant(db *sql.DB, tenantID string) {
	var query strings.Builder
	query.WriteString(selectStencils)
	query.WriteString(" WHERE is_pinned")
	db.Query(query.String()) // want `\(query\)`
}

func OrEveryones(db *sql.DB, tenantID string) {
	db.Query("SELECT title FROM stencils WHERE tenant_id = $1 OR is_public", tenantID)         // strict `not proved.*\(query\)`
	db.Query("SELECT title FROM stencils WHERE tenant_id = $1 OR is_builtin = true", tenantID) // strict `not proved.*\(query\)`
}

func OrOthers(db *sql.DB, tenantID string) {
	db.Query("SELECT title FROM stencils WHERE tenant_id = $1 OR is_pinned", tenantID)          // want `\(query\)`
	db.Query("SELECT title FROM stencils WHERE tenant_id = $1 OR NOT is_public", tenantID)      // want `\(query\)`
	db.Query("SELECT title FROM stencils WHERE tenant_id = $1 OR is_builtin = false", tenantID) // want `\(query\)`
}

func Scanned(db *sql.DB, tenantID int64) {
	var owner sql.NullInt64
	owner.Scan(tenantID)
	db.Exec("DELETE FROM easels WHERE tenant_id = $1", owner) // proved
}

func ScannedFromClient(r *http.Request, db *sql.DB, tenantID int64) {
	var owner sql.NullInt64
	owner.Scan(r.FormValue("tenant_id"))
	db.Exec("DELETE FROM easels WHERE tenant_id = $1", owner) // want `\(untrusted\)`
}

func AnyAtAll(w http.ResponseWriter, db *sql.DB, tenantID string) {
	var found bool
	db.QueryRow("SELECT EXISTS (SELECT 1 FROM stencils WHERE is_pinned)").Scan(&found) // strict `not proved.*\(query\)`
	json.NewEncoder(w).Encode(found)
}

func AnyOfTitle(w http.ResponseWriter, r *http.Request, db *sql.DB, tenantID string) {
	var found bool
	db.QueryRow("SELECT EXISTS (SELECT 1 FROM stencils WHERE title = $1)", r.FormValue("title")).Scan(&found) // want `\(query\)`
	json.NewEncoder(w).Encode(found)
}
