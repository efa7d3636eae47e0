package roles

import "database/sql"

type Agent struct {
	TenantID                string
	IsSupport, WantsSupport bool
}

// Support staff work across tenants.
func ForSupport(db *sql.DB, caller Agent) {
	if caller.IsSupport {
		db.Query("SELECT title FROM boards") // unknown `no tenant is acting`
	}
}

// Someone who asks for support is not of the staff.
func ForSupported(db *sql.DB, caller Agent) {
	if caller.WantsSupport {
		db.Query("SELECT title FROM boards") // want `\(query\)`
	}
}
