package jobs

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
)

type reopening struct{ TenantID string }

type Reopener struct {
	db   *sql.DB
	jobs chan reopening
}

var reopener Reopener

func init() { go reopener.run() }

// Start-up runs the worker too, and knows no more of a job than that it was sent.
func (o *Reopener) run() {
	for job := range o.jobs {
		o.db.Exec(`UPDATE tasks SET status = 'open' WHERE tenant_id = $1`, job.TenantID) // proved
	}
}

func (o *Reopener) Ask(w http.ResponseWriter, r *http.Request) {
	o.jobs <- reopening{auth.Must(r.Context())}
}
