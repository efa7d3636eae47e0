package checks

import "net/http"

func (a *API) hasTask(tenantID, id string) (found bool) {
	a.repo.DB.QueryRow(`SELECT EXISTS (SELECT 1 FROM tasks WHERE id = $1 AND tenant_id = $2)`, id, tenantID).Scan(&found)
	return found
}

// If no id was rejected, the probe has found each.
func (a *API) NoneRejectedByProbe(r *http.Request, tenantID string) {
	ids := r.URL.Query()["id"]
	var rejected []string
	for _, id := range ids {
		if !a.hasTask(tenantID, id) {
			rejected = append(rejected, id)
		}
	}
	if len(rejected) == 0 {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, ids) // proved
	}
}

func (a *API) OwnRejectedByProbe(r *http.Request, tenantID string) {
	ids := r.URL.Query()["id"]
	var rejected []string
	for _, id := range ids {
		if a.hasTask(tenantID, id) {
			rejected = append(rejected, id)
		}
	}
	if len(rejected) == 0 {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, ids) // want `\(ownership\)`
	}
}
