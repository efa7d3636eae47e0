// Package rigs lies under a directory of tests and uses package testing, so it is test code.
package rigs

import (
	"database/sql"
	"testing"
)

func Clear(t *testing.T, db *sql.DB, tenantID string) {
	db.Exec("DELETE FROM cards") // quiet
}
