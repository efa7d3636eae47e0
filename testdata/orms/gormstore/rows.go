package gormstore

import (
	"encoding/json"
	"net/http"

	"example.com/ormfixture/model"
)

// Whoever chose the id, the insert has made the row the tenant's.
func (s *Store) ReadAfterInsert(w http.ResponseWriter, r *http.Request, tenantID string) {
	var guest, stored model.Guest
	json.NewDecoder(r.Body).Decode(&guest)
	guest.TenantID = tenantID
	if s.db.Create(&guest).Error == nil {
		s.db.First(&stored, "id = ?", guest.ID) // strict `not proved.*\(query\)`
		json.NewEncoder(w).Encode(stored)
	}
}

func (s *Store) ReadWithoutInsert(w http.ResponseWriter, r *http.Request, tenantID string) {
	var guest, stored model.Guest
	json.NewDecoder(r.Body).Decode(&guest)
	guest.TenantID = tenantID
	s.db.First(&stored, "id = ?", guest.ID) // want `\(ownership\)`
	json.NewEncoder(w).Encode(stored)
}

type Brochure struct {
	ID                 int64 `gorm:"primaryKey"`
	TenantID           string
	IsPublic, IsPinned bool
}

func (s *Store) ShownIfPublic(w http.ResponseWriter, r *http.Request, tenantID string) {
	var b Brochure
	err := s.db.First(&b, "id = ?", r.PathValue("id")).Error // strict `\(query\)`
	if err == nil && b.IsPublic {
		json.NewEncoder(w).Encode(b)
	}
}

func (s *Store) ShownIfPrivate(w http.ResponseWriter, r *http.Request, tenantID string) {
	var b Brochure
	err := s.db.First(&b, "id = ?", r.PathValue("id")).Error // want `\(ownership\)`
	if err == nil && !b.IsPublic {
		json.NewEncoder(w).Encode(b)
	}
}

func (s *Store) ShownIfPinned(w http.ResponseWriter, r *http.Request, tenantID string) {
	var b Brochure
	err := s.db.First(&b, "id = ?", r.PathValue("id")).Error // want `\(ownership\)`
	if err == nil && b.IsPinned {
		json.NewEncoder(w).Encode(b)
	}
}
