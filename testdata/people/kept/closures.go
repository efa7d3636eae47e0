package kept

import "context"

type Entry struct{ TenantID string }

// A function that takes a context runs for each request, and so what its closure captures is not shared.
func TrackerFor(ctx context.Context) func(Entry) string {
	var lastTenantID string
	return func(e Entry) string {
		if e.TenantID != "" {
			lastTenantID = e.TenantID // quiet
		}
		return lastTenantID
	}
}

// One that takes nothing of a request may run once for all of them.
func Tracker() func(Entry) string {
	var lastTenantID string
	return func(e Entry) string {
		if e.TenantID != "" {
			lastTenantID = e.TenantID // want `\(cachekey\)`
		}
		return lastTenantID
	}
}
