// Package namespace defines the rule of that name.
//
// report vector stores where only metadata keeps tenants apart
//
// Where tenants share a partition, one forgotten filter leaks. Derive the
// namespace from the tenant, or record the choice with "isolation: filter".
//
//	db.GetCollection("docs", nil)           // shared, and filtered
//	db.GetCollection("docs-"+tenantID, nil) // the tenant's own
package namespace
