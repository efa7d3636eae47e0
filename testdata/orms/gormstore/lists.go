package gormstore

import (
	"encoding/json"
	"net/http"

	"example.com/ormfixture/model"
)

// A tenant with no such guests has an empty list, which is no condition.
func (s *Store) FindsListed(tenantID string) (guests []model.Guest) {
	var ids []int64
	s.db.Model(&model.Guest{}).Where("tenant_id = ? AND vip", tenantID).Pluck("id", &ids)
	s.db.Find(&guests, ids) // want `\(query\)`
	return guests
}

func (s *Store) FindsListedIfAny(tenantID string) (guests []model.Guest) {
	var ids []int64
	if s.db.Model(&model.Guest{}).Where("tenant_id = ? AND vip", tenantID).Pluck("id", &ids); len(ids) > 0 {
		s.db.Find(&guests, ids) // proved
	}
	return guests
}

func (s *Store) SkipsEmptyList(tenantID string) (stays []model.Stay) {
	var ids []int64
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Pluck("id", &ids)
	q := s.db.Where("nights > 1")
	if len(ids) > 0 {
		q = q.Where("guest_id IN ?", ids)
	}
	q.Find(&stays) // want `\(query\)`
	return stays
}

func (s *Store) overwrite(tenantID string, guest model.Guest) {
	s.db.Model(&model.Guest{}).Where("tenant_id = ?", tenantID).Updates(guest)
}

func (s *Store) OverwritesFromBody(r *http.Request, tenantID string) {
	var guest model.Guest
	json.NewDecoder(r.Body).Decode(&guest)
	s.overwrite(tenantID, guest) // want `\(untrusted\)`
}

func (s *Store) OverwritesStamped(r *http.Request, tenantID string) {
	var guest model.Guest
	json.NewDecoder(r.Body).Decode(&guest)
	guest.TenantID = tenantID
	s.overwrite(tenantID, guest) // quiet
}

// gorm writes an order as it is, and so a key that is text and no number.
func (s *Store) OrdersAsAsked(r *http.Request, tenantID string) (guests []model.Guest) {
	s.db.Where("tenant_id = ?", tenantID).Order(r.FormValue("sort")).Find(&guests) // strict `spliced.*\(query\)`
	return guests
}

func (s *Store) FindsByText(r *http.Request, tenantID string) (guest model.Guest) {
	s.db.Where("tenant_id = ?", tenantID).First(&guest, r.PathValue("id")) // want `spliced.*\(query\)`
	return guest
}

func (s *Store) sorted(tenantID, order string) (guests []model.Guest) {
	s.db.Order(order).Find(&guests) // want `not restricted.*\(query\)`
	return guests
}

// A doubt about the order does not excuse the conditions.
func (s *Store) OrdersAllTenants(r *http.Request, tenantID string) []model.Guest {
	return s.sorted(tenantID, r.FormValue("sort"))
}
