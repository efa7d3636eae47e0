package checks

import (
	"database/sql"
	"net/http"
)

func findTask(tx *sql.Tx, tenantID, id string) error {
	return tx.QueryRow(`SELECT id FROM tasks WHERE tenant_id = $1 AND id = $2`, tenantID, id).Scan(new(string))
}

func returnsRollback(tx *sql.Tx, tenantID, id string) error {
	if err := findTask(tx, tenantID, id); err != nil {
		return tx.Rollback()
	}
	return tx.Commit()
}

// A rollback that works returns nil, so the guard has not refused.
func (a *API) RollbackReturned(r *http.Request, tx *sql.Tx, tenantID string) {
	if id := r.PathValue("id"); returnsRollback(tx, tenantID, id) == nil {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, id) // want `\(ownership\)`
	}
}

func rollsBackAndFails(tx *sql.Tx, tenantID, id string) error {
	if err := findTask(tx, tenantID, id); err != nil {
		tx.Rollback()
		return err
	}
	return tx.Commit()
}

func (a *API) ErrorReturnedAfterRollback(r *http.Request, tx *sql.Tx, tenantID string) {
	if id := r.PathValue("id"); rollsBackAndFails(tx, tenantID, id) == nil {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, id) // proved
	}
}

func alwaysCommits(tx *sql.Tx, tenantID, id string) (err error) {
	defer func() { err = tx.Commit() }()
	return findTask(tx, tenantID, id)
}

// The deferred commit's error takes the place of the check's.
func (a *API) ErrorOverwritten(r *http.Request, tx *sql.Tx, tenantID string) {
	if id := r.PathValue("id"); alwaysCommits(tx, tenantID, id) == nil {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, id) // unknown `no proof`
	}
}

func commitsIfFound(tx *sql.Tx, tenantID, id string) (err error) {
	defer func() {
		if err == nil {
			err = tx.Commit()
		}
	}()
	return findTask(tx, tenantID, id)
}

func (a *API) ErrorKept(r *http.Request, tx *sql.Tx, tenantID string) {
	if id := r.PathValue("id"); commitsIfFound(tx, tenantID, id) == nil {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, id) // proved
	}
}
