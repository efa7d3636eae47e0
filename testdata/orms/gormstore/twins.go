package gormstore

import (
	"gorm.io/gorm"

	"example.com/ormfixture/model"
)

type shelf[T any] struct{ db *gorm.DB }

func (s *shelf[T]) Every() (rows []T) {
	s.db.Find(&rows)
	return rows
}

// The two interfaces differ only in the type that their promoted method returns.
type (
	GuestShelf   interface{ Every() []model.Guest }
	CountryShelf interface{ Every() []model.Country }
	guestShelf   struct{ *shelf[model.Guest] }
	countryShelf struct{ *shelf[model.Country] }
)

func NewGuestShelf(db *gorm.DB) GuestShelf { return &guestShelf{&shelf[model.Guest]{db}} }

func NewCountryShelf(db *gorm.DB) CountryShelf { return &countryShelf{&shelf[model.Country]{db}} }

type Library struct {
	guests    GuestShelf
	countries CountryShelf
}

func (l *Library) Guests(tenantID string) []model.Guest {
	return l.guests.Every() // want `on guests .*\(query\)`
}

func (l *Library) Countries(tenantID string) []model.Country {
	return l.countries.Every() // exempt
}
