package checks

import (
	"database/sql"
	"net/http"

	"example.com/services/auth"
	"example.com/services/web"
)

func (a *API) ChildOfCheckedParent(w http.ResponseWriter, r *http.Request) {
	p, err := a.repo.OwnProject(r.Context(), auth.Must(r.Context()), r.PathValue("project"))
	if err != nil {
		return
	}
	t, err := a.repo.Task(r.Context(), r.PathValue("task")) // quiet
	if err != nil || t.ProjectID != p.ID {
		return
	}
	web.Send(w, t, nil)
}

func (a *API) ChildNeverTiedToParent(w http.ResponseWriter, r *http.Request) {
	if _, err := a.repo.OwnProject(r.Context(), auth.Must(r.Context()), r.PathValue("project")); err != nil {
		return
	}
	t, err := a.repo.Task(r.Context(), r.PathValue("task")) // want "\\(ownership\\)"
	web.Send(w, t, err)
}

func (a *API) ParentReadScopedAfterwards(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.Task(r.Context(), r.PathValue("task")) // quiet
	if err != nil {
		return
	}
	if _, err := a.repo.OwnProject(r.Context(), auth.Must(r.Context()), t.ProjectID); err != nil {
		return
	}
	web.Send(w, t, nil)
}

func (a *API) CommentsOfOwnTask(w http.ResponseWriter, r *http.Request) {
	t, err := a.repo.OwnTask(r.Context(), auth.Must(r.Context()), r.PathValue("task"))
	if err != nil {
		return
	}
	rows, err := a.repo.Comments(r.Context(), t.ID) // quiet
	web.Send(w, rows, err)
}

func (a *API) CommentsOfAnyTask(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Tenant", auth.Must(r.Context()))
	rows, err := a.repo.Comments(r.Context(), r.URL.Query().Get("task")) // want "\\(ownership\\)"
	web.Send(w, rows, err)
}

func (a *API) ForeignIDStored(w http.ResponseWriter, r *http.Request) {
	const insert = `INSERT INTO tasks (tenant_id, project_id, title) VALUES ($1, $2, 'new')`
	_, err := a.repo.DB.Exec(insert, auth.Must(r.Context()), r.FormValue("project")) // strict "\\(ownership\\)"
	web.Send(w, nil, err)
}

type fragments interface{ Fragment() string }

// The part of the load that cannot be read may be the tenant's.
func ClearsAfterUnreadableLoad(db *sql.DB, r *http.Request, scope fragments, tenantID string) {
	if db.QueryRow("SELECT 1 FROM projects WHERE "+scope.Fragment()+" AND id = $1", r.PathValue("id")).Scan(new(int)) == nil { // unknown "cannot be read"
		db.Exec("DELETE FROM tasks WHERE project_id = $1", r.PathValue("id")) // unknown "a check that is no proof"
	}
}
