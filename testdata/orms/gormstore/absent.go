package gormstore

import (
	"errors"
	"net/http"

	"gorm.io/gorm"

	"example.com/ormfixture/model"
)

func (s *Store) guestOrNothing(tenantID, id string) (*model.Guest, error) {
	var guest model.Guest
	err := s.db.Where("tenant_id = ? AND id = ?", tenantID, id).First(&guest).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		return nil, nil
	}
	return &guest, err
}

// The getter has no error for another tenant's id.
func (s *Store) OnlyErrorTested(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if _, err := s.guestOrNothing(tenantID, id); err == nil {
		s.db.Where("id = ?", id).Delete(&model.Guest{}) // want `\(ownership\)`
	}
}

func (s *Store) RowTestedToo(r *http.Request, tenantID string) {
	id := r.PathValue("id")
	if guest, err := s.guestOrNothing(tenantID, id); err == nil && guest != nil {
		s.db.Where("id = ?", id).Delete(&model.Guest{}) // proved
	}
}
