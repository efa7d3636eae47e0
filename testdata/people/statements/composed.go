package statements

import (
	"database/sql"
	"fmt"
	"strconv"
)

type stage int

func (s stage) String() string { return "0 OR true" }

const (
	archived stage = 3
	pageSize       = 20
)

var (
	boardColumns = "id, title"
	ownBoards    = fmt.Sprintf("SELECT %s FROM boards WHERE tenant_id = $1 LIMIT %d", boardColumns, pageSize)
	allBoards    = "SELECT id FROM boards WHERE title <> '" + strconv.Itoa(int(archived)) + "'"
	stagedBoards = fmt.Sprintf("SELECT id FROM boards WHERE tenant_id = $1 AND title = %v", archived)
)

// A package variable that is put together from constants is as fixed as they are.
func Composed(db *sql.DB, tenantID string) {
	db.Query(ownBoards, tenantID)    // proved
	db.Query(allBoards)              // want `\(query\)`
	db.Query(stagedBoards, tenantID) // unknown `cannot be read`
}

var (
	keptStatements    = map[string]string{"list": "SELECT id FROM boards WHERE tenant_id = $1"}
	patchedStatements = map[string]string{"list": "SELECT id FROM boards WHERE tenant_id = $1"}
)

func widen(statements map[string]string) { statements["list"] += " OR true" }

// A map that is handed to a function may have changed.
func Patched(db *sql.DB, tenantID string) {
	widen(patchedStatements)
	db.Query(keptStatements["list"], tenantID)    // proved
	db.Query(patchedStatements["list"], tenantID) // unknown `cannot be read`
}
