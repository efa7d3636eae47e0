package checks

import "net/http"

// A foreign key takes anyone's id, so an insert that succeeds says nothing of its owner.
func (a *API) AfterInsert(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if _, err := a.repo.DB.Exec(`INSERT INTO tasks (tenant_id, project_id) VALUES ($1, $2)`, tenantID, id); err == nil {
		a.repo.DB.Exec(`UPDATE projects SET archived = false WHERE id = $1`, id) // want `\(ownership\)`
	}
}

func (a *API) AfterCheckedInsert(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if _, err := a.repo.OwnProject(r.Context(), tenantID, id); err != nil {
		return
	}
	if _, err := a.repo.DB.Exec(`INSERT INTO tasks (tenant_id, project_id) VALUES ($1, $2)`, tenantID, id); err == nil {
		a.repo.DB.Exec(`UPDATE projects SET archived = false WHERE id = $1`, id) // proved
	}
}
