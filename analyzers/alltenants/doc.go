// Package alltenants defines the rule of that name.
//
// report a missing tenant that widens access
//
// An empty tenant should match nothing. A filter, key or guard that is skipped
// for it, or a default put in its place, turns a forgotten tenant into a leak.
//
//	if tenantID != "" { q += " AND tenant_id = $1" } // empty means everyone
//	if tenantID == "" { return ErrNoTenant }         // empty means no one
package alltenants
