package roles

import "database/sql"

func isOperator(name string) (bool, error) { return len(name) > 3, nil }

func isRegular(name string) (bool, error) { return len(name) > 3, nil }

// A test for an operator may return an error beside its answer.
func AskedWithError(db *sql.DB, tenantID, name string) {
	if ok, err := isOperator(name); err == nil && ok {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}
}

func AskedOtherWithError(db *sql.DB, tenantID, name string) {
	if ok, err := isRegular(name); err == nil && ok {
		db.Query("SELECT title FROM boards") // want `\(query\)`
	}
}

var grants func(...string) bool

func holdsRole(userID, role string) bool { return grants(userID, role) }

func holdsRoleIn(tenantID, userID, role string) bool { return grants(tenantID, userID, role) }

// A role that is asked of a person alone cannot be a role within one tenant.
func AskedOfPerson(db *sql.DB, tenantID, userID string) {
	if holdsRole(userID, "admin") {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}
}

func AskedOfMember(db *sql.DB, tenantID, userID string) {
	if holdsRoleIn(tenantID, userID, "admin") {
		db.Query("SELECT title FROM boards") // want `\(query\)`
	}
}

func isAdmin(userID string) bool { return grants(userID) }

func isAdminOf(tenantID, userID string) bool { return grants(tenantID, userID) }

func AdminOfAll(db *sql.DB, tenantID, userID string) {
	if isAdmin(userID) {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}
}

// A test that takes a tenant is about a role in that one.
func AdminOfOne(db *sql.DB, tenantID, userID string) {
	if isAdminOf(tenantID, userID) {
		db.Query("SELECT title FROM boards") // want `\(query\)`
	}
}
