package strict

import "example.com/sdk"

type Notes struct{ db sdk.DB }

func (n *Notes) Sweep() error {
	return n.db.Exec("DELETE FROM notes WHERE body = ''") // want `^delete on notes is not proved to be restricted by tenant_id; add it to the WHERE clause or allow it with a reason$`
}

func (n *Notes) Delete(id string) error {
	return n.db.Exec("DELETE FROM notes WHERE id = $1", id) // want `^delete on notes selects by id, whose owner is not proved; add tenant_id to the WHERE clause or allow it with a reason$`
}

func (n *Notes) DeleteOwn(tenantID, id string) error {
	return n.db.Exec("DELETE FROM notes WHERE id = $1 AND tenant_id = $2", id, tenantID)
}
