package jobs

import (
	"database/sql"
	"encoding/json"
)

type sweepJob struct{ TenantID, TaskID, Status string }

func SweepsAllTenants(db *sql.DB, data []byte) {
	var job sweepJob
	if json.Unmarshal(data, &job) == nil {
		db.Exec("DELETE FROM tasks WHERE status = $1", job.Status) // want "although the payload's TenantID is available"
	}
}

func ClosesNamedTask(db *sql.DB, data []byte) {
	var job sweepJob
	if json.Unmarshal(data, &job) == nil {
		db.Exec("UPDATE tasks SET status = 'done' WHERE id = $1", job.TaskID) // unknown "payload"
	}
}
