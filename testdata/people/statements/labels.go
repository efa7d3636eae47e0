package statements

import (
	"database/sql"
	"net/http"
)

const searchJournals = "SELECT j.id FROM journals j WHERE EXISTS (SELECT 1 FROM journal_pages p WHERE p.journal_id = j.id AND p.words @@ plainto_tsquery($1))"

// A column that holds a tenant's name may be what restricts a search.
func ByTenantName(r *http.Request, db *sql.DB, studio string) {
	db.Query(searchJournals+" AND tenant_name = $2", r.FormValue("q"), studio) // unknown `unknown origin`
}

func ByTitle(r *http.Request, db *sql.DB, studio string) {
	db.Query(searchJournals+" AND title = $2", r.FormValue("q"), studio) // want `\(retrieval\)`
}
