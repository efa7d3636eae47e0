package filled

import (
	"database/sql"
	"errors"
	"net/http"
)

func pointerTo[T any](value T) *T { return &value }

func sortedBoards(db *sql.DB, tenantID string, ascending *bool) error {
	if ascending == nil {
		return errors.New("no order")
	}
	_, err := db.Query("SELECT title FROM boards WHERE tenant_id = $1 ORDER BY title", tenantID)
	return err
}

// A pointer to false is not nil, so the statement is reached.
func Descending(db *sql.DB, r *http.Request) error {
	return sortedBoards(db, r.FormValue("tenant_id"), pointerTo(false)) // want `\(untrusted\)`
}
