package inputs

import (
	"net/http"
	"regexp"
)

var mention = regexp.MustCompile(`#(\w+)`)

// What a pattern finds in the client's text is the client's too.
func (a API) Mentioned(r *http.Request, tenantID string) {
	id := mention.FindStringSubmatch(r.FormValue("text"))[1]
	a.db.Exec(`DELETE FROM tasks WHERE id = $1`, id)                              // want `\(ownership\)`
	a.db.Exec(`DELETE FROM tasks WHERE id = $1 AND tenant_id = $2`, id, tenantID) // proved
}
