package gormstore

import (
	"net/http"

	"example.com/ormfixture/model"
)

func (s *Store) matching(filters map[string]any) (guests []model.Guest) {
	q := s.db
	for column, value := range filters {
		q = q.Where(column+" = ?", value)
	}
	q.Find(&guests)
	return guests
}

// A loop over a literal map runs once for each of its keys.
func (s *Store) FiltersWithTenant(tenantID, name string) []model.Guest {
	return s.matching(map[string]any{"tenant_id": tenantID, "name": name}) // proved
}

func (s *Store) FiltersWithoutTenant(tenantID, name string) []model.Guest {
	return s.matching(map[string]any{"name": name}) // want `on guests .*\(query\)`
}

func (s *Store) passedOn(filters map[string]any) []model.Guest { return s.matching(filters) }

func (s *Store) FiltersPassedOn(tenantID, name string) []model.Guest {
	return s.passedOn(map[string]any{"tenant_id": tenantID, "name": name}) // proved
}

func (s *Store) FiltersInPlace(tenantID, name string) {
	q := s.db
	for column, value := range map[string]any{"tenant_id": tenantID, "name": name} {
		q = q.Where(column+" = ?", value)
	}
	q.Find(&[]model.Guest{}) // proved
}

func (s *Store) ClientDropsFilter(r *http.Request, tenantID string) (guests []model.Guest) {
	filters := map[string]any{"tenant_id": tenantID, "name": "x"}
	delete(filters, r.FormValue("without"))
	s.db.Where(filters).Find(&guests) // want `on guests .*\(query\)`
	return guests
}
