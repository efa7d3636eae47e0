package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// tenantParts returns a comparison for each tenant in a partition.
func tenantParts(t *ir.Term) []*ir.Term {
	return new(eval.Knowledge).Restrict(keyPredicate(t, false), ir.Outer).Leaves
}

// givenTenant judges the tenant that a callee's scoped access is given here.
func (a *access) givenTenant() { a.tenants([]*ir.Term{a.site.Filter}) }

// tenants judges the values that restrict an access: each must be a real tenant,
// and one that the caller is entitled to. Callers must answer for those they supply.
func (a *access) tenants(leaves []*ir.Term) {
	if a.site.Action == ir.Insert {
		leaves = a.owners(leaves)
	}
	for _, leaf := range leaves {
		if leaf.Kind != ir.KindEquals && leaf.Kind != ir.KindOptional {
			continue
		}
		value := leaf.Args[0]
		if leaf.Kind == ir.KindEquals && ir.Column(leaf.Num).Boundary() == 0 && (value.Mark().Boundary() == 0 || ir.Column(leaf.Num)&(ir.RowID|ir.ParentID) != 0) {
			continue // an id
		}
		if d := a.flaw(leaf); d != nil {
			if a.flag(d); !d.strict {
				continue
			}
		}
		fixed := slices.ContainsFunc(alternatives(value), func(alt *ir.Term) bool { return alt.Bare().Kind == ir.KindConst })
		if value.Has(ir.HasParam) && !fixed || isLost(value) {
			site, flags := a.site, a.flags
			site.Partition, site.Key, site.Value = nil, nil, nil
			if site.Filter = ir.Equals(ir.Column(leaf.Num)&^ir.Spliced|ir.TenantColumn(ir.Outer), "", value); leaf.Kind == ir.KindOptional && !a.sure.NonEmpty(value) {
				site.Filter = ir.Optional(ir.ByLibrary, value, ir.Anything)
			}
			if a.flags &^= ir.ViaReceiver | ir.FromGenerated; value.Root().IsReceiver() {
				a.flags |= ir.ViaReceiver
			}
			a.leave(ir.GiveTenant, site.Term())
			a.flags = flags
		}
	}
}

// owners drops the likes of CreatedByUserID from what a write stores, if it stores UserID too.
func (a *access) owners(leaves []*ir.Term) []*ir.Term {
	named := func(leaf *ir.Term) (name string, ok bool) {
		if leaf.Kind != ir.KindEquals || leaf.Args[0].Kind != ir.KindMarked {
			return "", false
		}
		return leaf.Args[0].Text, leaf.Args[0].Mark().Boundary() != 0
	}
	var plain ir.Boundary
	for _, leaf := range leaves {
		if name, ok := named(leaf); ok {
			plain |= a.world.Words.Exactly(name)
		}
	}
	return slices.DeleteFunc(slices.Clone(leaves), func(leaf *ir.Term) bool {
		name, ok := named(leaf)
		return ok && a.world.Words.Exactly(name) == 0 && a.world.Words.Exactly(leaf.Text) == 0 && leaf.Args[0].Mark().Boundary()&^plain == 0
	})
}

// alternatives returns the values that t may be.
func alternatives(t *ir.Term) []*ir.Term {
	const maxSize = 2000
	switch bare := t.Bare(); {
	case bare.Kind == ir.KindChoice && bare.Size() < maxSize:
		return append(alternatives(bare.Args[1]), alternatives(bare.Args[2])...)
	case bare.Kind == ir.KindList && len(bare.Args) == 1, bare.Kind == ir.KindDerived && len(bare.Args) == 1 && bare.Num == 0:
		return alternatives(bare.Args[0])
	}
	return []*ir.Term{t}
}

func isLost(t *ir.Term) bool {
	lost := false
	for _, alt := range alternatives(t) {
		if _, constant := alt.Literal(); !constant && alt.Bare().Kind != ir.KindLost {
			return false // it is copied where there is one
		}
		lost = lost || alt.Bare().Kind == ir.KindLost
	}
	return lost
}

// flaw returns what is wrong with the tenant in a comparison, or nil.
func (a *access) flaw(leaf *ir.Term) *defect {
	if a.flags&ir.Allowed != 0 && (leaf.Kind != ir.KindOptional || !a.inHand()) {
		return nil
	}
	d := a.untrusted(leaf)
	if d == nil || d.strict {
		d = cmp.Or(a.unreal(leaf), d)
	}
	return d
}

// unreal returns the defect of a tenant that is lost, empty, or a stand-in.
func (a *access) unreal(leaf *ir.Term) *defect {
	value, optional := leaf.Args[0], leaf.Kind == ir.KindOptional
	switch {
	case isLost(value):
		if a.inHand() && (a.flags&ir.Detached != 0 || a.event.Duty == nil || a.event.Duty.Term.Has(ir.HasParam)) {
			return a.newDefect(rule.Handoff, rule.FreshContext, nil)
		}
		return nil
	case value.IsZero() && a.sure.NonEmpty(value):
		return nil // it was filled in some way that is not followed
	case value.IsZero():
		return a.emptyTenant(value, optional)
	case optional && value.Mark()&ir.Unchecked != 0 && !a.sure.NonEmpty(value) && (a.event.Duty != nil || ir.Skipper(leaf.Num) == ir.ByLibrary):
		d := a.newDefect(rule.AllTenants, rule.EmptyTenant, value)
		d.Source = "its ok or error is ignored"
		return d
	}
	alts := alternatives(value)
	for _, alt := range alts {
		text, constant := alt.Literal()
		isDefault := alt.Bare().Kind == ir.KindGlobal && strings.Contains(strings.ToLower(eval.Describe(alt)), "default")
		switch {
		case constant && words.IsWildcard(text):
			return a.newDefect(rule.AllTenants, rule.Wildcard, alt.Bare())
		case !isDefault && (!constant || text == ""):
		case len(alts) > 1 && a.event.Duty != nil && a.event.Duty.Term.Has(ir.HasChoice) && !a.event.Duty.Term.Contains(alt.Bare()):
			// The choice is the callee's, and the constant only what this caller passed.
		case slices.ContainsFunc(alts, func(other *ir.Term) bool {
			return other != alt && other.Has(ir.HasParam|ir.HasContext|ir.HasInput|ir.HasTenant) && !other.Has(ir.HasResult) && other.Bare().Kind != ir.KindConst && !other.IsZero()
		}):
			d := a.newDefect(rule.AllTenants, rule.DefaultTenant, alt.Bare())
			if d.once = []string{a.Func.Name + d.Value}; !a.Func.Mentions(text) {
				d.once = []string{"default " + d.Value} // it is an accessor's, however often that is called
			}
			return d
		case a.flags&ir.InMemory != 0 && constant && !a.Func.Is(ir.IsStartup) && len(a.trail) <= 2 && (a.event.Duty == nil || !a.event.Duty.Term.Has(ir.HasContext)):
			return a.newDefect(rule.Memory, rule.ConstantScope, alt.Bare())
		}
	}
	return nil
}

// emptyTenant judges a tenant that is certainly empty.
func (a *access) emptyTenant(value *ir.Term, optional bool) *defect {
	const maxDistance = 3 // further up, it is as likely that the analysis lost the value
	switch site := a.site; {
	case len(a.trail) > maxDistance:
	case a.inHand() && (a.flags&(ir.ViaReceiver|ir.Detached) != 0 || words.IsAgent(a.event.Callee)):
		return a.newDefect(rule.Handoff, rule.EmptyField, nil)
	case optional, site.Is(ir.BySignature) && a.flags&ir.InMemory == 0:
		return a.newDefect(rule.AllTenants, rule.EmptyTenant, nil)
	case a.flags&ir.InMemory != 0 && len(a.trail) <= 2:
		return a.newDefect(rule.Memory, rule.ConstantScope, value.Bare())
	case a.inHand() && site.Store == ir.Cache:
		return a.newDefect(rule.CacheKey, rule.KeyLacksTenant, nil)
	case a.inHand() && site.Action == ir.Insert && len(a.trail) <= 2:
		return a.newDefect(a.rule(), rule.Untagged, nil)
	}
	return nil
}

// untrusted returns the defect of a tenant that the caller may not be entitled to.
func (a *access) untrusted(leaf *ir.Term) *defect {
	value := leaf.Args[0]
	if leaf.Kind == ir.KindEquals && ir.Column(leaf.Num)&ir.Spliced != 0 {
		if kind := value.Bare().Kind; kind != ir.KindDerived && kind != ir.KindConst && kind != ir.KindZero && kind != ir.KindSum {
			return a.newDefect(rule.Untrusted, rule.SplicedTenant, value)
		}
	}
	for _, alt := range append(alternatives(value), value) {
		if alt.Mark()&ir.First != 0 {
			d := a.newDefect(rule.Untrusted, rule.FirstTenant, alt)
			d.once = []string{a.Func.Name + " first"}
			return d
		}
	}
	chosen, origin := eval.Chosen(value)
	if chosen == nil || a.lenient.Checked(chosen) || a.lenient.Checked(value) {
		return nil
	}
	// A read may be the very look-up that checks the membership.
	if a.site.Reads() && slices.ContainsFunc(a.Tests, func(facts *eval.Facts) bool {
		return a.know(facts).lenient.Checked(chosen) && facts.Follows(a.event.Facts) && facts.RestsOnRead()
	}) {
		return nil
	}
	d := a.newDefect(rule.Untrusted, rule.ClientTenant, chosen)
	d.Source, d.input, d.once = source(chosen), chosen, []string{a.Func.Name + " " + d.Value}
	d.strict = origin < ir.FromQuery || a.site.Is(ir.Root) && a.site.Reads() && !a.inHand()
	if d.strict && a.flags&ir.Noted != 0 {
		return nil
	}
	a.flags |= ir.Noted
	return d
}

// handOff judges the events that pass work or trust on.
func (a *access) handOff() {
	a.subject = a.event.Callee
	switch a.event.Kind {
	case eval.Queued:
		if a.event.Term.IsZero() && a.inHand() {
			a.action = "job"
			a.report(rule.Handoff, rule.EmptyField, nil)
		}
	case eval.Bypassed:
		if a.inHand() {
			a.report(rule.AllTenants, rule.Bypass, nil)
		}
	case eval.Forwarded:
		a.strictly(rule.Handoff, rule.Transcript, nil)
	}
}
