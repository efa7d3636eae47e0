package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// Facts is what is known on a path: a chain with one link for each branch taken.
type Facts struct {
	parent *Facts
	depth  int
	// test and side give the branch, if the link is one.
	test *test
	side bool
	implied
	// refuted holds the checks that failed on a path which then carried on.
	refuted []*ir.Term
}

// A test is a condition that is branched on.
type test struct {
	cond        *ir.Term
	ifTrue      implied
	ifFalse     implied
	forChoosing *ir.Term
}

func (t *test) on(side bool) implied {
	if side {
		return t.ifTrue
	}
	return t.ifFalse
}

func newTest(cond *ir.Term) *test {
	t := &test{cond: cond}
	t.ifTrue.assume(cond, true)
	t.ifFalse.assume(cond, false)
	return t
}

func (f *Facts) link(next Facts) *Facts {
	next.parent, next.depth = f, f.depth+1
	return &next
}

func (f *Facts) branch(t *test, side bool) *Facts {
	return f.link(Facts{test: t, side: side, implied: t.on(side)})
}

// without returns the facts as if some had never been learnt.
func (f *Facts) without(forgotten implied) *Facts {
	if !slices.ContainsFunc(forgotten.holds, isCheck) {
		return f
	}
	var links []*Facts
	for ; f.parent != nil && (len(f.holds) == 0 || &f.holds[0] != &forgotten.holds[0]); f = f.parent {
		links = append(links, f)
	}
	if f.parent != nil {
		f = f.parent.link(Facts{test: f.test, side: f.side})
	}
	for _, link := range slices.Backward(links) {
		f = f.link(*link)
	}
	return f
}

// given returns the facts after conditions that are known to hold.
func (f *Facts) given(conds ...*ir.Term) *Facts {
	var more implied
	for _, cond := range conds {
		more.assume(cond, true)
	}
	if len(more.holds)+len(more.maybe) == 0 {
		return f
	}
	return f.link(Facts{implied: more})
}

// ancestor returns the last link that all the chains share.
func ancestor(chains []*Facts) *Facts {
	common := chains[0]
	for _, f := range chains[1:] {
		for f != common {
			if f.depth > common.depth {
				f = f.parent
			} else {
				common = common.parent
			}
		}
	}
	return common
}

// since gathers the links after an ancestor into one.
func (f *Facts) since(common *Facts) Facts {
	var all Facts
	for ; f != common; f = f.parent {
		for _, fact := range f.holds {
			all.add(fact)
		}
		all.maybe = union(all.maybe, f.maybe)
		all.refuted = union(all.refuted, f.refuted)
		if f.test != nil {
			for _, fact := range f.test.on(!f.side).holds {
				if isCheck(fact) {
					all.refuted = union(all.refuted, []*ir.Term{fact})
				}
			}
		}
	}
	return all
}

// excusedSince reports whether a path has made some check, or has branched on
// something being absent or failing, since an ancestor.
func (f *Facts) excusedSince(common *Facts) bool {
	for ; f != common; f = f.parent {
		if len(f.maybe) > 0 || slices.ContainsFunc(f.holds, isCheck) {
			return true
		}
		if cond, side := f.taken(); cond != nil && (side && (cond.Kind == ir.KindIsEmpty || cond.Kind == ir.KindFailed) || cond.Kind == ir.KindUnknown || cond.Kind == ir.KindStatus) {
			return true
		}
	}
	return false
}

// taken returns the condition of the link's branch, without negation, and its truth.
func (f *Facts) taken() (*ir.Term, bool) {
	switch {
	case f.test == nil:
		return nil, false
	case f.test.cond.Kind == ir.KindNot:
		return f.test.cond.Args[0], !f.side
	}
	return f.test.cond, f.side
}

// EmptyTenant returns the tenant that is empty on this path, which was taken for that reason, or nil.
func (f *Facts) EmptyTenant() *ir.Term {
	for ; f != nil; f = f.parent {
		if cond, side := f.taken(); cond != nil {
			if cond = simplify(cond); cond.Kind == ir.KindNot {
				cond, side = cond.Args[0], !side
			}
			if side && cond.Kind == ir.KindIsEmpty && cond.Args[0].Mark().Boundary()&ir.Outer != 0 && !cond.Args[0].Has(ir.HasResult) {
				return cond.Args[0]
			}
		}
	}
	return nil
}

// join returns what is known where paths meet.
func join(chains []*Facts) *Facts {
	common := ancestor(chains)
	if len(chains) == 1 {
		return common
	}
	paths := make([]Facts, len(chains))
	for i, f := range chains {
		paths[i] = f.since(common)
	}
	// A check on some paths counts for something only if the others have a check
	// of their own, or had nothing to check.
	excused := !slices.ContainsFunc(chains, func(f *Facts) bool { return !f.excusedSince(common) })
	// Where one check fails and another passes, as for what is owned or else shared, no failure is ignored.
	eachChecks := !slices.ContainsFunc(paths, func(path Facts) bool {
		return !slices.ContainsFunc(slices.Concat(path.holds, path.maybe), isPositiveCheck)
	})
	var joined Facts
	for i, path := range paths {
		if excused {
			joined.maybe = union(joined.maybe, path.maybe)
		}
		if !eachChecks {
			joined.refuted = union(joined.refuted, path.refuted)
		}
		for _, fact := range path.holds {
			lacks := func(other Facts) bool { return !slices.ContainsFunc(other.holds, fact.Is) }
			switch everywhere := !slices.ContainsFunc(paths, lacks); {
			case everywhere && i == 0:
				joined.add(fact)
			case !everywhere && excused && isCheck(fact):
				joined.maybe = union(joined.maybe, []*ir.Term{fact})
			}
		}
	}
	if len(joined.holds)+len(joined.maybe)+len(joined.refuted) == 0 {
		return common
	}
	return common.link(joined)
}

// failing reports whether the path was taken because an error is not nil.
func (f *Facts) failing(err *ir.Term) bool {
	const nearby = 4
	for n := 0; f != nil && n < nearby; f = f.parent {
		cond, side := f.taken()
		if cond == nil {
			continue
		}
		if cond.Kind == ir.KindFailed && side && (n == 0 || cond.Args[0].Is(err)) {
			return true
		}
		n++
	}
	return false
}

// Follows reports whether a path to f passes through the point with the other facts.
func (f *Facts) Follows(other *Facts) bool {
	for f != nil && f.depth > other.depth {
		f = f.parent
	}
	return f == other
}

// RestsOnRead reports whether the last branch was taken on what a read returned.
func (f *Facts) RestsOnRead() bool {
	return slices.ContainsFunc(slices.Concat(f.holds, f.maybe), func(fact *ir.Term) bool { return fact.Has(ir.HasResult) })
}

// Mentions returns the result of an access with the site, if the last branch tests it.
func (f *Facts) Mentions(site ir.Site) *ir.Term {
	var found *ir.Term
	for _, fact := range slices.Concat(f.holds, f.maybe) {
		fact.Walk(ir.HasResult, func(t *ir.Term) bool {
			if found == nil && t.Kind == ir.KindResult && IsResultOf(t, site) {
				found = t
			}
			return found == nil
		})
	}
	return found
}

// AsksPermission reports whether the path, after it compared a row's owner,
// branched on a further look-up by the tenant, as for a row that is shared.
func (f *Facts) AsksPermission(row *ir.Term) bool {
	asked := false
	for ; f != nil; f = f.parent {
		cond, _ := f.taken()
		if cond == nil || !cond.Has(ir.HasTenant) {
			continue
		}
		looksUp := false
		cond.Walk(ir.HasTenant, func(t *ir.Term) bool {
			looksUp = looksUp || t.Kind == ir.KindResult && !t.Is(row) && !row.Contains(t) || t.Kind == ir.KindDerived && t.Num&ir.Unseen != 0
			return !looksUp && !t.Is(row)
		})
		if asked && !looksUp && cond.Contains(row) {
			return true
		}
		asked = asked || looksUp
	}
	return false
}

// endsInCheck reports whether one of the last few things that the path learnt can be an owner check.
func (f *Facts) endsInCheck() bool {
	const recent = 4
	for n := 0; f != nil && n < recent; f, n = f.parent, n+1 {
		if slices.ContainsFunc(f.holds, isCheck) || len(f.maybe) > 0 {
			return true
		}
	}
	return false
}
