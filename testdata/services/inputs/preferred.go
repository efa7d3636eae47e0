package inputs

import (
	"cmp"
	"encoding/json"
	"net/http"

	"example.com/services/auth"
)

type listing struct{ Account string }

// The function that prefers the client's field to its own tenant is at fault, and not its caller.
func (a API) listPreferring(tenantID string, in listing) {
	a.db.Query(titles, cmp.Or(in.Account, tenantID)) // want `\(untrusted\)`
}

func (a API) Preferring(w http.ResponseWriter, r *http.Request) {
	var in listing
	json.NewDecoder(r.Body).Decode(&in)
	a.listPreferring(auth.Must(r.Context()), in)
}
