package acting

import "database/sql"

type item struct{ ID string }

type Run struct {
	Chosen  item
	current item
	request item
}

// No request can set an unexported field, so whoever put a row there has loaded it.
func KeptRow(db *sql.DB, tenantID string, run *Run) {
	db.Exec(`DELETE FROM tasks WHERE id = $1`, run.current.ID) // unknown `the client did not write`
}

func ExportedRow(db *sql.DB, tenantID string, run *Run) {
	db.Exec(`DELETE FROM tasks WHERE id = $1`, run.Chosen.ID) // want `\(query\)`
}

func KeptRequest(db *sql.DB, tenantID string, run *Run) {
	db.Exec(`DELETE FROM tasks WHERE id = $1`, run.request.ID) // want `\(query\)`
}

type (
	ClosedEvent struct{ TenantID, TaskID string }
	PurgeJob    struct{ TenantID, TaskID string }
	PurgeParams struct{ TenantID, TaskID string }
)

// A payload is known by its type, whatever the parameter is called.
func OnClosed(db *sql.DB, e *ClosedEvent) {
	db.Exec(`DELETE FROM tasks WHERE id = $1`, e.TaskID) // unknown `the client did not write`
}

func OnPurge(db *sql.DB, p PurgeJob) {
	db.Exec(`DELETE FROM tasks WHERE id = $1`, p.TaskID) // unknown `the client did not write`
}

func Purge(db *sql.DB, p PurgeParams) {
	db.Exec(`DELETE FROM tasks WHERE id = $1`, p.TaskID) // want `\(query\)`
}
