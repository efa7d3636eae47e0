package checks

import (
	"net/http"
	"slices"
)

// A chunk has the elements of its list.
func (a *API) OwnInChunks(r *http.Request, tenantID string) {
	ids, _ := a.repo.IDs(r.Context(), tenantID)
	for chunk := range slices.Chunk(ids, 100) {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, chunk) // proved
	}
}

func (a *API) ChosenInChunks(r *http.Request, tenantID string) {
	for chunk := range slices.Chunk(r.URL.Query()["id"], 100) {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, chunk) // want `\(ownership\)`
	}
}

// What is inserted at the front becomes the first argument.
func (a *API) TenantInserted(r *http.Request, tenantID string) {
	args := slices.Insert([]any{r.FormValue("status")}, 0, any(tenantID))
	a.repo.DB.Exec(`DELETE FROM tasks WHERE tenant_id = $1 AND status = $2`, args...) // proved
}

func (a *API) InsertedBeforeTenant(r *http.Request, tenantID string) {
	args := slices.Insert([]any{tenantID}, 0, any(r.FormValue("status")))
	a.repo.DB.Exec(`DELETE FROM tasks WHERE tenant_id = $1 AND status = $2`, args...) // want `\(untrusted\)`
}
