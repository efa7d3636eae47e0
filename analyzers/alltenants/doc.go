// Package alltenants defines the rule of that name.
//
// report a missing tenant that widens access
//
// An empty tenant should match nothing. The rule reports a filter or key that
// is skipped when the tenant is empty; a call that passes an empty or
// unchecked tenant to such a filter, or to one that a library drops when it is
// zero; a fallback to a default tenant; a literal "*" or "all"; and an ent
// privacy bypass with a tenant in hand.
//
//	if tenantID != "" { q += " AND tenant_id = $1" } // empty means everyone
//	if tenantID == "" { return ErrNoTenant }         // empty means no one
//
// Under strict it also reports filters that a library drops when zero, and
// optional ones in generated code, whatever is passed.
package alltenants
