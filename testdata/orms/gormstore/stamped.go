package gormstore

import (
	"encoding/json"
	"net/http"

	"example.com/ormfixture/model"
)

func bodyAs[T any](r *http.Request) (T, error) {
	var v T
	err := json.NewDecoder(r.Body).Decode(&v)
	return v, err
}

// A loop stamps the tenant on each row of a slice that a helper returned beside an error.
func (s *Store) StampedByIndex(r *http.Request, tenantID string) {
	guests, err := bodyAs[[]model.Guest](r)
	if err != nil {
		return
	}
	for i := range guests {
		guests[i].TenantID = tenantID
	}
	s.db.Create(guests) // proved
}

// The loop's variable points to the row, so the stamp stays.
func (s *Store) StampedThroughPointers(r *http.Request, tenantID string) {
	var guests []*model.Guest
	json.NewDecoder(r.Body).Decode(&guests)
	for _, guest := range guests {
		guest.TenantID = tenantID
	}
	s.db.Create(guests) // proved
}

// The loop's variable is a copy, so each row keeps the tenant that the client sent.
func (s *Store) StampedOnCopies(r *http.Request, tenantID string) {
	var guests []model.Guest
	json.NewDecoder(r.Body).Decode(&guests)
	for _, guest := range guests {
		guest.TenantID = tenantID
	}
	s.db.Create(guests) // want `\(untrusted\)`
}
