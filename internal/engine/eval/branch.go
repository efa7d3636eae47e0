package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A branch is a node in the tree of paths: a side of a test, or something that was learnt.
type branch struct {
	parent *branch
	depth  int
	test   *test
	side   bool
	// learnt is what the node adds, and path all that is known there.
	learnt *ir.Term
	path   *ir.Path
	// rejoins is set once paths through the node have met others.
	rejoins bool
}

// A test is a condition that is branched on.
type test struct {
	cond            *ir.Term
	ifTrue, ifFalse *ir.Term
	simplified      *ir.Term
}

func (t *test) on(side bool) *ir.Term {
	if side {
		return t.ifTrue
	}
	return t.ifFalse
}

func (t *test) add(side bool, formula *ir.Term) {
	if side {
		t.ifTrue = ir.AllOf(t.ifTrue, formula)
	} else {
		t.ifFalse = ir.AllOf(t.ifFalse, formula)
	}
}

func (b *branch) take(t *test, side bool) *branch {
	learnt := t.on(side)
	if learnt.Is(ir.False) {
		learnt = ir.True // the path is evaluated all the same
	}
	return &branch{parent: b, depth: b.depth + 1, test: t, side: side, learnt: learnt, path: b.path.And(learnt)}
}

// given returns the branch on which a formula holds too.
func (b *branch) given(formula *ir.Term) *branch {
	if formula.IsConstant() {
		return b
	}
	return &branch{parent: b, depth: b.depth + 1, learnt: formula, path: b.path.And(formula)}
}

// follows reports whether the way to a branch passes through another.
func (b *branch) follows(other *branch) bool {
	for b.depth > other.depth {
		b = b.parent
	}
	return b == other
}

// testsOutcome reports whether the way from top to a branch tests an error, or a variable that success has left constant.
func (b *branch) testsOutcome(top *branch) bool {
	for ; b.depth > top.depth; b = b.parent {
		if b.test == nil {
			continue
		}
		if cond, _ := b.test.cond.Atom(); cond.Kind == ir.KindFailed || cond.IsConstant() {
			return true
		}
	}
	return false
}

// failing reports whether the path from top was just taken because an error is
// not nil. With orAny, the last test may be of another error, which this one may wrap.
func (b *branch) failing(err *ir.Term, top *branch, orAny bool) bool {
	const nearby = 4
	for n := 0; b != nil && b != top && n < nearby; b = b.parent {
		if b.test == nil {
			continue
		}
		cond, truth := b.test.cond.Atom()
		if cond.Kind == ir.KindFailed && truth == b.side && (n == 0 && orAny || cond.Inner().Is(err)) {
			return true
		}
		n++
	}
	return false
}

// A fork is the part of the tree of paths that leads to some ends.
type fork struct {
	at       *branch
	children []*fork
	// ends holds the numbers of the paths that end here.
	ends []int
}

// forkTo returns the tree from the last branch that all the ends share, or from
// top if that is set. It visits each node once.
func forkTo(top *branch, ends []*branch) *fork {
	forks := map[*branch]*fork{}
	of := func(b *branch) (f *fork, isNew bool) {
		if f = forks[b]; f == nil {
			f, isNew = &fork{at: b}, true
			forks[b] = f
		}
		return f, isNew
	}
	climb := func(f *fork) (*fork, bool) {
		parent, isNew := of(f.at.parent)
		parent.children = append(parent.children, f)
		return parent, isNew
	}
	root, _ := of(ends[0])
	for i, end := range ends {
		f, isNew := of(end)
		f.ends = append(f.ends, i)
		for isNew && f != root {
			if f.at.depth > root.at.depth {
				f, isNew = climb(f)
			} else {
				root, _ = climb(root)
			}
		}
	}
	for top != nil && root.at.depth > top.depth {
		root, _ = climb(root)
	}
	return root
}

// formula returns what holds at one end or another, beyond what holds at the fork.
func (f *fork) formula() *ir.Term {
	if len(f.ends) > 0 {
		return ir.True
	}
	below := make([]*ir.Term, len(f.children))
	for i, child := range f.children {
		below[i] = child.formula()
	}
	if f.isSplit() && below[0].Is(below[1]) {
		return below[0] // the test made no difference
	}
	for i, child := range f.children {
		below[i] = ir.AllOf(child.at.learnt, below[i])
	}
	either := ir.AnyOf(below...)
	if either.Kind == ir.KindAny && !either.Has(ir.HasCheck) && either.Size() > budget.Disjunction {
		return ir.True
	}
	return either
}

// isSplit reports whether the children are the two sides of one test.
func (f *fork) isSplit() bool {
	if len(f.children) != 2 {
		return false
	}
	a, b := f.children[0].at, f.children[1].at
	return a.test != nil && a.test == b.test && a.side != b.side
}

// formulaSince returns what holds at one of the ends, beyond what holds at top.
func formulaSince(top *branch, ends ...*branch) *ir.Term {
	if len(ends) == 0 {
		return ir.False
	}
	return forkTo(top, ends).formula()
}

// ofRequest returns what the first tests of a fork say, if they only ask for the route and for what the client has sent, or else True.
func (f *fork) ofRequest() *ir.Term {
	const maxSteps, small = 6, 80
	formula := f.at.learnt
	for n := 0; n < maxSteps && len(f.children) == 1 && len(f.ends) == 0; n++ {
		f = f.children[0]
		formula = ir.AllOf(formula, f.at.learnt)
	}
	if formula.Size() > small || !isOfRequest(formula) {
		return ir.True
	}
	return formula
}

func isOfRequest(formula *ir.Term) bool {
	switch formula.Kind {
	case ir.KindAll, ir.KindAny, ir.KindNot:
		return !slices.ContainsFunc(formula.Args, func(part *ir.Term) bool { return !isOfRequest(part) })
	case ir.KindIsEmpty:
		input := formula.Inner().Root()
		return input.Kind == ir.KindInput && ir.Origin(input.Num) >= ir.FromQuery
	}
	return facts.MayTestRoute(formula)
}
