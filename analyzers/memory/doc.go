// Package memory defines the rule of that name.
//
// report agent memory that tenants or users share
//
// What one tenant said ends up in another's prompt, unless the tenant is in the
// scope of each history, session and checkpoint.
//
//	mem.Recall(ctx, Scope{}, topic)                   // everyone's
//	mem.Recall(ctx, Scope{TenantID: tenantID}, topic) // the tenant's
package memory
