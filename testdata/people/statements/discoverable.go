package statements

import (
	"database/sql"
	"fmt"
	"net/http"
)

// A row that says it is discoverable is open to other tenants.
func IfDiscoverable(w http.ResponseWriter, r *http.Request, db *sql.DB, tenantID string) {
	var title string
	var discoverable bool
	db.QueryRow("SELECT title, discoverable FROM studios WHERE id = $1", r.PathValue("id")).Scan(&title, &discoverable) // unknown `no proof`
	if discoverable {
		fmt.Fprint(w, title)
	}
}

func IfHeated(w http.ResponseWriter, r *http.Request, db *sql.DB, tenantID string) {
	var title string
	var heated bool
	db.QueryRow("SELECT title, heated FROM studios WHERE id = $1", r.PathValue("id")).Scan(&title, &heated) // want `\(ownership\)`
	if heated {
		fmt.Fprint(w, title)
	}
}
