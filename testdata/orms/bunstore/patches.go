package bunstore

import (
	"encoding/json"
	"net/http"

	"github.com/uptrace/bun"

	"example.com/ormfixture/model"
)

func (s *Store) PatchWhole(r *http.Request, tenantID string) {
	var patch map[string]any
	json.NewDecoder(r.Body).Decode(&patch)
	s.db.NewUpdate().Model(&patch).TableExpr("guests").Where("tenant_id = ?", tenantID).Exec(r.Context()) // want `\(untrusted\)`
}

func (s *Store) PatchName(r *http.Request, tenantID string) {
	patch := map[string]any{"name": r.FormValue("name")}
	s.db.NewUpdate().Model(&patch).TableExpr("guests").Where("tenant_id = ?", tenantID).Exec(r.Context()) // proved
}

func (s *Store) ByQuotedColumn(r *http.Request, tenantID string) {
	column := bun.Ident(r.FormValue("column"))
	s.db.NewSelect().Model(&[]model.Guest{}).Where("tenant_id = ?", tenantID).Where("? = 1", column).Scan(r.Context()) // proved
}

func (s *Store) ByUnquotedColumn(r *http.Request, tenantID string) {
	column := bun.Safe(r.FormValue("column"))
	s.db.NewSelect().Model(&[]model.Guest{}).Where("tenant_id = ?", tenantID).Where("? = 1", column).Scan(r.Context()) // want `spliced`
}
