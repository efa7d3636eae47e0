package plain

import "example.com/sdk"

const list = "SELECT body FROM notes WHERE tenant_id = $1"

type API struct {
	db      sdk.DB
	vectors sdk.Vectors
}

func (a *API) FromQuery(in sdk.Incoming) []string {
	return a.db.Query(list, in.Query("org")) // want `^the tenant in org comes from the query string and scopes the query on notes unchecked; use the authenticated tenant or compare the two$`
}

func (a *API) FromModel(call sdk.Invocation) []string {
	return a.db.Query(list, call.Arg("org")) // want `^the tenant in org comes from the model and scopes the query on notes unchecked; use the authenticated tenant or compare the two$`
}

type Request struct {
	TenantID string
	Labels   map[string]string
}

func (a *API) FromBody(in sdk.Incoming) []string {
	var req Request
	in.Bind(&req)
	return a.db.Query(list, req.TenantID) // want `^the tenant in TenantID comes from the request body and scopes the query on notes unchecked; use the authenticated tenant or compare the two$`
}

func (a *API) Compared(tenantID string, in sdk.Incoming) []string {
	var req Request
	in.Bind(&req)
	if req.TenantID != tenantID {
		return nil
	}
	return a.db.Query(list, req.TenantID)
}

// Only strict reports it.
func (a *API) FromHeader(in sdk.Incoming) []string {
	return a.db.Query(list, in.Header("X-Tenant-ID"))
}

func (a *API) TenantFirst(tenantID string, in sdk.Incoming) []string {
	var req Request
	in.Bind(&req)
	where := map[string]string{"tenant_id": tenantID}
	for name, value := range req.Labels {
		where[name] = value
	}
	return a.vectors.Near("notes", "news", where) // want `^filter Labels from the request body can undo tenant in the search on notes; build the filter from checked values and apply the tenant last$`
}

func (a *API) TenantLast(tenantID string, in sdk.Incoming) []string {
	var req Request
	in.Bind(&req)
	where := map[string]string{}
	for name, value := range req.Labels {
		where[name] = value
	}
	where["tenant_id"] = tenantID
	return a.vectors.Near("notes", "news", where)
}

func (a *API) Spliced(tenantID string) []string {
	return a.db.Query("SELECT body FROM notes WHERE tenant_id = '" + tenantID + "'") // want `^tenant tenantID is spliced unescaped into the filter of the query on notes; bind it as a parameter or quote it$`
}

type Claims struct{ TenantIDs []string }

func (a *API) First(claims Claims) []string {
	return a.db.Query(list, claims.TenantIDs[0]) // want `^the first of TenantIDs is picked silently for the query on notes; have the caller choose one and check the membership$`
}

func (a *API) Every(claims Claims) []string {
	return a.db.Query("SELECT body FROM notes WHERE tenant_id = ANY($1)", claims.TenantIDs)
}
