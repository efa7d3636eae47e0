package acting

import (
	"database/sql"
	"log"
	"net/http"
)

type Tasks struct{ db *sql.DB }

type tenantKey struct{}

func signedInTenant(r *http.Request) string { return r.Context().Value(tenantKey{}).(string) }

func (t Tasks) owns(r *http.Request, id string) error {
	tenantID := signedInTenant(r)
	return t.db.QueryRow(`SELECT id FROM tasks WHERE tenant_id = $1 AND id = $2`, tenantID, id).Scan(new(string))
}

// A handler acts for the tenant that its guard reads, even if it ignores the answer.
func (t Tasks) GuardIgnored(w http.ResponseWriter, r *http.Request) {
	if t.owns(r, r.PathValue("id")) != nil {
		log.Print("foreign task")
	}
	t.db.Exec(`DELETE FROM tasks WHERE id = $1`, r.PathValue("id")) // want `\(ownership\)`
}

// The guard's refusal ends the handler.
func (t Tasks) GuardHeeded(w http.ResponseWriter, r *http.Request) {
	if t.owns(r, r.PathValue("id")) != nil {
		return
	}
	t.db.Exec(`DELETE FROM tasks WHERE id = $1`, r.PathValue("id")) // proved
}
