package gormstore

import (
	"net/http"

	"example.com/ormfixture/model"
)

// gorm's Commit returns a handle and no error.
func (s *Store) CommittedIfOwn(r *http.Request, tenantID string) {
	id, tx := r.PathValue("id"), s.db.Begin()
	defer tx.Rollback()
	tx.Where("guest_id = ?", id).Delete(&model.Stay{}) // proved
	if tx.Where("tenant_id = ? AND id = ?", tenantID, id).First(&model.Guest{}).Error == nil {
		tx.Commit()
	}
}

func (s *Store) CommittedBeforeCheck(r *http.Request, tenantID string) error {
	id, tx := r.PathValue("id"), s.db.Begin()
	tx.Where("guest_id = ?", id).Delete(&model.Stay{}) // want `\(ownership\)`
	tx.Commit()
	return s.db.Where("tenant_id = ? AND id = ?", tenantID, id).First(&model.Guest{}).Error
}
