// Package ownership defines the rule of that name.
//
// report ids chosen by the client or the model that pass no owner check
//
// An id that is hard to guess is no proof of ownership. Filter by the tenant
// too, or compare the row's owner before the row is used.
//
//	doc, err := repo.Get(ctx, r.PathValue("id"))
//	if err != nil || doc.TenantID != caller.TenantID { // the owner check
//		return ErrNotFound
//	}
package ownership
