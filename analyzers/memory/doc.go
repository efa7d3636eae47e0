// Package memory defines the rule of that name.
//
// report agent memory that tenants or users share
//
// The rule reports memory, history, sessions and checkpoints that are read or
// written with their scope left out or constant, or that drop a tenant in
// hand; and one conversation buffer that several requests append to.
//
//	mem.Recall(ctx, Scope{}, topic)                   // everyone's
//	mem.Recall(ctx, Scope{TenantID: tenantID}, topic) // the tenant's
//
// Under strict it also reports session ids of unproved origin.
package memory
