package checks

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
)

func (a *API) ownedAmong(tenantID string, ids []string) (owned []string) {
	marks, args := make([]string, len(ids)), []any{tenantID}
	for i, id := range ids {
		marks[i], args = fmt.Sprintf("$%d", i+2), append(args, id)
	}
	rows, _ := a.repo.DB.Query(`SELECT id FROM tasks WHERE tenant_id = $1 AND id IN (`+strings.Join(marks, ",")+")", args...)
	for rows.Next() {
		var id string
		rows.Scan(&id)
		owned = append(owned, id)
	}
	return owned
}

// As many rows as ids may mean that each was found.
func (a *API) AsManyFound(r *http.Request, tenantID string) {
	if ids := r.URL.Query()["id"]; len(a.ownedAmong(tenantID, ids)) == len(ids) {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, ids) // unknown `no proof`
	}
}

// So may no fewer.
func (a *API) NoFewerFound(r *http.Request, tenantID string) {
	ids := r.URL.Query()["id"]
	if len(a.ownedAmong(tenantID, ids)) < len(ids) {
		return
	}
	a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, ids) // unknown `no proof`
}

// One row that a list of placeholders found says nothing of the other ids.
func (a *API) SomeFound(r *http.Request, tenantID string) {
	if ids := r.URL.Query()["id"]; len(a.ownedAmong(tenantID, ids)) > 0 {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, ids) // want `\(ownership\)`
	}
}

// A binary search of the owned ids is a check.
func (a *API) Searched(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if _, ok := slices.BinarySearch(a.ownedAmong(tenantID, r.URL.Query()["id"]), id); ok {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, id) // proved
	}
}
