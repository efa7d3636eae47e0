package jobs

import (
	"database/sql"
	"net/http"
	"time"

	"example.com/services/auth"
)

type archival struct{ TenantID, TaskID string }

type Archive struct {
	db                 *sql.DB
	unchecked, checked chan archival
	tick               <-chan time.Time
}

func (a *Archive) Run() {
	for {
		select {
		case job := <-a.unchecked:
			a.db.Exec(`UPDATE tasks SET status = 'archived' WHERE id = $1`, job.TaskID)
		case job := <-a.checked:
			a.db.Exec(`UPDATE tasks SET status = 'archived' WHERE id = $1`, job.TaskID) // proved
		case <-a.tick:
			a.db.Exec(`DELETE FROM tasks WHERE status = 'archived'`) // unknown "no tenant is acting"
		}
	}
}

func (a *Archive) Unchecked(w http.ResponseWriter, r *http.Request) {
	a.unchecked <- archival{auth.Must(r.Context()), r.PathValue("id")} // want "\\(ownership\\)"
}

func (a *Archive) Checked(w http.ResponseWriter, r *http.Request) {
	tenantID, id := auth.Must(r.Context()), r.PathValue("id")
	if a.db.QueryRow(`SELECT id FROM tasks WHERE id = $1 AND tenant_id = $2`, id, tenantID).Scan(new(string)) == nil { // proved
		a.checked <- archival{tenantID, id}
	}
}
