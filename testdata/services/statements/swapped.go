package statements

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

func deleteContact(db *sql.DB, tenantID, id string) {
	db.Exec(`DELETE FROM contacts WHERE tenant_id = $1 AND id = $2`, tenantID, id)
}

func InOrder(r *http.Request, db *sql.DB) {
	deleteContact(db, auth.Must(r.Context()), r.PathValue("id")) // quiet
}

// The function has its arguments in order, so the caller that swaps them is blamed.
func Swapped(r *http.Request, db *sql.DB) {
	deleteContact(db, r.PathValue("id"), auth.Must(r.Context())) // want `put the arguments in order \(query\)`
}

func SwappedWithSlug(r *http.Request, db *sql.DB) {
	db.Exec(`DELETE FROM projects WHERE slug = $1 AND tenant_id = $2`, auth.Must(r.Context()), r.PathValue("slug")) // want `put the arguments in order \(query\)`
}
