package transactions

import (
	"database/sql"
	"errors"
	"net/http"
)

func ownProject(tx *sql.Tx, tenantID, id string) error {
	return tx.QueryRow("SELECT id FROM projects WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(&id) // proved
}

func CommitsIfAllWentWell(db *sql.DB, r *http.Request, tenantID string) (err error) {
	tx, _ := db.Begin()
	defer func() {
		if err != nil {
			tx.Rollback()
		} else {
			err = tx.Commit()
		}
	}()
	tx.Exec("DELETE FROM tasks WHERE project_id = $1", r.PathValue("id")) // proved
	return ownProject(tx, tenantID, r.PathValue("id"))
}

// The literal does not see the error that is returned.
func CommitsOnAnotherError(db *sql.DB, r *http.Request, tenantID string) error {
	tx, err := db.Begin()
	defer func() {
		if err == nil {
			tx.Commit()
		}
	}()
	tx.Exec("DELETE FROM tasks WHERE project_id = $1", r.PathValue("id")) // unknown "a check that is no proof"
	return ownProject(tx, tenantID, r.PathValue("id"))
}

func CommitsAnyway(db *sql.DB, r *http.Request, tenantID string) {
	tx, _ := db.Begin()
	defer tx.Commit()
	tx.Exec("DELETE FROM tasks WHERE project_id = $1", r.PathValue("id")) // want "\\(ownership\\)"
	if ownProject(tx, tenantID, r.PathValue("id")) == nil {
		tx.Commit()
	}
}

func finish(tx *sql.Tx, err *error) {
	if *err == nil {
		*err = tx.Commit()
	}
}

func CommitsThroughHelper(db *sql.DB, r *http.Request, tenantID string) (err error) {
	tx, _ := db.Begin()
	defer finish(tx, &err)
	tx.Exec("DELETE FROM tasks WHERE project_id = $1", r.PathValue("id")) // unknown "a check that is no proof"
	return ownProject(tx, tenantID, r.PathValue("id"))
}

func CommitsUnlessItPanics(db *sql.DB, r *http.Request, tenantID string) (err error) {
	tx, _ := db.Begin()
	defer func() {
		if recover() == nil {
			err = errors.Join(err, tx.Commit())
		}
	}()
	tx.Exec("DELETE FROM tasks WHERE project_id = $1", r.PathValue("id")) // want "\\(ownership\\)"
	return ownProject(tx, tenantID, r.PathValue("id"))
}
