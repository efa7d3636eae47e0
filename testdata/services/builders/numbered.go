package builders

import (
	"database/sql"
	"fmt"
	"strings"
)

// Conditions are still read after a helper has put the number of their argument into them.
type numbered struct {
	conds []string
	args  []any
}

func (n *numbered) replace(cond string, arg any) {
	n.args = append(n.args, arg)
	n.conds = append(n.conds, strings.ReplaceAll(cond, "?", fmt.Sprintf("$%d", len(n.args))))
}

func (n *numbered) format(cond string, arg any) {
	n.args = append(n.args, arg)
	n.conds = append(n.conds, fmt.Sprintf(cond, len(n.args)))
}

func Replaced(db *sql.DB, tenantID, status string) {
	var n numbered
	n.replace("tenant_id = ?", tenantID)
	n.replace("(status = ? OR project_id IS NULL)", status)
	db.Query("SELECT title FROM tasks WHERE "+strings.Join(n.conds, " AND "), n.args...) // proved
}

func ReplacedWithBareOr(db *sql.DB, tenantID, status string) {
	var n numbered
	n.replace("tenant_id = ?", tenantID)
	n.replace("status = ? OR project_id IS NULL", status)
	db.Query("SELECT title FROM tasks WHERE "+strings.Join(n.conds, " AND "), n.args...) // want `only some of its alternatives.*\(query\)`
}

func Formatted(db *sql.DB, tenantID, status string) {
	var n numbered
	n.format("tenant_id = $%d", tenantID)
	n.format("(status = $%d OR project_id IS NULL)", status)
	db.Query("SELECT title FROM tasks WHERE "+strings.Join(n.conds, " AND "), n.args...) // proved
}

func FormattedWithBareOr(db *sql.DB, tenantID, status string) {
	var n numbered
	n.format("tenant_id = $%d", tenantID)
	n.format("status = $%d OR project_id IS NULL", status)
	db.Query("SELECT title FROM tasks WHERE "+strings.Join(n.conds, " AND "), n.args...) // want `only some of its alternatives.*\(query\)`
}

func ReplacedUnlessEmpty(db *sql.DB, tenantID string) {
	n := numbered{conds: []string{"status = 'open'"}}
	if tenantID != "" {
		n.replace("tenant_id = ?", tenantID)
	}
	db.Query("SELECT title FROM tasks WHERE "+strings.Join(n.conds, " AND "), n.args...) // want `\(alltenants\)`
}
