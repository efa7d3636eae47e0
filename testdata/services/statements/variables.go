package statements

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

var (
	closedStatus = 3
	taskColumns  = []string{"id", "title"}
	openTasks    = "SELECT " + strings.Join(taskColumns, ", ") + " FROM tasks WHERE status <> " + strconv.Itoa(closedStatus) + " AND %s"
)

// A statement is read through the variables that it is put together from at start-up.
func (r Reports) FromVariables(tenantID, title string) {
	r.db.Query(fmt.Sprintf(openTasks, "tenant_id = $1"), tenantID) // proved
	r.db.Query(fmt.Sprintf(openTasks, "title = $1"), title)        // want `\(query\)`
}

func (r Reports) Reversed(tenantID, title string) {
	args := []any{tenantID, title}
	slices.Reverse(args)
	r.db.Query("SELECT id FROM tasks WHERE tenant_id = $1 AND title = $2", args...) // want `\(query\)`
}

var (
	named   = struct{ scoped, open string }{scoped: "DELETE FROM tasks WHERE tenant_id = $1", open: "DELETE FROM tasks"}
	keyed   = map[string]string{"scoped": "DELETE FROM tasks WHERE tenant_id = $1", "open": "DELETE FROM tasks"}
	changed = struct{ text string }{"DELETE FROM tasks WHERE tenant_id = $1"}
)

func Change(text string) { changed.text = text }

func (r Reports) FromTables(tenantID string) {
	r.db.Exec(named.scoped, tenantID)    // proved
	r.db.Exec(named.open)                // want `\(query\)`
	r.db.Exec(keyed["scoped"], tenantID) // proved
	r.db.Exec(keyed["open"])             // want `\(query\)`
	r.db.Exec(changed.text, tenantID)    // unknown `cannot be read`
}

// A statement that cannot be read may be an owner check.
func (r Reports) CheckedUnread(req *http.Request, tenantID string) {
	id := req.PathValue("id")
	if r.db.QueryRow(changed.text+" AND id = $2", tenantID, id).Scan(new(string)) == nil { // unknown `cannot be read`
		r.db.Exec("DELETE FROM comments WHERE task_id = $1", id) // unknown `out of sight`
	}
}
