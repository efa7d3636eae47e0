package inputs

import (
	"encoding/json"
	"net/http"
)

type sealedTask struct {
	TenantID string `json:"-"`
	Title    string `json:"title"`
}

type openTask struct {
	TenantID string `json:"tenant_id"`
	Title    string `json:"title"`
}

func readBody(r *http.Request, into any) error { return json.NewDecoder(r.Body).Decode(into) }

// A tag keeps the body out of the tenant, also through a helper that takes any value.
func (a API) SealedThroughHelper(r *http.Request, tenantID string) {
	in := &sealedTask{TenantID: tenantID}
	readBody(r, in)
	a.db.Exec(`INSERT INTO tasks (tenant_id, title) VALUES ($1, $2)`, in.TenantID, in.Title) // proved
}

// Without that tag, the same helper lets the body replace the tenant.
func (a API) OpenThroughHelper(r *http.Request, tenantID string) {
	in := &openTask{TenantID: tenantID}
	readBody(r, in)
	a.db.Exec(`INSERT INTO tasks (tenant_id, title) VALUES ($1, $2)`, in.TenantID, in.Title) // want `\(untrusted\)`
}
