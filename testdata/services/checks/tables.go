package checks

import (
	"database/sql"
	"net/http"
)

type Table struct {
	db   *sql.DB
	name string
}

// The table of this check is not known, so it may be about another table's row.
func (t *Table) AfterUnknownTable(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if t.db.QueryRow(`SELECT 1 FROM `+t.name+` WHERE tenant_id = $1 AND id = $2`, tenantID, id).Scan(new(int)) == nil {
		t.db.Exec(`DELETE FROM tasks WHERE id = $1`, id) // unknown `no proof`
	}
}

func (t *Table) AfterKnownTable(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if t.db.QueryRow(`SELECT 1 FROM tasks WHERE tenant_id = $1 AND id = $2`, tenantID, id).Scan(new(int)) == nil {
		t.db.Exec(`DELETE FROM tasks WHERE id = $1`, id) // proved
	}
}
