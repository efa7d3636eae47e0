package strict

import "example.com/sdk"

const insert = "INSERT INTO comments (tenant_id, note_id) VALUES ($1, $2)"

type API struct{ db sdk.DB }

func (a *API) Delete(in sdk.Incoming) error {
	return a.db.Exec("DELETE FROM notes WHERE id = $1", in.Path("id")) // want `^id from the request path reaches the delete on notes with no owner check; filter by tenant_id too, or compare the row's owner$`
}

func (a *API) Comment(tenantID string, in sdk.Incoming) error {
	return a.db.Exec(insert, tenantID, in.Path("note")) // want `^insert on comments stores note from the request path unchecked; first load what it refers to within the tenant$`
}

func (a *API) CommentOnOwn(tenantID string, in sdk.Incoming) error {
	var id string
	if err := a.db.QueryRow("SELECT id FROM notes WHERE id = $1 AND tenant_id = $2", in.Path("note"), tenantID).Scan(&id); err != nil {
		return err
	}
	return a.db.Exec(insert, tenantID, id)
}
