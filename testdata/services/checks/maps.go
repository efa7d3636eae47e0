package checks

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"

	"example.com/services/taskdb"
)

// The keys of a map are those that a loop over it has checked.
func (a *API) KeysChecked(r *http.Request, tenantID string) {
	var hours map[string]int
	json.NewDecoder(r.Body).Decode(&hours)
	for id := range hours {
		if a.ownsTask(tenantID, id) != nil {
			return
		}
	}
	a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, slices.Collect(maps.Keys(hours))) // proved
}

// The client's keys are among those of a map that they were copied into.
func (a *API) KeysCopiedIn(r *http.Request, tenantID string) {
	var sent map[string]int
	json.NewDecoder(r.Body).Decode(&sent)
	hours := map[string]int{}
	for _, id := range a.ownedAmong(tenantID, r.URL.Query()["id"]) {
		hours[id] = 0
	}
	maps.Copy(hours, sent)
	a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, slices.Collect(maps.Keys(hours))) // want `\(ownership\)`
}

// A row that is looked up and checked stays checked in the list that it is put in.
func (a *API) RowsInOrder(w http.ResponseWriter, r *http.Request, tenantID string) {
	ids := r.URL.Query()["id"]
	rows, _ := a.repo.DB.Query(`SELECT id, tenant_id FROM tasks WHERE id = ANY($1)`, ids) // proved
	byID := map[string]taskdb.Task{}
	for rows.Next() {
		var t taskdb.Task
		rows.Scan(&t.ID, &t.TenantID)
		byID[t.ID] = t
	}
	var ordered []taskdb.Task
	for _, id := range ids {
		t, ok := byID[id]
		if !ok || t.TenantID != tenantID {
			return
		}
		ordered = append(ordered, t)
	}
	json.NewEncoder(w).Encode(ordered)
}
