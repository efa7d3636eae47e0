package gormstore

import (
	"net/http"

	"example.com/ormfixture/model"
)

// Save gives a new row its id, which is then the tenant's.
func (s *Store) StaysOfSavedGuest(tenantID string) {
	guest := model.Guest{TenantID: tenantID}
	if s.db.Save(&guest).Error == nil {
		s.db.Where("guest_id = ?", guest.ID).Find(&[]model.Stay{}) // proved
	}
}

type Tenant struct{ ID, Name string }

// Without an id, Save meets no row of another tenant.
func (s *Store) SavesNewTenant(r *http.Request, tenantID string) {
	s.db.Save(&Tenant{Name: r.FormValue("name")}) // exempt
}

func (s *Store) SavesOverTenant(r *http.Request, tenantID string) {
	s.db.Save(&Tenant{ID: r.FormValue("id"), Name: r.FormValue("name")}) // want `on tenants`
}

func (s *Store) saveTenant(tenant *Tenant) error {
	return s.db.Save(tenant).Error // exempt
}

// Only the caller knows that the id is empty.
func (s *Store) SavesNewTenantByHelper(r *http.Request, tenantID string) error {
	return s.saveTenant(&Tenant{Name: r.FormValue("name")}) // quiet
}
