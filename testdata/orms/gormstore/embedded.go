package gormstore

import (
	"gorm.io/gorm"

	"example.com/ormfixture/model"
)

type base[T any] struct{ db *gorm.DB }

func (b *base[T]) Add(row *T) error { return b.db.Create(row).Error }

func (b *base[T]) List() (rows []T) {
	b.db.Find(&rows)
	return rows
}

// Each interface has the methods of one instance of base, promoted.
type (
	Reviews interface {
		Add(*model.Review) error
		List() []model.Review
	}
	Countries interface {
		List() []model.Country
		Home() string
	}
	reviews   struct{ *base[model.Review] }
	countries struct{ *base[model.Country] }
)

func (*countries) Home() string { return "NZ" }

func NewReviews(db *gorm.DB) Reviews { return &reviews{&base[model.Review]{db}} }

func NewCountries(db *gorm.DB) Countries { return &countries{&base[model.Country]{db}} }

// A generic interface names the table by its own type argument.
type Lister[T any] interface{ All() []T }

func NewLister[T any](db *gorm.DB) Lister[T] { return &Repository[T]{db} }

type Lobby struct {
	reviews      Reviews
	countries    Countries
	guests       Lister[model.Guest]
	destinations Lister[model.Country]
}

func AddOwnReview(db *gorm.DB, tenantID string) error {
	return NewReviews(db).Add(&model.Review{TenantID: tenantID}) // proved
}

func AddBareReview(db *gorm.DB, tenantID string) error {
	return NewReviews(db).Add(&model.Review{Stars: 5}) // want `on reviews .*\(query\)`
}

func (l *Lobby) Reviews(tenantID string) []model.Review {
	return l.reviews.List() // want `on reviews .*\(query\)`
}

func (l *Lobby) Countries(tenantID string) []model.Country {
	return l.countries.List() // exempt
}

func (l *Lobby) Guests(tenantID string) []model.Guest {
	return l.guests.All() // want `on guests .*\(query\)`
}

func (l *Lobby) Destinations(tenantID string) []model.Country {
	return l.destinations.All() // exempt
}
