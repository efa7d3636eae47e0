// Package model holds the rows of a hotel service.
package model

import "github.com/uptrace/bun"

type Guest struct {
	bun.BaseModel `bun:"table:guests,alias:g" gorm:"-"`

	ID       int64  `bun:"id,pk" gorm:"primaryKey" db:"id"`
	TenantID string `db:"tenant_id"`
	Email    string `db:"email"`
	Name     string `db:"name"`
	VIP      bool   `db:"vip"`
}

type Stay struct {
	ID      int64 `bun:"id,pk" gorm:"primaryKey"`
	GuestID int64
	Nights  int
	Guest   *Guest `bun:"rel:belongs-to,join:guest_id=id"`
}

type Review struct {
	ID       int64 `bun:"id,pk" gorm:"primaryKey"`
	TenantID string
	Email    string
	Stars    int

	CountryCode string
}

type Country struct {
	Code string `bun:"code,pk" gorm:"primaryKey"`
	Name string

	Reviews []Review `bun:"rel:has-many,join:code=country_code" gorm:"foreignKey:CountryCode"`
}
