// Package model holds the rows of a marina.
package model

// A Berth belongs to one tenant.
type Berth struct {
	ID        int64  `gorm:"column:id;primaryKey" db:"id"`
	TenantID  string `gorm:"column:tenant_id" db:"tenant_id"`
	HarbourID int64  `gorm:"column:harbour_id" db:"harbour_id"`
	Name      string `gorm:"column:name" db:"name"`
}

// A Harbour is shared by all tenants. Its berths are not.
type Harbour struct {
	ID     int64   `gorm:"column:id;primaryKey" db:"id"`
	Name   string  `gorm:"column:name" db:"name"`
	Berths []Berth `has_many:"berths" pg:"rel:has-many"`
}
