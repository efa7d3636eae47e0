package checks

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

func OrdersOfAnyCrew(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	caller, _ := auth.From(r.Context())
	var crew string
	if db.QueryRow(`SELECT tenant_id FROM crew_members WHERE user_id = $1`, caller.UserID).Scan(&crew) == nil { // unknown "person"
		db.Query(`SELECT id FROM orders WHERE tenant_id = $1`, crew) // want "picked silently"
	}
}

func SeedContact(db *sql.DB, email string) {
	db.Exec(`INSERT INTO contacts (email) VALUES ($1)`, email) // want "does not set tenant_id"
}

// Of the two tables of this name, one has no tenant.
func CountVisit(db *sql.DB, page string) {
	db.Exec(`INSERT INTO visits (page) VALUES ($1)`, page) // unknown "the empty one"
}
