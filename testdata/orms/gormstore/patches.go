package gormstore

import (
	"encoding/json"
	"maps"
	"net/http"

	"gorm.io/gorm/clause"

	"example.com/ormfixture/model"
)

func patchOf(r *http.Request) map[string]any {
	var patch map[string]any
	json.NewDecoder(r.Body).Decode(&patch)
	return patch
}

func (s *Store) PatchWhole(r *http.Request, tenantID string) {
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patchOf(r)) // want `\(untrusted\)`
}

func (s *Store) PatchStamped(r *http.Request, tenantID string) {
	patch := map[string]any{"vip": false}
	maps.Copy(patch, patchOf(r))
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).UpdateColumns(patch) // want `\(untrusted\)`
}

func (s *Store) PatchOneColumn(r *http.Request, tenantID string) {
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Update(r.FormValue("column"), r.FormValue("value")) // unknown "unknown origin"
}

func (s *Store) patch(tenantID string, patch map[string]any) {
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patch) // want `\(untrusted\)`
}

func (s *Store) PatchThroughHelper(r *http.Request, tenantID string) {
	s.patch(tenantID, patchOf(r))
}

func (s *Store) patchOwn(tenantID string, patch map[string]any) {
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patch) // proved
}

func (s *Store) PatchNamedColumns(r *http.Request, tenantID string) {
	patch := map[string]any{"name": patchOf(r)["name"]}
	if email := r.FormValue("email"); email != "" {
		patch["email"] = email
	}
	s.patchOwn(tenantID, patch)
}

func (s *Store) PatchWithTenantLast(r *http.Request, tenantID string) {
	patch := patchOf(r)
	patch["tenant_id"] = tenantID
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patch) // proved
}

func (s *Store) PatchWithoutTenant(r *http.Request, tenantID string) {
	patch := patchOf(r)
	delete(patch, "tenant_id")
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patch) // proved
}

func (s *Store) PatchOmitting(r *http.Request, tenantID string) {
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Omit("tenant_id").Updates(patchOf(r)) // proved
}

func (s *Store) PatchSelected(r *http.Request, tenantID string) {
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Select("name", "email").Updates(patchOf(r)) // proved
}

var editable = map[string]bool{"name": true, "email": true}

func (s *Store) PatchFiltered(r *http.Request, tenantID string) {
	patch := map[string]any{}
	for key, value := range patchOf(r) {
		if editable[key] {
			patch[key] = value
		}
	}
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patch) // unknown "unknown origin"
}

func (s *Store) PatchPicked(r *http.Request, tenantID string) {
	sent, patch := patchOf(r), map[string]any{}
	for _, key := range []string{"name", "email"} {
		if value, ok := sent[key]; ok {
			patch[key] = value
		}
	}
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patch) // proved
}

func (s *Store) PatchRefused(r *http.Request, tenantID string) {
	patch := patchOf(r)
	if _, moves := patch["tenant_id"]; moves {
		return
	}
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patch) // proved
}

func (s *Store) PatchOfCaller(tenantID string, patch map[string]any) {
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patch) // proved
}

func (s *Store) ByClientsQuotedColumn(r *http.Request, tenantID string) {
	column := clause.Column{Name: r.FormValue("column")}
	s.db.Where("tenant_id = ?", tenantID).Where(clause.Eq{Column: column, Value: true}).Find(&[]model.Guest{}) // proved
}

func (s *Store) ByClientsColumn(r *http.Request, tenantID string) {
	s.db.Where("tenant_id = ?", tenantID).Where(r.FormValue("column")+" = ?", true).Find(&[]model.Guest{}) // want `spliced`
}
