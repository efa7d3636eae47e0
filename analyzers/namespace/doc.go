// Package namespace defines the rule of that name.
//
// report vector stores where only metadata keeps tenants apart
//
// With "isolation: namespace", the rule reports a vector read or write that a
// filter scopes but no partition does: a collection, namespace, index or shard
// key that derives from the tenant.
//
//	db.GetCollection("docs", nil)           // shared, and filtered
//	db.GetCollection("docs-"+tenantID, nil) // the tenant's own
//
// Under strict it also reports the same without that setting, unless
// "isolation: filter" records the trade-off.
package namespace
