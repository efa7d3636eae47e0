// Package statements holds SQL that is judged per statement and per table.
package statements

import "database/sql"

type Reports struct{ db *sql.DB }

func (r Reports) Present(tenantID, status string) {
	r.db.Query(`SELECT tenant_id, title FROM tasks ORDER BY tenant_id`)   // want "\\(query\\)"
	r.db.Query(`SELECT $1, title FROM tasks`, tenantID)                   // want "\\(query\\)"
	r.db.Query(`SELECT title FROM tasks WHERE tenant_id <> $1`, tenantID) // want "\\(query\\)"
	r.db.Query(`SELECT title FROM tasks /* WHERE tenant_id = $1 */`)      // want "\\(query\\)"
}

func (r Reports) Or(tenantID string) {
	r.db.Query(`SELECT title FROM tasks WHERE tenant_id = $1 AND status = 'open' OR status = 'late'`, tenantID)   // want "\\(query\\)"
	r.db.Query(`SELECT title FROM tasks WHERE tenant_id = $1 AND (status = 'open' OR status = 'late')`, tenantID) // proved
	r.db.Query(`SELECT name FROM templates WHERE tenant_id = $1 OR tenant_id IS NULL`, tenantID)                  // proved
	r.db.Exec(`DELETE FROM templates WHERE tenant_id = $1 OR tenant_id IS NULL`, tenantID)                        // want "\\(query\\)"
}

func (r Reports) Joins(tenantID string) {
	r.db.Query(`SELECT c.body FROM comments c JOIN tasks t ON t.id = c.task_id WHERE t.tenant_id = $1`, tenantID)        // proved
	r.db.Query(`SELECT o.total FROM contacts c JOIN orders o ON o.email = c.email WHERE c.tenant_id = $1`, tenantID)     // want "\\(query\\)"
	r.db.Query(`SELECT o.total FROM contacts c JOIN orders o USING (tenant_id, email) WHERE c.tenant_id = $1`, tenantID) // proved
	r.db.Query(`SELECT p.name FROM projects p LEFT JOIN tasks t ON t.title = p.name AND t.tenant_id = $1`, tenantID)     // want "\\(query\\)"
}

func (r Reports) Nested(tenantID string) {
	r.db.Query(`SELECT name FROM contacts WHERE tenant_id = $1 AND email IN (SELECT email FROM orders)`, tenantID) // want "\\(query\\)"
	r.db.Exec(`DELETE FROM comments WHERE task_id IN (SELECT id FROM tasks WHERE tenant_id = $1)`, tenantID)       // proved
	r.db.Query(`SELECT name FROM projects WHERE tenant_id = $1 UNION ALL SELECT title FROM tasks`, tenantID)       // want "\\(query\\)"
	r.db.Query(`SELECT name FROM projects WHERE tenant_id = $1 UNION SELECT name FROM countries`, tenantID)        // proved
}

func (r Reports) Writes(tenantID, id, email string) {
	r.db.Exec(`INSERT INTO orders (email, total) VALUES ($1, 0)`, email)                                                                                   // want "\\(query\\)"
	r.db.Exec(`INSERT INTO orders (id, tenant_id, email) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET email = excluded.email`, id, tenantID, email)  // want "\\(query\\)"
	r.db.Exec(`INSERT INTO contacts (tenant_id, email, name) VALUES ($1, $2, '') ON CONFLICT (tenant_id, email) DO UPDATE SET name = ''`, tenantID, email) // proved
	r.db.Exec(`UPDATE orders SET tenant_id = $1 WHERE total = 0`, tenantID)                                                                                // want "\\(query\\)"
}

func (r Reports) Tables(tenantID string) {
	r.db.Query(`SELECT body FROM notes`)                           // want "\\(query\\)"
	r.db.Query(`SELECT body FROM comments`)                        // want "\\(query\\)"
	r.db.Query(`SELECT name FROM countries`)                       // exempt
	r.db.Query(`SELECT name FROM tenants WHERE id = $1`, tenantID) // proved
	r.db.Exec(`UPDATE tenants SET name = 'renamed'`)               // want "\\(query\\)"
}

func (r Reports) Search(tenantID, term string) {
	r.db.Query(`SELECT title FROM tasks WHERE title ILIKE $1`, "%"+term+"%") // want "\\(retrieval\\)"
}

// A slug is unique only within a tenant.
func (r Reports) BySlug(slug string) *sql.Row {
	return r.db.QueryRow(`SELECT name FROM projects WHERE slug = $1`, slug) // want "\\(query\\)"
}

func (r Reports) TenantBySlug(name string) *sql.Row {
	return r.db.QueryRow(`SELECT id FROM tenants WHERE slug = $1`, name)
}
