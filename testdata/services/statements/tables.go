package statements

import "database/sql"

type NoteTable struct {
	db        *sql.DB
	tableName string
}

func NewNoteTable(db *sql.DB) *NoteTable { return &NoteTable{db: db, tableName: "notes"} }

func (t *NoteTable) All(tenantID string) {
	t.db.Query("SELECT id FROM " + t.tableName) // want `query on notes`
}

type AnyTable struct {
	db    *sql.DB
	table string
}

func Notes(db *sql.DB) *AnyTable { return &AnyTable{db: db, table: "notes"} }

func Named(db *sql.DB, table string) *AnyTable { return &AnyTable{db: db, table: table} }

func (t *AnyTable) All(tenantID string) {
	t.db.Query("SELECT id FROM " + t.table) // unknown `cannot be read`
}
