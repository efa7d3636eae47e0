package checks

import "net/http"

// The id restricts the project through the join, and is still a task's.
func (a *API) JoinOfCheckedChild(r *http.Request, tenantID string) {
	if id := r.PathValue("id"); a.ownsTask(tenantID, id) == nil {
		a.repo.DB.Query(`SELECT t.title, p.name FROM tasks t JOIN projects p ON p.id = t.project_id WHERE t.id = $1`, id) // proved
	}
}

// A check of the same value as a project's id says nothing of that task.
func (a *API) JoinOfChildCheckedAsParent(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if _, err := a.repo.OwnProject(r.Context(), tenantID, id); err == nil {
		a.repo.DB.Query(`SELECT t.title, p.name FROM tasks t JOIN projects p ON p.id = t.project_id WHERE t.id = $1`, id) // want `\(ownership\)`
	}
}

// Nor does it cover the project that the task leads to.
func (a *API) ParentOfChildCheckedAsParent(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if _, err := a.repo.OwnProject(r.Context(), tenantID, id); err == nil {
		a.repo.DB.Exec(`UPDATE projects p SET archived = true FROM tasks t WHERE t.project_id = p.id AND t.id = $1`, id) // want `update on projects .*\(ownership\)`
	}
}
