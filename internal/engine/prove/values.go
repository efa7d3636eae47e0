package prove

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// trusted reports whether a value is the actor's tenant of a boundary: it came
// from authentication, is a parameter of the entry, is an owned row's or the
// session's, or passed a comparison or a test of membership.
func (p *Prover) trusted(value *ir.Term, b ir.Boundary, path *ir.Path) bool {
	return p.trustedAs(value, b, false, path)
}

// trustedAs is trusted for a value that may be named a tenant further out.
func (p *Prover) trustedAs(value *ir.Term, b ir.Boundary, named bool, path *ir.Path) bool {
	if facts.IsFirstOfSeveral(value) {
		return false
	}
	named = named || value.Mark().Boundary()&b != 0
	path = facts.Guarded(value, path)
	topic := facts.Tenants + string(rune(b))
	if named {
		topic += "named"
	}
	return p.ask(value, topic, path, func() bool {
		return p.trustedBySource(value, b, named, path) || p.checked(facts.Subject{Value: value, Table: facts.Tenants}, path)
	})
}

func (p *Prover) trustedBySource(value *ir.Term, b ir.Boundary, named bool, path *ir.Path) bool {
	each := func(part *ir.Term, path *ir.Path) bool { return p.trustedAs(part, b, named, path) }
	switch bare := value.Bare(); {
	case bare.Kind == ir.KindChoice || bare.Kind == ir.KindList || bare.Kind == ir.KindSpread:
		return forEach(bare, path, each)
	case !bare.IsStep() && len(bare.Args) > 0 && facts.SourceOf(value) != facts.Verified && isBuilt(bare):
		atoms := facts.Atoms(bare)
		isTrusted := func(atom *ir.Term) bool { return p.trustedAs(atom, b, named && len(atoms) == 1, path) }
		return slices.ContainsFunc(atoms, isTrusted) && !(bare.Kind == ir.KindDerived && slices.ContainsFunc(atoms, func(atom *ir.Term) bool {
			return facts.Chosen(atom) != nil && !isTrusted(atom)
		}))
	}
	named = named || facts.Keeps(value, b)
	switch facts.SourceOf(value) {
	case facts.Given, facts.Verified:
		return named
	case facts.Context:
		return (named || b == ir.Outer && !facts.IsPerson(value)) && !facts.RootOf(value).Is(ir.Copied) && !isFromKeptContext(value)
	case facts.New:
		return true // a tenant that is being created
	case facts.Row:
		column, _ := facts.ColumnOf(value)
		isTenant := named || column.Class.Boundary()&b != 0
		return isTenant && (p.rowOwned(facts.RootOf(value), path) || p.rowStandsAlone(facts.RootOf(value)) || column.Site.Is(ir.Root) && facts.ByPerson(column.Site))
	}
	return false
}

func isBuilt(t *ir.Term) bool {
	switch t.Kind {
	case ir.KindConcat, ir.KindJoin, ir.KindRecord, ir.KindOverlay, ir.KindCall, ir.KindSum:
		return true
	}
	return t.Kind == ir.KindDerived && t.Num == 0
}

// forEach reports whether something holds of each value that a choice or list can
// be. An empty side selects nobody's data, but one side must be more than that.
func forEach(t *ir.Term, path *ir.Path, holds func(*ir.Term, *ir.Path) bool) bool {
	some := false
	test := func(part *ir.Term, path *ir.Path) bool {
		if part.Core().IsZero() {
			return true
		}
		some = true
		return holds(part, path)
	}
	if t.Kind != ir.KindChoice {
		return !slices.ContainsFunc(t.Args, func(item *ir.Term) bool { return !test(item, path) }) && some
	}
	for side, path := range facts.Sides(t, path) {
		if !test(side, path) {
			return false
		}
	}
	return some
}

// rowStandsAlone reports whether a row's tenant is as good as authenticated: the
// row was found by a secret or by the actor, or nobody outside chose it.
func (p *Prover) rowStandsAlone(result *ir.Term) bool {
	sites := slices.Collect(result.Sites)
	return len(sites) > 0 && !slices.ContainsFunc(sites, func(site ir.Site) bool {
		if facts.IsLogin(site) {
			return false
		}
		for leaf := range facts.Leaves(p.Predicate(site)) {
			if value := leaf.Value(); leaf.Kind == ir.KindOpaque || !facts.IsActors(value) && mayBeChosen(value) {
				return true
			}
		}
		return site.Is(ir.Unreadable | ir.Undescribed)
	})
}

// mayBeChosen reports whether somebody outside may have had a say in a value. One that was lost may have been anything.
func mayBeChosen(value *ir.Term) bool {
	isLost := func(part *ir.Term) bool {
		return part.Kind == ir.KindDerived && part.Num&ir.Collapsed != 0 || part.Mark().IsTenant() && facts.SourceOf(part) == facts.Unknown
	}
	return value.Has(ir.HasInput|ir.HasParam|ir.HasResult) || value.Find(0, isLost) != nil
}

// owned reports whether an id is the tenant's: it is new, came from scoped data, or passed an owner check.
func (p *Prover) owned(id facts.Subject, path *ir.Path) bool {
	path = facts.Guarded(id.Value, path)
	return p.ask(id.Value, id.Table, path, func() bool { return p.ownedBySource(id, path) || p.checked(id, path) })
}

func (p *Prover) ownedBySource(id facts.Subject, path *ir.Path) bool {
	each := func(part *ir.Term, path *ir.Path) bool {
		return p.owned(facts.Subject{Value: part, Table: id.Table}, path)
	}
	switch bare := id.Value.Bare(); {
	case bare.Kind == ir.KindChoice || bare.Kind == ir.KindList || bare.Kind == ir.KindSpread:
		return forEach(bare, path, each)
	case isBuilt(bare):
		// An id that has the tenant in it, or is made of owned ones only.
		atoms := facts.Atoms(bare)
		hasTenant := (len(atoms) > 1 || bare.Kind == ir.KindConcat) && !facts.IsList(id.Value) && slices.ContainsFunc(atoms, func(atom *ir.Term) bool {
			return facts.Keeps(atom, ir.Outer) && p.trusted(atom, ir.Outer, path)
		})
		return hasTenant || len(atoms) > 0 && !slices.ContainsFunc(atoms, func(atom *ir.Term) bool { return !each(atom, path) })
	}
	switch facts.SourceOf(id.Value) {
	case facts.New:
		return true
	case facts.Row:
		return p.rowOwned(facts.RootOf(id.Value), path)
	}
	return false
}

// rowOwned reports whether an access returned only the tenant's data.
func (p *Prover) rowOwned(result *ir.Term, path *ir.Path) bool {
	return p.ask(result, "#rows", path, func() bool {
		some := false
		for site := range result.Sites {
			switch {
			case site.Is(ir.Shared) || site.Store == ir.Model:
			case p.scoped(site, path):
				some = true
			case !site.Is(ir.Unlisted):
				return false
			}
		}
		return some
	})
}

// isFromKeptContext reports whether a value is read from a context in the service's own state, which may be any tenant's.
// One that a method named Context gives, as a stream's does, is a request's.
func isFromKeptContext(value *ir.Term) bool {
	for part := range facts.Prefixes(value) {
		if part.Kind == ir.KindField && part.Text == "Context" {
			return false
		}
	}
	return facts.RootOf(value).Kind == ir.KindGlobal
}
