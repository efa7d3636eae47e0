package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// Knowledge answers questions about values, given the facts of a path. Its
// zero value knows no facts.
type Knowledge struct {
	// Enforced is set if every table is restricted below the query.
	Enforced bool

	facts []*ir.Term
	// owned holds the cores of the values that passed an owner check, and the
	// results whose rows did.
	owned  map[uint64]bool
	scoped map[uint64]bool
	// Inputs holds the inputs among the owned values, and the results of
	// functions that a caller supplies, which may turn out to be inputs.
	Inputs []*ir.Term
}

// Sure returns the knowledge of what holds on every path that leads to the facts.
func (f *Facts) Sure(enforced bool) *Knowledge { return f.know(enforced, false) }

// Lenient is like Sure, but also counts checks that are made on some paths
// only, or by code out of sight, provided that no path carries on after one fails.
func (f *Facts) Lenient(enforced bool) *Knowledge { return f.know(enforced, true) }

func (f *Facts) know(enforced, lenient bool) *Knowledge {
	k := &Knowledge{Enforced: enforced}
	var refuted []*ir.Term
	for ; f != nil; f = f.parent {
		k.facts = append(k.facts, f.holds...)
		if lenient {
			refuted = append(refuted, f.refuted...)
			for _, fact := range f.maybe {
				if !slices.ContainsFunc(refuted, fact.Is) {
					k.facts = append(k.facts, fact)
				}
			}
		}
	}
	slices.Reverse(k.facts)
	// A check can rest on a later one, but chains of checks are short.
	const maxRounds = 3
	for round, size := 0, -1; round < maxRounds && size != len(k.owned); round++ {
		size = len(k.owned)
		for _, fact := range k.facts {
			k.learn(fact, lenient)
		}
	}
	return k
}

func (k *Knowledge) learn(fact *ir.Term, lenient bool) {
	switch fact.Kind {
	case ir.KindSame:
		for i, checked := range fact.Args {
			against := fact.Args[1-i]
			if k.trusts(against) && !sharesResult(checked, against) || lenient && checked.Has(ir.HasResult) && against.Root().Kind == ir.KindParam {
				k.own(checked)
			}
		}
	case ir.KindFound:
		for _, result := range Results(fact.Args[0]) {
			for _, site := range Sites(result) {
				if site.Store != ir.Cache && (fact.Num != byError || site.Is(ir.Single)) {
					k.found(site)
				}
			}
		}
	case ir.KindDerived, ir.KindApplied:
		if fact.Num&ir.Ambient != 0 && fact.Kind == ir.KindDerived || slices.ContainsFunc(fact.Args, k.trusts) {
			for _, arg := range slices.DeleteFunc(slices.Clone(fact.Args), k.trusts) {
				k.own(arg)
			}
		}
	}
}

// found learns from a row that was read: within the tenant, its ids are the
// tenant's; together with the caller's identity, it shows a membership.
func (k *Knowledge) found(site ir.Site) {
	values := comparedValues(site.Filter, ^ir.Column(0))
	authenticated := slices.ContainsFunc(values, func(v *ir.Term) bool { return k.trusts(v) })
	if !authenticated && !site.Is(ir.Enforced) && !k.Enforced {
		return
	}
	for _, value := range comparedValues(site.Filter, 0xff|ir.RowID|ir.ParentID|ir.GlobalKey) {
		if value.Mark().Boundary() != 0 || k.SiteScoped(site) {
			k.own(value)
		}
	}
}

// comparedValues returns what a filter compares columns of the classes with.
func comparedValues(filter *ir.Term, classes ir.Column) []*ir.Term {
	var values []*ir.Term
	Values(filter, 0, func(t *ir.Term) bool {
		if t.Kind == ir.KindEquals && (ir.Column(t.Num)&classes != 0 || classes == ^ir.Column(0)) {
			values = append(values, t.Args[0])
		}
		return t.Kind == ir.KindAnd || t.Kind == ir.KindOr || t.Kind == ir.KindChoice || t.Kind == ir.KindOptional
	})
	return values
}

func sharesResult(a, b *ir.Term) bool {
	theirs := Results(b)
	return slices.ContainsFunc(Results(a), func(r *ir.Term) bool { return slices.ContainsFunc(theirs, r.Is) })
}

// own records that a value passed an owner check. So did the row it is from,
// and the ids by which that row was loaded.
func (k *Knowledge) own(value *ir.Term) {
	value = core(value)
	if k.owned[value.Hash()] || value.Kind == ir.KindZero || value.Kind == ir.KindConst {
		return
	}
	if k.owned == nil {
		k.owned = map[uint64]bool{}
	}
	k.owned[value.Hash()] = true
	clear(k.scoped)
	switch root := value.Root(); {
	case value.Kind == ir.KindChoice:
		k.own(value.Args[1])
		k.own(value.Args[2])
	case value.Kind == ir.KindResult:
		for _, site := range Sites(value) {
			for _, id := range comparedValues(site.Filter, 0xff|ir.RowID|ir.GlobalKey) {
				k.own(id)
			}
		}
	case root.Kind == ir.KindDerived && root.Num&ir.Unseen != 0, value.Kind == ir.KindDerived:
		k.owned[root.Hash()] = true
		for _, arg := range root.Args {
			k.own(arg)
		}
	case value.Has(ir.HasResult):
		for _, result := range Results(value) {
			k.own(result)
		}
	case value.Has(ir.HasInput), value.Kind == ir.KindApplied:
		k.Inputs = append(k.Inputs, value)
	}
}

// core strips what does not change which thing a value identifies.
func core(t *ir.Term) *ir.Term {
	for {
		switch t = t.Bare(); {
		case len(t.Args) == 1 && (t.Kind == ir.KindElem || t.Kind == ir.KindList || t.Kind == ir.KindSpread || t.Kind == ir.KindDerived && t.Num&ir.Unseen == 0):
			t = t.Args[0]
		case t.Kind == ir.KindField && t.Args[0].Kind == ir.KindDerived && len(t.Args[0].Args) == 1 && t.Args[0].Num == 0:
			return ir.Field(core(t.Args[0]), t.Text)
		case t.Kind == ir.KindRecord && len(t.Args) == 2 && t.Args[0].Kind == ir.KindZero:
			t = t.Args[1].Args[0] // a wrapper type
		case t.Kind == ir.KindChoice && (t.Args[1].IsZero() || t.Args[2].IsZero()):
			if t.Args[1].IsZero() {
				t = t.Args[2]
			} else {
				t = t.Args[1]
			}
		default:
			return t
		}
	}
}

// Checked reports whether a value, or a row, passed an owner check.
func (k *Knowledge) Checked(value *ir.Term) bool { return k.owned[core(value).Hash()] }

// trusts reports whether comparing with a value is an owner check: it is the
// caller's tenant or identity, or comes from scoped data.
func (k *Knowledge) trusts(value *ir.Term) bool {
	if chosen, origin := Chosen(value); chosen != nil && !k.Checked(chosen) {
		return origin < ir.FromQuery && value.Mark().Boundary() != 0
	}
	if unproved := value.IsZero() || IsConstructed(core(value)); unproved || k.Owns(value) {
		return !unproved
	}
	// The tenant of a row that was loaded by its id is whatever that row says.
	return Keeps(value, ^ir.Boundary(0)) == Yes && (value.Has(ir.HasContext) || !slices.ContainsFunc(Results(value), loadedByID))
}

func loadedByID(result *ir.Term) bool {
	return slices.ContainsFunc(Sites(result), func(site ir.Site) bool {
		return len(comparedValues(site.Filter, ir.RowID|ir.ParentID)) > 0 && !site.Is(ir.Root)
	})
}

// Owns reports whether an id is known to be the tenant's: it came from scoped
// data or from the authenticated context, or it passed an owner check.
func (k *Knowledge) Owns(id *ir.Term) bool {
	const maxSize = 5000
	if isVouched(id) {
		return true
	}
	if id = core(id); k.owned[id.Hash()] {
		return true
	}
	if id.Size() > maxSize {
		return false
	}
	switch id.Kind {
	case ir.KindResult:
		return k.ResultScoped(id)
	case ir.KindUnknown:
		return IsConstructed(id) // a new id is nobody else's
	case ir.KindField:
		return ir.IsContextKey(id.Text) && id.Args[0].Kind != ir.KindLost || k.Owns(id.Args[0])
	case ir.KindElem:
		return k.Owns(id.Args[0])
	case ir.KindChoice:
		if id.Args[0].Text == anyImplementation {
			return k.Owns(id.Args[1]) || k.Owns(id.Args[2]) // they keep one contract, which one of them shows
		}
		return k.Owns(id.Args[1]) && k.Owns(id.Args[2])
	case ir.KindList:
		return !slices.ContainsFunc(id.Args, func(item *ir.Term) bool { return !k.Owns(item) })
	case ir.KindDerived:
		if id.Num&ir.Unseen != 0 && Keeps(id, ir.Outer) == Yes {
			return true
		}
		return slices.ContainsFunc(id.Args, k.Owns)
	case ir.KindConcat, ir.KindJoin, ir.KindOverlay, ir.KindRecord, ir.KindEntry, ir.KindCall:
		return slices.ContainsFunc(id.Args, k.Owns)
	}
	return false
}

// ResultScoped reports whether an access returned only one tenant's data.
func (k *Knowledge) ResultScoped(result *ir.Term) bool {
	if scoped, ok := k.scoped[result.Hash()]; ok {
		return scoped
	}
	scoped := false
	for _, site := range Sites(result) {
		if site.Is(ir.Shared) || site.Store == ir.Model {
			continue
		}
		if scoped = k.SiteScoped(site); !scoped && !site.Is(ir.Unlisted) {
			break
		}
	}
	if k.scoped == nil {
		k.scoped = map[uint64]bool{}
	}
	k.scoped[result.Hash()] = scoped
	return scoped
}

// SiteScoped reports whether a site is confined to one tenant, by its filter,
// its partition or key, or enforcement below it.
func (k *Knowledge) SiteScoped(site ir.Site) bool {
	if site.Is(ir.Enforced) || k.Enforced && site.Store == ir.Table || Keeps(ir.List(site.Partition, site.Key), ir.Outer) == Yes {
		return true
	}
	level := k.Restrict(site.Filter, ir.Outer).Level
	return level >= Claimed || level == Optional
}

// NonEmpty reports whether a value is known not to be empty.
func (k *Knowledge) NonEmpty(value *ir.Term) bool {
	value = value.Bare()
	return slices.ContainsFunc(k.facts, func(fact *ir.Term) bool {
		return fact.Kind == ir.KindNot && fact.Args[0].Kind == ir.KindIsEmpty && fact.Args[0].Args[0].Bare().Is(value)
	})
}

// isVouched reports whether a value, or all that a list can hold, was kept after an owner check.
func isVouched(t *ir.Term) bool {
	const maxSize = 500
	switch bare := t.Bare(); {
	case t.Mark()&ir.Vouched != 0:
		return true
	case t.Size() > maxSize:
	case bare.Kind == ir.KindList || bare.Kind == ir.KindSpread || bare.Kind == ir.KindElem || bare.Kind == ir.KindDerived:
		return len(bare.Args) == 1 && isVouched(bare.Args[0])
	case bare.Kind == ir.KindChoice:
		return !slices.ContainsFunc(bare.Args[1:], func(alt *ir.Term) bool { return !alt.IsZero() && !isVouched(alt) })
	}
	return false
}
