// Package rls relies on row-level security.
package rls

import (
	"database/sql"
	"fmt"
)

func Local(tx *sql.Tx, tenantID string) {
	tx.Exec(`SELECT set_config('app.tenant_id', $1, true)`, tenantID) // proved
	tx.Query(`SELECT cents FROM payslips`)                            // exempt
	tx.Query(`SELECT cents FROM expenses`)                            // want "\\(query\\)"
}

func SetLocal(tx *sql.Tx, tenantID int64) {
	tx.Exec(fmt.Sprintf("SET LOCAL app.tenant_id = '%d'", tenantID)) // proved
}

func SessionWide(db *sql.DB, tenantID int64) {
	db.Exec(fmt.Sprintf("SET app.tenant_id = '%d'", tenantID)) // want "\\(query\\)"
}

func SessionWideConfig(db *sql.DB, tenantID string) {
	db.Exec(`SELECT set_config('app.tenant_id', $1, false)`, tenantID) // want "\\(query\\)"
}
