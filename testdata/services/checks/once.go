package checks

import (
	"net/http"
	"sync"
)

var firstRequest sync.Once

// Only the first request is checked.
func (a *API) CheckedOnce(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	var err error
	firstRequest.Do(func() { err = a.ownsTask(tenantID, id) })
	if err == nil {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, id) // want `\(ownership\)`
	}
}
