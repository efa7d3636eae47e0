package plain

import "example.com/sdk"

type Note struct{ ID, TenantID, Body string }

type API struct{ db sdk.DB }

func (a *API) Load(id string) (note Note) {
	a.db.QueryRow("SELECT tenant_id, body FROM notes WHERE id = $1", id).Scan(&note.TenantID, &note.Body)
	return note
}

func (a *API) Show(tenantID string, in sdk.Incoming) string {
	return a.Load(in.Path("id")).Body // want `^id from the request path reaches the query on notes through API.Load with no owner check although tenantID is available; filter by tenant_id too, or compare the row's owner$`
}

func (a *API) ShowOwn(tenantID string, in sdk.Incoming) string {
	note := a.Load(in.Path("id"))
	if note.TenantID != tenantID {
		return ""
	}
	return note.Body
}

func (a *API) ShowAnyway(tenantID string, in sdk.Incoming) string {
	note := a.Load(in.Query("id")) // want `^id from the query string reaches the query on notes through API.Load with no owner check although tenantID is available; filter by tenant_id too, or compare the row's owner$`
	if note.TenantID != tenantID {
		println("another tenant's note")
	}
	return note.Body
}

func (a *API) Delete(tenantID string, call sdk.Invocation) error {
	return a.db.Exec("DELETE FROM notes WHERE id = $1", call.Arg("id")) // want `^id from the model reaches the delete on notes with no owner check although tenantID is available; filter by tenant_id too, or compare the row's owner$`
}

func (a *API) DeleteOwn(tenantID string, call sdk.Invocation) error {
	return a.db.Exec("DELETE FROM notes WHERE id = $1 AND tenant_id = $2", call.Arg("id"), tenantID)
}

// When no tenant acts, only strict reports it.
func (a *API) Preview(in sdk.Incoming) string {
	return a.Load(in.Path("id")).Body
}
