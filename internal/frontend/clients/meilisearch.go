package clients

import "github.com/tenantvet/tenantvet/internal/ir"

// meilisearch reads a filter string, or an array of them. The elements of the
// outer array all apply; those of an inner one are alternatives.
func (r *reader) meilisearch(t *ir.Term) *ir.Term {
	return r.all(t, func(item *ir.Term) *ir.Term { return r.anyOf(item, r.expression, ir.Anything) })
}
