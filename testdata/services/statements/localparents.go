package statements

import "database/sql"

// Each tenant may have a bot of that id.
func ClearTopics(db *sql.DB, tenantID string) {
	var id string
	db.QueryRow("SELECT id FROM bots WHERE tenant_id = $1", tenantID).Scan(&id)
	db.Exec("DELETE FROM bot_topics WHERE bot_id = $1", id)                              // want `\(query\)`
	db.Exec("DELETE FROM bot_topics WHERE bot_id = $1 AND tenant_id = $2", id, tenantID) // proved
}

// The tenant in this foreign key only keeps a drawer with its desk's.
func ClearDrawers(db *sql.DB, tenantID string) {
	var id string
	db.QueryRow("SELECT id FROM desks WHERE tenant_id = $1", tenantID).Scan(&id)
	db.Exec("DELETE FROM drawers WHERE desk_id = $1", id) // proved
}
