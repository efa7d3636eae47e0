package checks

import (
	"database/sql"
	"fmt"
	"net/http"
)

// A statement finds its row whether or not a table on the side has one.

func ScopesOuterJoin(db *sql.DB, w http.ResponseWriter, r *http.Request, tenantID string) {
	rows, _ := db.Query("SELECT c.body FROM comments c LEFT JOIN tasks t ON t.id = c.task_id AND t.tenant_id = $1 WHERE c.id = $2", tenantID, r.PathValue("id")) // want `\(ownership\)`
	for rows.Next() {
		var body string
		rows.Scan(&body)
		fmt.Fprintln(w, body)
	}
}

func ScopesInnerJoin(db *sql.DB, w http.ResponseWriter, r *http.Request, tenantID string) {
	rows, _ := db.Query("SELECT c.body FROM comments c JOIN tasks t ON t.id = c.task_id AND t.tenant_id = $1 WHERE c.id = $2", tenantID, r.PathValue("id")) // proved
	if rows.Next() {
		db.Exec("DELETE FROM comments WHERE id = $1", r.PathValue("id")) // proved
	}
}

func ScopesReturnedSubquery(db *sql.DB, r *http.Request, tenantID string) {
	id := r.PathValue("id")
	rows, _ := db.Query("SELECT code, (SELECT name FROM projects WHERE id = $1 AND tenant_id = $2) FROM countries", id, tenantID)
	if rows.Next() {
		db.Exec("DELETE FROM projects WHERE id = $1", id) // strict `\((ownership|query)\)`
	}
}

func ScopesOneOfUnion(db *sql.DB, r *http.Request, tenantID string) {
	id := r.PathValue("id")
	rows, _ := db.Query("SELECT name FROM projects WHERE id = $1 AND tenant_id = $2 UNION SELECT name FROM countries", id, tenantID)
	if rows.Next() {
		db.Exec("DELETE FROM projects WHERE id = $1", id) // strict `\((ownership|query)\)`
	}
}
