package strict

import "example.com/sdk"

const list = "SELECT body FROM notes WHERE tenant_id = $1"

type API struct{ db sdk.DB }

func (a *API) FromHeader(in sdk.Incoming) []string {
	return a.db.Query(list, in.Header("X-Tenant-ID")) // want `^the tenant in X-Tenant-ID comes from a request header and scopes the query on notes unchecked; use the authenticated tenant or compare the two$`
}

func (a *API) FromPath(in sdk.Incoming) []string {
	return a.db.Query(list, in.Path("org")) // want `^the tenant in org comes from the request path and scopes the query on notes unchecked; use the authenticated tenant or compare the two$`
}

func (a *API) Compared(tenantID string, in sdk.Incoming) []string {
	asked := in.Path("org")
	if asked != tenantID {
		return nil
	}
	return a.db.Query(list, asked)
}
