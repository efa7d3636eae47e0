package criteria

import (
	"database/sql"
	"net/http"
)

func cardsOfBoard(db *sql.DB, boardID string) {
	query, args := "SELECT id FROM cards WHERE true", []any{}
	if boardID != "" {
		query, args = query+" AND board_id = $1", append(args, boardID)
	}
	db.Query(query, args...) // unknown `no proof`
}

// A client that names no board gets one of its tenant's, and not all.
func CardsOfDefaultBoard(r *http.Request, db *sql.DB, tenantID string) {
	var first string
	if db.QueryRow("SELECT id FROM boards WHERE tenant_id = $1", tenantID).Scan(&first) != nil {
		return
	}
	boardID := r.FormValue("board")
	if boardID == "" {
		boardID = first
	} else if db.QueryRow("SELECT id FROM boards WHERE tenant_id = $1 AND id = $2", tenantID, boardID).Scan(&first) != nil {
		return
	}
	cardsOfBoard(db, boardID)
}
