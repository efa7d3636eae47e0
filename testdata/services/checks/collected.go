package checks

import (
	"encoding/json"
	"log"
	"net/http"

	"example.com/services/taskdb"
)

func (a *API) tasksByID(ids []string) (tasks []taskdb.Task) {
	rows, _ := a.repo.DB.Query(`SELECT id, tenant_id FROM tasks WHERE id = ANY($1)`, ids)
	for rows.Next() {
		var t taskdb.Task
		rows.Scan(&t.ID, &t.TenantID)
		tasks = append(tasks, t)
	}
	return tasks
}

// A check of each collected row holds in a later loop over the same rows.
func (a *API) CollectedRowsChecked(r *http.Request, tenantID string) {
	tasks := a.tasksByID(r.URL.Query()["id"])
	for _, t := range tasks {
		if t.TenantID != tenantID {
			return
		}
	}
	for _, t := range tasks {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, t.ID) // proved
	}
}

// A check of each row may cover the ids that found them, though some may have found none.
func (a *API) IDsOfCheckedRows(r *http.Request, tenantID string) {
	ids := r.URL.Query()["id"]
	for _, t := range a.tasksByID(ids) {
		if t.TenantID != tenantID {
			return
		}
	}
	a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, ids) // unknown `no proof`
}

// The rows that were checked say nothing of another list of ids.
func (a *API) IDsOfOtherRows(r *http.Request, tenantID string) {
	for _, t := range a.tasksByID(r.URL.Query()["keep"]) {
		if t.TenantID != tenantID {
			return
		}
	}
	a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, r.URL.Query()["drop"]) // want `\(ownership\)`
}

// A foreign row is only skipped, so its id stays in the list.
func (a *API) IDsOfSkippedRows(r *http.Request, tenantID string) {
	ids := r.URL.Query()["id"]
	for _, t := range a.tasksByID(ids) {
		if t.TenantID != tenantID {
			continue
		}
		log.Print("removing ", t.ID)
	}
	a.repo.DB.Exec(`DELETE FROM tasks WHERE id = ANY($1)`, ids) // want `\(ownership\)`
}

type assignment struct{ TaskID string }

func taskIDs(all []assignment) []string {
	ids := make([]string, len(all))
	for i, one := range all {
		ids[i] = one.TaskID
	}
	return ids
}

// A check of the ids that a helper has picked out holds for the items that they came from.
func (a *API) PickedIDsChecked(r *http.Request, tenantID string) {
	var all []assignment
	json.NewDecoder(r.Body).Decode(&all)
	for _, id := range taskIDs(all) {
		if a.ownsTask(tenantID, id) != nil {
			return
		}
	}
	for _, one := range all {
		a.repo.DB.Exec(`DELETE FROM tasks WHERE id = $1`, one.TaskID) // proved
	}
}
