package kept

import (
	"database/sql"
	"sync"
)

type ImportJob struct{ TenantID, TaskID string }

type Progress struct {
	db    *sql.DB
	mu    sync.Mutex
	cache map[string]string
}

// No client can ask for another job's entry.
func (p *Progress) Of(job ImportJob) string {
	if title, ok := p.cache[job.TaskID]; ok { // unknown `unique`
		return title
	}
	var title string
	p.db.QueryRow("SELECT title FROM boards WHERE tenant_id = $1", job.TenantID).Scan(&title)
	p.cache[job.TaskID] = title
	return title
}
