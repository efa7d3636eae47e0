package statements

import (
	"database/sql"
	"net/http"
)

// The schema lets a webhook belong to a project in place of a tenant.
func ForProject(db *sql.DB, tenantID, projectID string) {
	db.Exec("INSERT INTO webhooks (project_id, url) VALUES ($1, '')", projectID) // unknown `the empty one`
}

func ForNobody(db *sql.DB, tenantID, url string) {
	db.Exec("INSERT INTO webhooks (url) VALUES ($1)", url) // want `\(query\)`
}

type webhook struct{ TenantID, URL string }

// With no tenant in sight, an empty one is meant only where the column allows it.
func Unowned(r *http.Request, db *sql.DB) {
	hook := webhook{URL: r.FormValue("url")}
	db.Exec("INSERT INTO webhooks (tenant_id, url) VALUES ($1, $2)", hook.TenantID, hook.URL) // unknown `the empty one`
}

func UnownedButRequired(r *http.Request, db *sql.DB) {
	hook := webhook{URL: r.FormValue("url")}
	db.Exec("INSERT INTO stencils (tenant_id, title) VALUES ($1, $2)", hook.TenantID, hook.URL) // want `\(query\)`
}

func ForProjectWithEmptyTenant(db *sql.DB, tenantID, projectID string) {
	var hook webhook
	db.Exec("INSERT INTO webhooks (tenant_id, project_id) VALUES ($1, $2)", hook.TenantID, projectID) // unknown `the empty one`
}

// Only a parent could give the row a tenant, and the schema lets it have none.
func WithoutOptionalParent(db *sql.DB, tenantID, note string) {
	db.Exec("INSERT INTO reminders (note) VALUES ($1)", note) // unknown `the empty one`
}

func WithoutRequiredParent(db *sql.DB, tenantID, note string) {
	db.Exec("INSERT INTO milestones (note) VALUES ($1)", note) // want `\(query\)`
}
