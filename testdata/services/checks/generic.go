package checks

import (
	"fmt"
	"net/http"
)

type ownable interface{ Owner() string }

type contact struct{ TenantID, Name string }

func (c *contact) Owner() string { return c.TenantID }

// Another type has the method too, and it alone is put in an interface.
type ownerless struct{}

func (ownerless) Owner() string { return "" }

func Ownerless() ownable { return ownerless{} }

func belongsTo[T ownable](tenantID string, row T) bool { return row.Owner() == tenantID }

func (a *API) GenericCheck(w http.ResponseWriter, r *http.Request, tenantID string) {
	var c contact
	a.repo.DB.QueryRow(`SELECT tenant_id, name FROM contacts WHERE id = $1`, r.PathValue("id")).Scan(&c.TenantID, &c.Name) // proved
	if belongsTo(tenantID, &c) {
		fmt.Fprint(w, c.Name)
	}
}

func (a *API) GenericCheckReversed(w http.ResponseWriter, r *http.Request, tenantID string) {
	var c contact
	a.repo.DB.QueryRow(`SELECT tenant_id, name FROM contacts WHERE id = $1`, r.PathValue("id")).Scan(&c.TenantID, &c.Name) // want `\(ownership\)`
	if !belongsTo(tenantID, &c) {
		fmt.Fprint(w, c.Name)
	}
}
