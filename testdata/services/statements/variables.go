package statements

import (
	"fmt"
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
