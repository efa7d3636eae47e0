package checks

import (
	"cmp"
	"errors"
	"log"
	"net/http"
)

func (a *API) ownsTask(tenantID, id string) error {
	return a.repo.DB.QueryRow(`SELECT id FROM tasks WHERE tenant_id = $1 AND id = $2`, tenantID, id).Scan(new(string))
}

// The joined errors of a loop are nil only if each check passed.
func (a *API) ErrorsJoined(r *http.Request, tenantID string) {
	ids := r.URL.Query()["id"]
	var errs []error
	for _, id := range ids {
		if err := a.ownsTask(tenantID, id); err != nil {
			errs = append(errs, err)
		}
	}
	if errors.Join(errs...) == nil {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, ids) // proved
	}
}

// Joined errors that are only logged stop nothing.
func (a *API) ErrorsJoinedAndLogged(r *http.Request, tenantID string) {
	ids := r.URL.Query()["id"]
	var errs []error
	for _, id := range ids {
		if err := a.ownsTask(tenantID, id); err != nil {
			errs = append(errs, err)
		}
	}
	log.Print(errors.Join(errs...))
	a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, ids) // want `\(ownership\)`
}

// The first of several errors is nil only if all are, which covers just the ids that were checked.
func (a *API) FirstError(r *http.Request, tenantID string) {
	if cmp.Or(a.ownsTask(tenantID, r.PathValue("from")), a.ownsTask(tenantID, r.PathValue("to"))) != nil {
		return
	}
	a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, r.PathValue("to"))    // proved
	a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, r.PathValue("other")) // want `\(ownership\)`
}

// An error that each round joins to the last one remembers every check.
func (a *API) JoinedEachRound(r *http.Request, tenantID string) {
	ids := r.URL.Query()["id"]
	var errs error
	for _, id := range ids {
		errs = errors.Join(errs, a.ownsTask(tenantID, id))
	}
	if errs == nil {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, ids) // proved
	}
}

// Without the last one, it tells of the last id alone.
func (a *API) JoinedAnewEachRound(r *http.Request, tenantID string) {
	ids := r.URL.Query()["id"]
	var errs error
	for _, id := range ids {
		errs = errors.Join(r.Context().Err(), a.ownsTask(tenantID, id))
	}
	if errs == nil {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, ids) // want `\(ownership\)`
	}
}
