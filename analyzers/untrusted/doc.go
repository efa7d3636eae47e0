// Package untrusted defines the rule of that name.
//
// report tenants that the client or the model can choose
//
// A correct filter is no help if the attacker supplies its value. Use the
// authenticated tenant, or compare the two.
//
//	docs.Search(ctx, req.TenantID, q)    // from the request body
//	docs.Search(ctx, caller.TenantID, q) // from the verified token
package untrusted
