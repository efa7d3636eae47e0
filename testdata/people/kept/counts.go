package kept

type Quota struct{ shared, own map[string]int }

// A count that ignores the tenant lets one tenant use up another's quota.
func (q *Quota) Spend(tenantID, action string) bool {
	q.shared[action]++ // want `\(cachekey\)`
	return q.shared[action] < 100
}

// Each tenant has a count of its own.
func (q *Quota) SpendOwn(tenantID, action string) bool {
	q.own[tenantID+":"+action]++ // proved
	return q.own[tenantID+":"+action] < 100
}
