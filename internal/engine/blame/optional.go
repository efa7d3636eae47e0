package blame

import (
	"cmp"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// optional weighs a tenant filter that is skipped when the tenant is empty. The
// filter itself is judged by [Blamer.Optional], whatever its callers pass.
func (b *Blamer) optional(outcome facts.Outcome) Fault {
	value := outcome.Leaves[0].Value()
	switch {
	case outcome.Escaped && b.Slot == nil:
		return Fault{Kind: rule.Escaped} // a second mistake
	case value.Mark()&ir.Unchecked != 0 && b.Actor.IsTenant() && (b.Written.Filter.FromCaller() && b.writtenTenants().Mark()&ir.Unchecked == 0 || b.isDroppedByLibrary(outcome)):
		return Fault{Kind: rule.EmptyTenant, Value: value, Unchecked: true, At: AtOrigin, Witness: b.writtenTenants()}
	case isLost(value):
		return b.misbound(Fault{Kind: rule.FreshContext})
	}
	return Fault{Kind: rule.SkippedWhenEmpty, Value: value, Doubt: MayBeEmpty}
}

func (b *Blamer) isDroppedByLibrary(outcome facts.Outcome) bool {
	return b.Generated || ir.Skipper(outcome.Leaves[0].Num) == ir.ByLibrary
}

// optionalTenant returns the tenant of an optional filter, even if the test is of what holds it.
func (b *Blamer) optionalTenant(written facts.Outcome) *ir.Term {
	switch tested := written.Leaves[0].Value(); {
	case tested.Bare().IsEachItem():
		return cmp.Or(facts.TenantIn(tested, ir.Outer), tested) // a loop tests each part of a key
	case tested.Mark()&ir.Holder == 0:
		return tested
	}
	return b.writtenTenants()
}

// leftEmpty returns, as the accessing function has it, an optional tenant that is empty here, or nil.
func (b *Blamer) leftEmpty(boundary ir.Boundary) (tenant *ir.Term) {
	if written := b.writtenOutcome(boundary, b.Local); written.Level == facts.Optional {
		return b.optionalTenant(written)
	}
	b.Predicate(b.Written).Flows(0, func(t *ir.Term) bool {
		var tested, applied *ir.Term
		switch {
		case t.Kind == ir.KindOptional:
			tested, applied = t.Value(), t.Predicate()
		case t.Kind == ir.KindChoice && t.Cond().Kind == ir.KindIsEmpty:
			tested, applied = t.Cond().Inner(), t.Else()
		default:
			return t.Kind != ir.KindEquals
		}
		for leaf := range facts.Leaves(applied) {
			if tested.IsZero() && leaf.Kind == ir.KindEquals && leaf.Column().Boundary()&boundary != 0 {
				tenant = tested
			}
		}
		return tenant == nil
	})
	return tenant
}

// withOptionalIDs returns an open access's outcome for a client that sends the ids which it may leave out, if
// nobody checks those. One owner check then mends both ways.
func (b *Blamer) withOptionalIDs(open facts.Outcome, boundary ir.Boundary) facts.Outcome {
	path := b.Path
	for _, leaf := range facts.Required(b.Site.Filter) {
		if leaf.Column()&(ir.RowID|ir.ParentID) != 0 && facts.SourceOf(leaf.Value()) == facts.Client {
			path = path.And(ir.Not(ir.IsEmpty(leaf.Value())))
		}
	}
	if path == b.Path {
		return open
	}
	if sent := b.restrict(b.Site, boundary, path); sent.Level == facts.ByID && b.reason(sent).Kind == rule.ClientID {
		return sent
	}
	return open
}

// missingOnPath returns the test by which the function found its own tenant empty, on the way to the access.
func (b *Blamer) missingOnPath() *ir.Term {
	if b.Site.Action == ir.Insert || b.Site.Is(ir.Root) {
		return nil
	}
	return missingTenant(b.Local)
}

func missingTenant(path *ir.Path) *ir.Term {
	if !path.Has(ir.HasMissing) {
		return nil
	}
	for fact := range path.Facts {
		if fact.Kind == ir.KindMissing && fact.Inner().Mark().Boundary()&ir.Outer != 0 && !fact.Has(ir.HasResult) {
			return fact
		}
	}
	return nil
}

// isCertainlyEmpty reports whether the callers leave empty the tenant that a test is about.
func (b *Blamer) isCertainlyEmpty(missing *ir.Term) bool {
	for fact := range b.Path.Facts {
		if fact.Kind == ir.KindMissing && fact.Text == missing.Text && fact.Num == missing.Num {
			return fact.Inner().IsZero()
		}
	}
	return false
}

// Optional returns the fault that an access has whatever its callers pass: a
// filter or key that is skipped for an empty tenant. The access is as its own function has it.
func (b *Blamer) Optional() (Fault, bool) {
	if b.Generated || b.Site.Is(ir.Shared|ir.Unreadable) || b.Site.Store == ir.Model {
		return Fault{}, false
	}
	if b.Slot != nil && (!b.holdsTenantData() || b.PersonalRows && isKeyedByPerson(b.Site.Key)) {
		return Fault{}, false
	}
	b.forAnyCaller = true
	for boundary := range (b.Site.Needs | ir.Outer).Each {
		outcome := b.restrict(b.Site, boundary, b.Path)
		if outcome.Level == facts.Optional && (b.isEmptyForOperators(outcome.Leaves[0].Value()) || facts.IsCollapsed(outcome.Leaves[0].Value())) {
			return Fault{}, false
		}
		if outcome.Level == facts.Optional && ir.Skipper(outcome.Leaves[0].Num) == ir.ByAuthor {
			return Fault{Kind: rule.SkippedWhenEmpty, Value: b.optionalTenant(outcome), Boundary: boundary}, true
		}
		if missing := b.missingOnPath(); missing != nil && outcome.Level < facts.Misbound && boundary == ir.Outer && (b.Slot == nil || b.Site.Action == ir.Scan) && !b.Site.Is(ir.Unlisted) {
			return Fault{Kind: rule.SkippedWhenEmpty, Value: missing.Inner(), Boundary: boundary}, true
		}
	}
	return Fault{}, false
}

// isEmptyForOperators reports whether the function itself fills an optional tenant in for all but a platform-wide role.
func (b *Blamer) isEmptyForOperators(tenant *ir.Term) bool {
	choice := tenant.Bare()
	if choice.Kind != ir.KindChoice || choice.Then().IsZero() == choice.Else().IsZero() {
		return false
	}
	return b.IsOperator(ir.PathOf(ir.Implied(choice.Cond(), choice.Then().IsZero())))
}
