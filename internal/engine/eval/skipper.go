package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A skipper is a call of a helper that leaves an empty tenant out of what it builds. One edit there mends all its statements.
type skipper struct {
	helper string
	built  *ir.Term
}

// skipsTenant reports whether a result is built with the tenant only if that is not empty.
func skipsTenant(result *ir.Term) bool {
	return !result.Has(ir.HasResult) && result.Find(ir.HasTenant, func(t *ir.Term) bool {
		if t.Kind != ir.KindChoice || t.Cond().Kind != ir.KindIsEmpty || !t.Cond().Has(ir.HasTenant) || t.Then().Has(ir.HasTenant) {
			return false
		}
		kind := t.Else().Bare().Kind
		return t.Else().Has(ir.HasTenant) && slices.Contains([]ir.Kind{ir.KindCall, ir.KindList, ir.KindRecord, ir.KindConcat}, kind)
	}) != nil
}

func (f *frame) noteSkipper(c *call, s *ir.Summary) {
	for i, result := range c.results {
		if result != nil && skipsTenant(s.Results[i]) {
			f.skippers = append(f.skippers, skipper{c.Callee, f.freeze(result).Bare()})
		}
	}
}

// skipperOf returns the helper that has built a part of an access, or "".
func (e *evaluator) skipperOf(access *ir.Term) string {
	for _, s := range slices.Backward(e.skippers) {
		if access.Contains(s.built) {
			return s.helper
		}
	}
	return ""
}
