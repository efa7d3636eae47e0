package gormstore

import (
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
