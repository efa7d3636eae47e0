// Package ownership defines the rule of that name.
//
// report ids chosen by the client or the model that pass no owner check
//
// An id that is hard to guess is still no proof of ownership. The rule reports
// such an id where it reaches an access by id alone while a tenant is in hand,
// and neither the id nor the loaded row is compared with that tenant.
//
//	doc, err := repo.Get(ctx, r.PathValue("id"))
//	if err != nil || doc.TenantID != caller.TenantID { // the owner check
//		return ErrNotFound
//	}
//
// Under strict it also reports the same with no tenant in hand, and an
// unchecked foreign id that a write stores.
package ownership
