// Package backend computes the values that the caches hold.
package backend

type Source interface {
	Settings(tenantID string) (string, error)
	Report(tenantID, name string) string
	Invoice(tenantID string, id int64) string
}
