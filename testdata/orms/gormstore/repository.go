package gormstore

import (
	"gorm.io/gorm"

	"example.com/ormfixture/model"
)

// A Repository's table is known only from its type argument.
type Repository[T any] struct{ db *gorm.DB }

func (r *Repository[T]) All() (rows []T) {
	r.db.Find(&rows)
	return rows
}

func (r *Repository[T]) Of(tenantID string) (rows []T) {
	r.db.Where("tenant_id = ?", tenantID).Find(&rows) // proved
	return rows
}

type Desk struct {
	guests    *Repository[model.Guest]
	countries *Repository[model.Country]
}

func (d *Desk) GuestsOfTenant(tenantID string) []model.Guest { return d.guests.Of(tenantID) }

func (d *Desk) AllGuests(tenantID string) []model.Guest {
	return d.guests.All() // want `on guests .*\(query\)`
}

func (d *Desk) AllCountries(tenantID string) []model.Country {
	return d.countries.All() // exempt
}

func everyRow[Row any](db *gorm.DB) []Row { return (&Repository[Row]{db}).All() }

func AllReviews(db *gorm.DB, tenantID string) []model.Review {
	return everyRow[model.Review](db) // want `on reviews .*\(query\)`
}
