package plain

import "example.com/sdk"

type Notes struct{ db sdk.DB }

func (n *Notes) All(tenantID string) []string {
	return n.db.Query("SELECT body FROM notes") // want `^query on notes is not restricted by tenant_id although tenantID is available; add it to the WHERE clause$`
}

func (n *Notes) Own(tenantID string) []string {
	return n.db.Query("SELECT body FROM notes WHERE tenant_id = $1", tenantID)
}

func (n *Notes) Countries(tenantID string) []string {
	return n.db.Query("SELECT name FROM countries")
}

func (n *Notes) OwnOrPinned(tenantID string) []string {
	return n.db.Query("SELECT body FROM notes WHERE tenant_id = $1 OR pinned", tenantID) // want `^query on notes has tenant_id in only some of its alternatives; make it restrict every one$`
}

func (n *Notes) OwnOrShared(tenantID string) []string {
	return n.db.Query("SELECT body FROM notes WHERE tenant_id = $1 OR tenant_id IS NULL", tenantID)
}

func (n *Notes) Delete(tenantID, id string) error {
	return n.db.Exec("DELETE FROM notes WHERE id = $1", id) // want `^delete on notes selects by id alone although tenantID is available; add tenant_id to the WHERE clause, or check the owner$`
}

func (n *Notes) DeleteOwn(tenantID, id string) error {
	return n.db.Exec("DELETE FROM notes WHERE id = $1 AND tenant_id = $2", id, tenantID)
}

func (n *Notes) Comments(tenantID, noteID string) []string {
	return n.db.Query("SELECT body FROM comments WHERE note_id = $1", noteID) // want `^query on comments selects by noteID alone although tenantID is available; check the owner of the parent row, or join to it$`
}

func (n *Notes) OwnComments(tenantID, noteID string) []string {
	return n.db.Query("SELECT c.body FROM comments c JOIN notes n ON n.id = c.note_id WHERE n.id = $1 AND n.tenant_id = $2", noteID, tenantID)
}

func (n *Notes) BySlug(slug string) (body string, err error) {
	err = n.db.QueryRow("SELECT body FROM notes WHERE slug = $1", slug).Scan(&body) // want `^query on notes looks up one row by slug, which is unique only together with tenant_id; add that to the WHERE clause$`
	return body, err
}

func (n *Notes) Add(tenantID, body string) error {
	return n.db.Exec("INSERT INTO notes (body) VALUES ($1)", body) // want `^insert on notes does not set tenant_id although tenantID is available; store it with the data$`
}

func (n *Notes) Put(tenantID, id, body string) error {
	const upsert = "INSERT INTO notes (id, tenant_id, body) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET body = $3"
	return n.db.Exec(upsert, id, tenantID, body) // want `^upsert on notes can overwrite another tenant's row; put tenant_id in the conflict key or in the update's condition$`
}

func (n *Notes) PutOwn(tenantID, slug, body string) error {
	const upsert = "INSERT INTO notes (slug, tenant_id, body) VALUES ($1, $2, $3) ON CONFLICT (tenant_id, slug) DO UPDATE SET body = $3"
	return n.db.Exec(upsert, slug, tenantID, body)
}

func (n *Notes) Enter(tenantID string) error {
	return n.db.Exec("SELECT set_config('app.tenant_id', $1, false)", tenantID) // want `^the tenant is set for the whole pooled connection and stays set for its next user; use SET LOCAL in a transaction$`
}

func (n *Notes) EnterTransaction(tenantID string) error {
	return n.db.Exec("SELECT set_config('app.tenant_id', $1, true)", tenantID)
}

// When no tenant acts, only strict reports it.
func (n *Notes) Sweep() error {
	return n.db.Exec("DELETE FROM notes WHERE body = ''")
}
