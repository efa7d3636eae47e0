package checks

import (
	"net/http"

	"example.com/services/taskdb"
)

func (a *API) ownByID(tenantID, id string) (t taskdb.Task, err error) {
	err = a.repo.DB.QueryRow(`SELECT id FROM tasks WHERE tenant_id = $1 AND id = $2`, tenantID, id).Scan(&t.ID)
	return t, err
}

func (a *API) anyByID(id string) (t taskdb.Task, err error) {
	err = a.repo.DB.QueryRow(`SELECT id FROM tasks WHERE id = $1`, id).Scan(&t.ID)
	return t, err
}

func (a *API) ownByTitle(tenantID, title string) (t taskdb.Task, err error) {
	err = a.repo.DB.QueryRow(`SELECT id FROM tasks WHERE tenant_id = $1 AND title = $2`, tenantID, title).Scan(&t.ID)
	return t, err
}

// A return after a failure is no failure if it tries another way.
func (a *API) ownOrAny(tenantID, id string) (taskdb.Task, error) {
	t, err := a.ownByID(tenantID, id)
	if err != nil {
		return a.anyByID(id) // want `\(ownership\)`
	}
	return t, nil
}

func (a *API) ownEitherWay(tenantID, id string) (taskdb.Task, error) {
	t, err := a.ownByID(tenantID, id)
	if err != nil {
		return a.ownByTitle(tenantID, id)
	}
	return t, nil
}

func (a *API) FallsBackToAny(r *http.Request, tenantID string) {
	if t, err := a.ownOrAny(tenantID, r.PathValue("id")); err == nil {
		a.repo.DB.Exec(`DELETE FROM comments WHERE task_id = $1`, t.ID)
	}
}

func (a *API) FallsBackToOwn(r *http.Request, tenantID string) {
	if t, err := a.ownEitherWay(tenantID, r.PathValue("id")); err == nil {
		a.repo.DB.Exec(`DELETE FROM comments WHERE task_id = $1`, t.ID) // proved
	}
}

// The failure that leads to a call is none of the function that is called.
func (a *API) FallsBackInPlace(r *http.Request, tenantID string) {
	asked := func() (string, error) { return r.PathValue("id"), r.Context().Err() }
	if _, err := a.ownByTitle(tenantID, "inbox"); err != nil {
		id, _ := orElse(asked)
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, id) // want `\(ownership\)`
	}
}

func orElse(get func() (string, error)) (string, error) {
	if id, err := get(); id != "" {
		return id, err
	}
	return "", nil
}
