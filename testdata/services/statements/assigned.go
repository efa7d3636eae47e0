package statements

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

func rehome(db *sql.DB, tenantID, id, to string) {
	db.Exec(`UPDATE tasks SET tenant_id = $1 WHERE id = $2 AND tenant_id = $3`, to, id, tenantID)
}

// The statement is scoped, but puts its row among another tenant's.
func RehomesAsAsked(r *http.Request, db *sql.DB) {
	rehome(db, auth.Must(r.Context()), r.PathValue("id"), r.FormValue("to")) // want `\(untrusted\)`
}

func rewrite(db *sql.DB, tenantID, id, owner string) {
	db.Exec(`UPDATE tasks SET tenant_id = $1 WHERE id = $2 AND tenant_id = $3`, owner, id, tenantID) // proved
}

func RewritesOwn(r *http.Request, db *sql.DB) {
	rewrite(db, auth.Must(r.Context()), r.PathValue("id"), auth.Must(r.Context()))
}

func refile(db *sql.DB, tenantID, id, projectID string) {
	db.Exec(`UPDATE tasks SET project_id = $1 WHERE id = $2 AND tenant_id = $3`, projectID, id, tenantID) // strict `\(ownership\)`
}

func RefilesUnchecked(r *http.Request, db *sql.DB) {
	refile(db, auth.Must(r.Context()), r.PathValue("id"), r.FormValue("project"))
}

func RefilesChecked(r *http.Request, db *sql.DB) {
	tenantID, projectID := auth.Must(r.Context()), r.FormValue("project")
	if db.QueryRow(`SELECT id FROM projects WHERE id = $1 AND tenant_id = $2`, projectID, tenantID).Scan(new(string)) == nil {
		db.Exec(`UPDATE tasks SET project_id = $1 WHERE id = $2 AND tenant_id = $3`, projectID, r.PathValue("id"), tenantID) // proved
	}
}
