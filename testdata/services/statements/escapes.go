package statements

func (r Reports) openOrLate(t string) {
	r.db.Query(`SELECT title FROM tasks WHERE tenant_id = $1 AND status = 'open' OR status = 'late'`, t) // want `\(query\)`
}

// An OR that escapes the tenant is the statement's fault, whatever its parameter is called.
func (r Reports) Pending(tenantID string) {
	r.openOrLate(tenantID) // quiet
}
