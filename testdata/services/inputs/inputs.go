// Package inputs takes tenants from requests.
package inputs

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"

	"example.com/services/auth"
	"example.com/services/taskdb"
)

type API struct{ db *sql.DB }

const titles = `SELECT title FROM tasks WHERE tenant_id = $1`

func (a API) QueryString(w http.ResponseWriter, r *http.Request) {
	a.db.Query(titles, r.URL.Query().Get("tenant_id")) // want "\\(untrusted\\)"
}

func (a API) Body(w http.ResponseWriter, r *http.Request) {
	var in struct {
		TenantID string `json:"tenant_id"`
	}
	if json.NewDecoder(r.Body).Decode(&in) != nil {
		return
	}
	a.db.Query(titles, in.TenantID) // want "\\(untrusted\\)"
}

func (a API) BodyOverwritten(w http.ResponseWriter, r *http.Request) {
	var in taskdb.Task
	if json.NewDecoder(r.Body).Decode(&in) != nil {
		return
	}
	in.TenantID = auth.Must(r.Context())
	a.db.Exec(`INSERT INTO tasks (tenant_id, title) VALUES ($1, $2)`, in.TenantID, in.Title) // proved
}

func (a API) BodyOverwrites(w http.ResponseWriter, r *http.Request) {
	in := taskdb.Task{TenantID: auth.Must(r.Context())}
	if json.NewDecoder(r.Body).Decode(&in) != nil {
		return
	}
	a.db.Exec(`INSERT INTO tasks (tenant_id, title) VALUES ($1, $2)`, in.TenantID, in.Title) // want "\\(untrusted\\)"
}

func (a API) Compared(w http.ResponseWriter, r *http.Request) {
	asked := r.FormValue("org")
	if asked != auth.Must(r.Context()) {
		return
	}
	a.db.Query(titles, asked) // proved
}

func (a API) Override(w http.ResponseWriter, r *http.Request) {
	id := auth.Must(r.Context())
	if asked := r.URL.Query().Get("org"); asked != "" {
		id = asked
	}
	a.db.Query(titles, id) // want "\\(untrusted\\)"
}

func (a API) Header(w http.ResponseWriter, r *http.Request) {
	a.db.Query(titles, r.Header.Get("X-Tenant-ID")) // strict "\\(untrusted\\)"
}

func (a API) Path(w http.ResponseWriter, r *http.Request) {
	a.db.Query(titles, r.PathValue("tenant")) // strict "\\(untrusted\\)"
}

func (a API) Spliced(tenantID string, orgID int64) {
	a.db.Query("SELECT title FROM tasks WHERE tenant_id = '" + tenantID + "'")     // want "\\(untrusted\\)"
	a.db.Query(fmt.Sprintf("SELECT title FROM tasks WHERE tenant_id = %d", orgID)) // proved
}

type User struct{ OrgIDs []string }

func (a API) FirstOfSeveral(u User) {
	a.db.Query(titles, u.OrgIDs[0]) // want "\\(untrusted\\)"
}

func (a API) EachOfSeveral(u User) {
	for _, id := range u.OrgIDs {
		a.db.Query(titles, id) // proved
	}
}
