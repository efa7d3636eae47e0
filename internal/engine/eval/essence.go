package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// essence keeps of a formula what can matter to a caller, within the budget.
func essence(formula *ir.Term) *ir.Term {
	const small, maxLesser = 40, 8
	parts := []*ir.Term{formula}
	if formula.Kind == ir.KindAll {
		parts = slices.Collect(ir.PathOf(formula).Facts)
		slices.Reverse(parts)
	}
	var kept []*ir.Term
	lesser, size := 0, 0
	for _, part := range parts {
		switch {
		case part.IsConstant():
			return part
		case part.Kind == ir.KindMissing && part.Has(ir.HasResult) && size+part.Size() < budget.Formula: // a row that is nobody's
			kept, size = append(kept, part), size+part.Size()
		case !part.Has(ir.HasCheck):
			if part.Size() < small && !part.Has(ir.HasResult) && (lesser < maxLesser || part.Has(ir.HasTenant)) {
				kept, lesser = append(kept, part), lesser+1
			}
		case part.Kind == ir.KindFound && !part.Has(ir.HasParam|ir.HasInput):
		case size+weight(part) < budget.Formula && len(kept) < budget.Conjuncts:
			kept, size = append(kept, part), size+weight(part)
		case part.Kind != ir.KindFound && len(kept) < 2*budget.Conjuncts:
			if checks := vouchingIn(part); len(checks) > 0 {
				kept = append(kept, blurred("", ir.New(ir.KindAll, 0, "", checks...))) // lost, which is not absent
			}
		}
	}
	return ir.AllOf(kept...)
}

// weight is a formula's share of the budget. How its rows were read counts little, since all that mention a row share that.
func weight(formula *ir.Term) int {
	const perNode = 2
	return min(formula.Size(), formula.Span()*perNode)
}

// vouchingIn returns the literals of a formula that may be owner checks. That a tenant was found by its id is none.
func vouchingIn(formula *ir.Term) (literals []*ir.Term) {
	isOfTenant := func(site ir.Site) bool {
		return site.Is(ir.Root) && len(facts.Required(site.Filter)) == 1
	}
	formula.Walk(ir.HasCheck, func(t *ir.Term) bool {
		isPlainFind := t.Kind == ir.KindFound && slices.ContainsFunc(slices.Collect(facts.RootOf(t.Inner()).Sites), isOfTenant)
		if t.Kind == ir.KindSame || t.Kind == ir.KindApproved || t.Kind == ir.KindFound && !isPlainFind {
			literals = append(literals, t)
		}
		return t.Kind == ir.KindAll || t.Kind == ir.KindAny
	})
	return literals
}
