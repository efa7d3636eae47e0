package checks

import (
	"database/sql"
	"errors"
	"fmt"
	"net/http"
)

var errForbidden = errors.New("forbidden")

// An adapter that maps errors to statuses checks nothing.
func answerWith(w http.ResponseWriter, text string, err error) {
	switch {
	case errors.Is(err, errForbidden):
		w.WriteHeader(http.StatusForbidden)
	case err != nil:
		w.WriteHeader(http.StatusInternalServerError)
	default:
		fmt.Fprintln(w, text)
	}
}

func copyComments(db *sql.DB, tenantID, from string) error {
	var id string
	if err := db.QueryRow("INSERT INTO tasks (tenant_id, title) VALUES ($1, 'copy') RETURNING id", tenantID).Scan(&id); err != nil {
		return err
	}
	_, err := db.Exec("INSERT INTO comments (task_id, body) SELECT $1, body FROM comments WHERE task_id = $2", id, from) // want `\(ownership\)`
	return err
}

func MapsItsErrors(db *sql.DB, w http.ResponseWriter, r *http.Request, tenantID string) {
	err := copyComments(db, tenantID, r.PathValue("id"))
	if errors.Is(err, errForbidden) {
		w.WriteHeader(http.StatusForbidden)
		return
	}
	answerWith(w, "copied", err)
}
