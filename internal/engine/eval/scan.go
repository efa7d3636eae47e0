package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// isHeld reports whether a value is a part of the receiver.
func isHeld(t *ir.Term) bool { return t.Root().IsReceiver() && t.Bare().Kind != ir.KindParam }

// scanned notes that a store's own search method ranks what its receiver
// holds. The comparisons that it makes on the way are its filter.
func (f *frame) scanned(returned *ir.Term) {
	var preds []*ir.Term
	partition := []*ir.Term{entering(f.fn.Vars[0], ir.Receiver(f.fn.Vars[0].Name))}
	var held *ir.Term
	Values(returned, ir.HasParam, func(t *ir.Term) bool {
		switch {
		case t.Kind == ir.KindResult:
			return false
		case t.Kind == ir.KindElem && isHeld(t):
			if held = t.Args[0]; len(t.Args) == 2 {
				partition = append(partition, t.Args[1])
			}
		case t.Kind == ir.KindSpread && isHeld(t.Args[0]), t == returned && isHeld(t):
			held = t
		case t.Kind == ir.KindDerived && t.Num != 0 && t.Has(ir.HasTenant):
			preds = append(preds, ir.Opaque(ir.Unknown("")))
		case t.Kind == ir.KindDerived && held == nil && f.flags&ir.OutOfSight == 0 && f.flags&ir.ReachesData == 0:
			if i := slices.IndexFunc(t.Args, isHeld); i >= 0 && slices.ContainsFunc(t.Args, func(arg *ir.Term) bool { return arg.Kind == ir.KindClosure }) {
				held = t.Args[i] // filtered or sorted by a library
			}
		}
		return true
	})
	if held == nil || f.delegatesSearch || slices.ContainsFunc(f.Events, f.searches) {
		return
	}
	if f.helperFilters {
		preds = append(preds, ir.Opaque(ir.Unknown("")))
	}
	for _, cond := range f.conditions {
		preds = append(preds, f.filterOf(cond))
	}
	returned.Walk(ir.HasTenant, func(t *ir.Term) bool {
		if t.Kind == ir.KindChoice && !slices.ContainsFunc(f.conditions, func(c *ir.Term) bool { return c.Contains(t.Args[0]) }) {
			preds = append(preds, f.filterOf(t.Args[0])) // a helper's filter
		}
		return true
	})
	site := ir.Site{Store: f.fn.Role.Store, Action: ir.Search, Flags: ir.Variable, Name: Describe(held), Filter: ir.And(preds...), Partition: ir.List(partition...)}
	if site.Store == ir.Cache {
		site.Store = ir.Index // a semantic cache
	}
	for _, v := range f.fn.Vars[1:] {
		site.Needs |= v.Mark.Boundary()
	}
	f.touch(site, f.fn.Pos)
}

// searches reports whether an event is an access to a store that does the searching.
func (f *frame) searches(event Event) bool {
	return event.Kind <= ir.GiveTenant && slices.ContainsFunc(f.Sites(event.Term), func(site ir.Site) bool {
		return site.Store != ir.Cache || site.Key.Has(ir.HasTenant)
	})
}

// filterOf returns what a condition on a held element says of the elements that are returned.
func (f *frame) filterOf(cond *ir.Term) *ir.Term {
	for cond.Kind == ir.KindNot {
		cond = cond.Args[0]
	}
	for i, side := range cond.Args {
		if cond.Kind != ir.KindSame || !isHeld(side) || side.Bare().Kind != ir.KindField || cond.Args[1-i].Bare().Kind == ir.KindConst {
			continue
		}
		name, other := side.Bare().Text, cond.Args[1-i]
		pred := ir.Equals(f.world.Words.Field(name)|ir.TenantColumn(side.Mark().Boundary()), name, other)
		switch {
		case len(f.collected) == 0 || slices.ContainsFunc(f.collected, func(facts *Facts) bool { return facts.has(cond) }):
			return pred
		case slices.ContainsFunc(f.conditions, func(c *ir.Term) bool { return c.Contains(ir.IsEmpty(other)) }):
			return ir.Optional(ir.ByAuthor, other, pred)
		}
		return ir.Or(pred, ir.Anything)
	}
	// A test that the code makes in some other way, of an element against a tenant or a filter.
	held, given := false, false
	cond.Walk(ir.HasParam, func(t *ir.Term) bool {
		held = held || t.Kind == ir.KindElem && isHeld(t)
		given = given || t.Mark().Boundary() != 0 && !isHeld(t) || t.Kind == ir.KindParam && f.Func.Vars[t.Index()].Class.Is(ir.Container|ir.Function)
		return true
	})
	if held && given {
		return ir.Opaque(ir.Unknown(""))
	}
	return ir.Anything
}

// has reports whether a fact holds on the path.
func (f *Facts) has(fact *ir.Term) bool {
	for ; f != nil; f = f.parent {
		if slices.ContainsFunc(f.holds, fact.Is) {
			return true
		}
	}
	return false
}

// filters reports whether the function compares what its receiver holds with something that it is given.
func (e *evaluator) filters() bool {
	return e.helperFilters || slices.ContainsFunc(e.conditions, func(cond *ir.Term) bool {
		found := false
		cond.Walk(ir.HasParam, func(t *ir.Term) bool {
			if t.Kind == ir.KindSame {
				found = found || t.Args[0].FromCaller() != t.Args[1].FromCaller() && mentionsElement(t)
			}
			return !found
		})
		return found
	})
}

func mentionsElement(t *ir.Term) bool {
	found := false
	t.Walk(ir.HasParam, func(s *ir.Term) bool {
		found = found || s.Kind == ir.KindElem && isHeld(s)
		return !found
	})
	return found
}

// indexed notes that a store's own write method adds a document to what its receiver holds.
func (f *frame) indexed(in *ir.Instr, ref, list *ir.Term) {
	role := f.Func.Role
	if !role.Known || role.Action != ir.Insert || role.Store == ir.Cache || f.scope.Hand().Source != InParameter || list.Kind != ir.KindList || len(ref.Args) == 0 {
		return
	}
	if document := f.freeze(list.Args[len(list.Args)-1]); list.Args[0].Kind == ir.KindSpread && isHeld(list.Args[0].Args[0]) && document.Kind != ir.KindSpread {
		site := ir.Site{Store: role.Store, Action: ir.Insert, Flags: ir.BySignature, Name: ref.Text, Filter: ir.Equals(ir.Schemaless, "document", document)}
		f.touch(site, in.Pos)
	}
}
