package checks

import (
	"database/sql"
	"encoding/json"
	"net/http"

	"example.com/services/taskdb"
)

// A deferred function runs only on the paths that deferred it.
func (a *API) DeferredAfterCheck(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if a.ownsTask(tenantID, id) != nil {
		return
	}
	defer func() {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, id) // proved
	}()
}

// One that is deferred before the check runs when that fails too.
func (a *API) DeferredBeforeCheck(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	defer func() {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, id) // want `\(ownership\)`
	}()
	if a.ownsTask(tenantID, id) != nil {
		return
	}
}

// An error that is nil after both steps was nil after the first.
func (a *API) OneErrorForBoth(w http.ResponseWriter, r *http.Request, tenantID string) {
	var t taskdb.Task
	err := a.repo.DB.QueryRow(`SELECT id, tenant_id FROM tasks WHERE id = $1`, r.PathValue("id")).Scan(&t.ID, &t.TenantID) // proved
	if err == nil && t.TenantID != tenantID {
		err = sql.ErrNoRows
	}
	if err == nil {
		json.NewEncoder(w).Encode(t)
	}
}
