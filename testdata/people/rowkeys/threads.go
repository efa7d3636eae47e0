package rowkeys

import (
	"database/sql"
	"net/http"
)

type Message struct{ Role, Content string }

type ChatHistory interface {
	Messages(key string) []Message
}

// The id of a row that was found by the tenant may key its conversation, whatever the parameter is called.
func ThreadOfOwnBoard(r *http.Request, db *sql.DB, h ChatHistory, tenantID string) []Message {
	var id string
	if db.QueryRow("SELECT id FROM boards WHERE tenant_id = $1 AND id = $2", tenantID, r.PathValue("id")).Scan(&id) != nil {
		return nil
	}
	return h.Messages(id) // unknown `no proof`
}

func ThreadByTitle(r *http.Request, db *sql.DB, h ChatHistory, tenantID string) []Message {
	var title string
	if db.QueryRow("SELECT title FROM boards WHERE tenant_id = $1 AND id = $2", tenantID, r.PathValue("id")).Scan(&title) != nil {
		return nil
	}
	return h.Messages(title) // want `\(memory\)`
}
