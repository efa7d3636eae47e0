package checks

import (
	"database/sql"
	"net/http"
)

func ComparesFirstOwner(db *sql.DB, r *http.Request, tenantID string) {
	ids, owner := r.URL.Query()["id"], ""
	if db.QueryRow("SELECT tenant_id FROM tasks WHERE id = ANY($1)", ids).Scan(&owner) == nil && owner == tenantID {
		db.Exec("DELETE FROM tasks WHERE id = ANY($1)", ids) // want `\(ownership\)`
	}
}

// One project's tasks make up for the projects of others.
func CountsChildren(db *sql.DB, r *http.Request, tenantID string) {
	ids, n := r.URL.Query()["id"], 0
	db.QueryRow("SELECT count(*) FROM projects p JOIN tasks t ON t.project_id = p.id WHERE p.id = ANY($1) AND p.tenant_id = $2", ids, tenantID).Scan(&n)
	if n == len(ids) {
		db.Exec("DELETE FROM projects WHERE id = ANY($1)", ids) // unknown `no proof`
	}
}

func CountsThroughParent(db *sql.DB, r *http.Request, tenantID string) {
	ids, n := r.URL.Query()["id"], 0
	db.QueryRow("SELECT count(*) FROM comments c JOIN tasks t ON t.id = c.task_id WHERE c.id = ANY($1) AND t.tenant_id = $2", ids, tenantID).Scan(&n)
	if n == len(ids) {
		db.Exec("DELETE FROM comments WHERE id = ANY($1)", ids) // proved
	}
}

var titleCache = map[string]string{}

// The next request gets the row from the cache, with no check.
func CachesBeforeCheck(db *sql.DB, r *http.Request, tenantID string) string {
	key := tenantID + ":" + r.PathValue("id")
	if hit, ok := titleCache[key]; ok {
		return hit
	}
	var owner, title string
	db.QueryRow("SELECT tenant_id, title FROM tasks WHERE id = $1", r.PathValue("id")).Scan(&owner, &title) // unknown `no proof`
	if titleCache[key] = title; owner != tenantID {
		return ""
	}
	return title
}
