// Package roles has names that sound like an operator's, and only some that test for one.
package roles

import "database/sql"

type Caller struct {
	TenantID             string
	IsOperator, IsRunner bool
}

// Directory has no implementation in sight.
type Directory interface {
	IsStaff(tenantID string) bool
	SuperAdmin(tenantID string) bool
	NotifyStaff(tenantID string) error
}

func ForOperator(db *sql.DB, caller Caller) {
	if caller.IsOperator {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}
}

func ForRunner(db *sql.DB, caller Caller) {
	if caller.IsRunner {
		db.Query("SELECT title FROM boards") // want `\(query\)`
	}
}

func Asked(db *sql.DB, directory Directory, tenantID string) {
	if directory.IsStaff(tenantID) {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}
}

func AskedByNoun(db *sql.DB, directory Directory, tenantID string) {
	if directory.SuperAdmin(tenantID) {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}
}

func Notified(db *sql.DB, directory Directory, tenantID string) {
	if directory.NotifyStaff(tenantID) == nil {
		db.Query("SELECT title FROM boards") // want `\(query\)`
	}
}

func isStaff(name string) bool { return len(name) > 3 }

func pageOnCallStaff(name string) bool { return len(name) > 3 }

func validateOperator(name string) bool { return len(name) < 3 }

func AskedInSight(db *sql.DB, tenantID, name string) {
	if isStaff(name) {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}
}

func Paged(db *sql.DB, tenantID, name string) {
	if pageOnCallStaff(name) {
		db.Query("SELECT title FROM boards") // want `\(query\)`
	}
}

func Validated(db *sql.DB, tenantID, sign string) {
	if validateOperator(sign) {
		db.Query("SELECT title FROM boards") // want `\(query\)`
	}
}

type Condition struct{ Operator, Operand string }

func ByComparison(db *sql.DB, tenantID string, c Condition) {
	if c.Operator == "equals" {
		db.Query("SELECT title FROM boards WHERE title = $1", c.Operand) // want `\(query\)`
	}
}

type Member struct{ TenantID, Role string }

func ByRole(db *sql.DB, m Member) {
	if m.Role == "operator" {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}
}

type Listing struct{ All, Sorted bool }

func UnderFlag(db *sql.DB, tenantID string, listing Listing) {
	if listing.All {
		db.Query("SELECT title FROM boards") // unknown `a flag`
	}
}

func UnderOtherFlag(db *sql.DB, tenantID string, listing Listing) {
	if listing.Sorted {
		db.Query("SELECT title FROM boards ORDER BY title") // want `\(query\)`
	}
}
