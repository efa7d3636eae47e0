package inputs

import (
	"database/sql"
	"encoding/base64"
	"encoding/json"
	"net/http"

	"example.com/services/auth"
)

type cursor struct{ TenantID, After string }

// A cursor in base64 is still the client's text, and overwrites the tenant that was there.
func CursorOverwrites(r *http.Request, db *sql.DB) {
	c := cursor{TenantID: auth.Must(r.Context())}
	text, _ := base64.URLEncoding.DecodeString(r.FormValue("page"))
	json.Unmarshal(text, &c)
	db.Query(`SELECT title FROM tasks WHERE tenant_id = $1 AND id > $2`, c.TenantID, c.After) // want `\(untrusted\)`
}

func CursorOverwritten(r *http.Request, db *sql.DB) {
	var c cursor
	text, _ := base64.URLEncoding.DecodeString(r.FormValue("page"))
	json.Unmarshal(text, &c)
	c.TenantID = auth.Must(r.Context())
	db.Query(`SELECT title FROM tasks WHERE tenant_id = $1 AND id > $2`, c.TenantID, c.After) // proved
}
