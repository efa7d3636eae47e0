package inputs

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

func nullable(text string) sql.NullString {
	if text == "" {
		return sql.NullString{}
	}
	return sql.NullString{String: text, Valid: true}
}

func findTenant(db *sql.DB, id sql.NullString) (found string) {
	db.QueryRow(`SELECT id FROM tenants WHERE id = $1`, id).Scan(&found)
	return found
}

// The client's tenant is still the client's after it is wrapped, with or without a value, and looked up.
func NullOrGiven(r *http.Request, db *sql.DB) {
	id := findTenant(db, nullable(r.FormValue("tenant")))
	db.Exec(`DELETE FROM orders WHERE tenant_id = $1`, id) // want `\(untrusted\)`
}

func NullOrGivenCompared(r *http.Request, db *sql.DB) {
	if id := findTenant(db, nullable(r.FormValue("tenant"))); id == auth.Must(r.Context()) {
		db.Exec(`DELETE FROM orders WHERE tenant_id = $1`, id) // proved
	}
}

// Of two inputs in one wrapper, the one that no gateway checks decides.
func PathOrQuery(r *http.Request, db *sql.DB) {
	asked := r.PathValue("tenant")
	if asked == "" {
		asked = r.FormValue("tenant")
	}
	id := findTenant(db, sql.NullString{String: asked, Valid: true})
	db.Exec(`DELETE FROM orders WHERE tenant_id = $1`, id) // want `\(untrusted\)`
}

// Whether the wrapper is valid is no second value in it.
func ValidIfGiven(r *http.Request, db *sql.DB) {
	asked := r.FormValue("tenant")
	id := findTenant(db, sql.NullString{String: asked, Valid: asked != ""})
	db.Exec(`DELETE FROM orders WHERE tenant_id = $1`, id) // want `\(untrusted\)`
}
