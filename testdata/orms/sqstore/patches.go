package sqstore

import (
	"encoding/json"
	"net/http"

	sq "github.com/Masterminds/squirrel"
)

func (s *Store) PatchWhole(r *http.Request, tenantID string) {
	var patch map[string]any
	json.NewDecoder(r.Body).Decode(&patch)
	text, args, _ := psql.Update("guests").SetMap(patch).Where(sq.Eq{"tenant_id": tenantID}).ToSql()
	s.db.Exec(text, args...) // want `\(untrusted\)`
}

func (s *Store) PatchName(r *http.Request, tenantID string) {
	patch := map[string]any{"name": r.FormValue("name")}
	psql.Update("guests").SetMap(patch).Where(sq.Eq{"tenant_id": tenantID}).RunWith(s.db).Exec() // proved
}
