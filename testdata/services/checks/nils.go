package checks

import "net/http"

type SharedTask struct {
	ID, TenantID, Title string
}

// visibleTask refuses by returning nil, and succeeds in two ways.
func (a *API) visibleTask(tenantID, id string) *SharedTask {
	var task SharedTask
	if a.repo.DB.QueryRow(`SELECT id, tenant_id, title FROM tasks WHERE id = $1`, id).Scan(&task.ID, &task.TenantID, &task.Title) != nil {
		return nil
	}
	if task.TenantID != tenantID {
		return nil
	}
	if task.Title == "" {
		return &task
	}
	if len(task.Title) > 3 {
		return &task
	}
	return nil
}

func (a *API) AfterNilGuard(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); a.visibleTask(tenantID, id) != nil {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, id) // proved
	}
}

func (a *API) DespiteNilGuard(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); a.visibleTask(tenantID, id) == nil {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, id) // want `\(ownership\)`
	}
}
