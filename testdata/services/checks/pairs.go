package checks

import (
	"net/http"

	"example.com/services/auth"
)

// The owner of one task that the client chose is no excuse for another.
func (a *API) EitherOfPair(w http.ResponseWriter, r *http.Request) {
	tenantID := auth.Must(r.Context())
	from, err := a.repo.Task(r.Context(), r.PathValue("from"))
	if err != nil {
		return
	}
	to, err := a.repo.Task(r.Context(), r.PathValue("to"))
	if err != nil {
		return
	}
	if from.TenantID != tenantID && to.TenantID != tenantID {
		return
	}
	a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, r.PathValue("from")) // want `\(ownership\)`
}

// Both tasks have to be the tenant's.
func (a *API) BothOfPair(w http.ResponseWriter, r *http.Request) {
	tenantID := auth.Must(r.Context())
	from, err := a.repo.Task(r.Context(), r.PathValue("from"))
	if err != nil {
		return
	}
	to, err := a.repo.Task(r.Context(), r.PathValue("to"))
	if err != nil {
		return
	}
	if from.TenantID != tenantID || to.TenantID != tenantID {
		return
	}
	a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, r.PathValue("from")) // proved
}
