// Package untrusted defines the rule of that name.
//
// report tenants that the client or the model can choose
//
// A correct filter is no help if the attacker supplies its value. The rule
// reports a tenant that is taken from a model's output, a tool's arguments, or
// a request's body or query string and never compared with the authenticated
// one; a filter written by the client or the model that can replace the
// tenant's; a tenant spliced unescaped into a filter string; and the first of
// a user's several tenants, picked silently.
//
//	docs.Search(ctx, req.TenantID, q)    // from the request body
//	docs.Search(ctx, caller.TenantID, q) // from the verified token
//
// Under strict it also reports tenants from headers and path parameters.
package untrusted
