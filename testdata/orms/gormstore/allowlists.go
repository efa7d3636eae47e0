package gormstore

import (
	"maps"
	"net/http"

	"example.com/ormfixture/model"
)

func (s *Store) PatchPruned(r *http.Request, tenantID string) {
	patch := patchOf(r)
	for key := range patch {
		if !editable[key] {
			delete(patch, key)
		}
	}
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patch) // unknown "."
}

func (s *Store) PatchValidated(r *http.Request, tenantID string) {
	patch := patchOf(r)
	for key := range patch {
		if !editable[key] {
			return
		}
	}
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patch) // unknown "."
}

func (s *Store) PatchOfListedKeys(r *http.Request, tenantID string) {
	patch := patchOf(r)
	for key := range patch {
		if key != "name" && key != "phone" {
			return
		}
	}
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patch) // unknown "."
}

func (s *Store) PatchPrunedByFunction(r *http.Request, tenantID string) {
	patch := patchOf(r)
	maps.DeleteFunc(patch, func(key string, _ any) bool { return key != "name" })
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(patch) // unknown "."
}

func (s *Store) FilterWithInserted(r *http.Request, tenantID string) {
	filter := map[string]any{"tenant_id": tenantID}
	maps.Insert(filter, maps.All(patchOf(r)))
	s.db.Where(filter).Find(&[]model.Guest{}) // unknown "."
}
