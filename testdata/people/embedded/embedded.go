// Package embedded keeps its statements in files.
package embedded

import (
	"database/sql"
	_ "embed"
)

var (
	//go:embed sql/own.sql
	own string
	//go:embed "sql/titled.sql"
	titled []byte
)

func Own(db *sql.DB, tenantID string) {
	db.Query(own, tenantID) // proved
}

func Titled(db *sql.DB, tenantID, title string) {
	db.Query(string(titled), title) // want `\(query\)`
}
