package inputs

import (
	"net/http"

	"example.com/services/auth"
)

func aliasOrTenant(r *http.Request) string {
	if alias := r.URL.Query().Get("account"); alias != "" {
		return alias
	}
	return r.URL.Query().Get("tenant_id")
}

// A client that sends both inputs has the first checked, and the second used.
func (a API) FallbackUsed(w http.ResponseWriter, r *http.Request) {
	if aliasOrTenant(r) == auth.Must(r.Context()) {
		a.db.Query(titles, r.URL.Query().Get("tenant_id")) // want `\(untrusted\)`
	}
}

// The value that is used is the one that was checked, whichever input it came from.
func (a API) ChoiceUsed(w http.ResponseWriter, r *http.Request) {
	if chosen := aliasOrTenant(r); chosen == auth.Must(r.Context()) {
		a.db.Query(titles, chosen) // proved
	}
}
