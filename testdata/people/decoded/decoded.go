// Package decoded has accesses that depend on whether a library could encode or decode a value.
package decoded

import (
	"database/sql"
	"encoding/json"
	"net/http"
)

type Order struct{ BoardID string }

func owns(db *sql.DB, tenantID, id string) bool {
	return db.QueryRow("SELECT id FROM boards WHERE id = $1 AND tenant_id = $2", id, tenantID).Scan(&id) == nil
}

func convert(from any, into *Order) error {
	data, _ := json.Marshal(from)
	return json.Unmarshal(data, into)
}

// A struct is no error: decoding it can succeed, and that way has no check.
func OwnedOrDecoded(db *sql.DB, r *http.Request, tenantID string) {
	var order Order
	if id := r.PathValue("id"); owns(db, tenantID, id) || convert(Order{BoardID: id}, &order) == nil {
		db.Exec("DELETE FROM boards WHERE id = $1", id) // want `\(ownership\)`
	}
}

func scan(row *sql.Row, into *Order) error { return row.Scan(&into.BoardID) }

// Decoding a row succeeds only if the row was found.
func Scanned(db *sql.DB, r *http.Request, tenantID string) {
	var order Order
	id := r.PathValue("id")
	if scan(db.QueryRow("SELECT id FROM boards WHERE id = $1 AND tenant_id = $2", id, tenantID), &order) == nil {
		db.Exec("DELETE FROM boards WHERE id = $1", id) // proved
	}
}

func UnlessEncodingFails(db *sql.DB, tenantID string, labels map[string]string) {
	query, args := "SELECT title FROM cards", []any{}
	if extra, err := json.Marshal(labels); err == nil {
		query, args = query+" WHERE tenant_id = $1 AND extra = $2", []any{tenantID, extra}
	}
	db.Query(query, args...) // unknown `lost track`
}

func UnlessLabelsAreFew(db *sql.DB, tenantID string, labels map[string]string) {
	query, args := "SELECT title FROM cards", []any{}
	if extra, _ := json.Marshal(labels); len(labels) > 2 {
		query, args = query+" WHERE tenant_id = $1 AND extra = $2", []any{tenantID, extra}
	}
	db.Query(query, args...) // want `\(query\)`
}
