package statements

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

func titleTaken(db *sql.DB, tenantID, title string) bool {
	return db.QueryRow(`SELECT true FROM tasks WHERE title = $1`, title).Scan(new(bool)) == nil // want "\\(query\\)"
}

func titleTakenByOthers(db *sql.DB, tenantID, title string) bool {
	return db.QueryRow(`SELECT true FROM tasks WHERE title = $1 AND tenant_id != $2`, title, tenantID).Scan(new(bool)) == nil // unknown "whether rows exist"
}

func CheckTitle(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	tenantID, title := auth.Must(r.Context()), r.FormValue("title")
	if titleTaken(db, tenantID, title) || titleTakenByOthers(db, tenantID, title) {
		w.WriteHeader(http.StatusConflict)
	}
}

// One owner check mends the way with the id and the way without it.
func CloseTasks(w http.ResponseWriter, r *http.Request, db *sql.DB) {
	w.Header().Set("X-Tenant", auth.Must(r.Context()))
	statement, args := `UPDATE tasks SET status = 'done'`, []any{}
	if project := r.FormValue("project"); project != "" {
		statement, args = statement+` WHERE project_id = $1`, append(args, project)
	}
	db.Exec(statement, args...) // want "\\(ownership\\)"
}
