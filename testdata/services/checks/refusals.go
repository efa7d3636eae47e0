package checks

import (
	"database/sql"
	"errors"
	"fmt"
	"net/http"
)

type refusable struct{ TenantID, Name string }

var errRefused = errors.New("refused")

func loadBesideRefusal(db *sql.DB, tenantID, id string) (row refusable, err error) {
	if err = db.QueryRow("SELECT tenant_id, name FROM projects WHERE id = $1", id).Scan(&row.TenantID, &row.Name); err != nil { // want "\\(ownership\\)"
		return refusable{}, err
	}
	if row.TenantID != tenantID {
		return row, errRefused
	}
	return row, nil
}

func IgnoresRefusal(db *sql.DB, w http.ResponseWriter, r *http.Request, tenantID string) {
	row, _ := loadBesideRefusal(db, tenantID, r.PathValue("id"))
	fmt.Fprintln(w, row)
}

func loadForHeedful(db *sql.DB, tenantID, id string) (row refusable, err error) {
	if err = db.QueryRow("SELECT tenant_id, name FROM projects WHERE id = $1", id).Scan(&row.TenantID, &row.Name); err != nil { // proved
		return refusable{}, err
	}
	if row.TenantID != tenantID {
		return row, errRefused
	}
	return row, nil
}

func HeedsRefusal(db *sql.DB, w http.ResponseWriter, r *http.Request, tenantID string) {
	if row, err := loadForHeedful(db, tenantID, r.PathValue("id")); err == nil {
		fmt.Fprintln(w, row)
	}
}

func abortRequest() { panic(http.ErrAbortHandler) }

func RefusesByPanic(db *sql.DB, r *http.Request, tenantID string) {
	if _, err := loadForHeedful(db, tenantID, r.PathValue("id")); err != nil {
		abortRequest()
	}
	db.Exec("DELETE FROM tasks WHERE project_id = $1", r.PathValue("id")) // proved
}
