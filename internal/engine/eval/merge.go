package eval

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A state is the memory and the facts at one point of a path.
type state struct {
	heap  heap
	facts *Facts
}

func (s *state) fork() state { return state{s.heap.fork(), s.facts} }

// A gate is a decision tree that tells which of several paths was taken.
type gate struct {
	test    *test
	yes, no *gate
	path    int
}

type route struct {
	path  int
	links []*Facts // the branches taken, the first one last
}

func (e *evaluator) newGate(states []state) *gate {
	chains := make([]*Facts, len(states))
	for i, s := range states {
		chains[i] = s.facts
	}
	common := ancestor(chains)
	routes := make([]route, len(states))
	for i, f := range chains {
		routes[i].path = i
		for ; f != common; f = f.parent {
			if f.test != nil {
				routes[i].links = append(routes[i].links, f)
			}
		}
		e.spend(len(routes[i].links) / 16)
	}
	return e.divide(routes)
}

func (e *evaluator) divide(routes []route) *gate {
	for len(routes) > 1 {
		first := slices.IndexFunc(routes, func(r route) bool { return len(r.links) > 0 })
		if first < 0 {
			return &gate{test: &test{cond: e.unknown()}, yes: e.divide(routes[:1]), no: e.divide(routes[1:])}
		}
		next := routes[first].links[len(routes[first].links)-1]
		var same, other []route
		for _, r := range routes {
			n := len(r.links) - 1
			if n < 0 || r.links[n].test != next.test {
				other = append(other, r)
			} else if link := r.links[n]; link.side == next.side {
				same = append(same, route{r.path, r.links[:n]})
			} else {
				other = append(other, route{r.path, r.links[:n]})
			}
		}
		if len(other) == 0 {
			routes = same
			continue
		}
		if !next.side {
			same, other = other, same
		}
		return &gate{test: next.test, yes: e.divide(same), no: e.divide(other)}
	}
	return &gate{path: routes[0].path}
}

// choose returns the value that is values[i] on path i. A nil value does not
// exist on its path. Only truth values keep their conditions in full.
func (g *gate) choose(values []*ir.Term, exact bool) *ir.Term {
	if g.test == nil {
		return values[g.path]
	}
	yes, no := g.yes.choose(values, exact), g.no.choose(values, exact)
	switch {
	case yes == nil:
		return no
	case no == nil:
		return yes
	case exact:
		return ir.Choice(g.test.cond, yes, no)
	}
	if g.test.forChoosing == nil {
		g.test.forChoosing = simplify(g.test.cond)
	}
	return ir.Choice(g.test.forChoosing, yes, no)
}

// simplify keeps of a condition what a caller can decide or a verdict can
// depend on. Any other only needs an identity.
func simplify(cond *ir.Term) *ir.Term {
	const small = 40
	switch cond.Kind {
	case ir.KindZero, ir.KindConst, ir.KindUnknown:
		return cond
	case ir.KindNot:
		return ir.Not(simplify(cond.Args[0]))
	case ir.KindStatus:
		if subject := cond.Args[0]; subject.Kind != ir.KindZero {
			return ir.Not(ir.IsEmpty(subject))
		}
	case ir.KindFailed:
		if status := cond.Args[0]; status.Kind == ir.KindStatus && status.Args[0].Kind != ir.KindZero {
			return ir.IsEmpty(status.Args[0])
		}
	case ir.KindIsEmpty:
		tested := cond.Args[0]
		if kind := tested.Bare().Kind; tested.Mark().Boundary() != 0 || kind == ir.KindList || kind == ir.KindChoice && !tested.Has(ir.HasResult) ||
			cond.Size() < small && !cond.Has(ir.HasResult) {
			return cond
		}
	case ir.KindSame, ir.KindParam, ir.KindField:
		if cond.Size() < small && cond.Has(ir.HasParam) && !cond.Has(ir.HasResult) {
			return cond
		}
	}
	return ir.Unknown(strconv.FormatUint(cond.Hash(), 36))
}

// meet makes the current state that of the point where paths join.
func (e *evaluator) meet(states []state, g *gate) {
	chains := make([]*Facts, len(states))
	longest := 0
	for i, s := range states {
		chains[i], longest = s.facts, max(longest, len(s.heap.chunks))
	}
	merged := states[0].heap.fork()
	values := make([]*ir.Term, len(states))
	for c := range longest {
		chunkOf := func(s state) *chunk {
			if c < len(s.heap.chunks) {
				return s.heap.chunks[c]
			}
			return nil
		}
		if !slices.ContainsFunc(states[1:], func(s state) bool { return chunkOf(s) != chunkOf(states[0]) }) {
			continue
		}
		e.spend(len(states))
		for object := c * chunkSize; object < min((c+1)*chunkSize, len(e.objects)); object++ {
			differs := false
			for i := range states {
				values[i] = e.content(&states[i].heap, object)
				differs = differs || values[i] != values[0]
			}
			if differs {
				merged.set(object, g.choose(values, slices.ContainsFunc(values, isVerdict)))
			}
		}
	}
	e.state = state{merged, join(chains)}
}

// phi returns the value that is values[i] on path i. Different pointers give a
// new object, which holds what each referred to on its path.
func (e *evaluator) phi(states []state, g *gate, values []*ir.Term, class ir.Class) *ir.Term {
	if !slices.ContainsFunc(values, func(v *ir.Term) bool { return !v.Is(values[0]) }) {
		return values[0]
	}
	if !slices.ContainsFunc(values, func(v *ir.Term) bool { return v.Kind == ir.KindRef }) {
		return g.choose(values, class.Is(ir.Bool|ir.Error))
	}
	contents := make([]*ir.Term, len(values))
	for i, v := range values {
		contents[i] = e.follow(&states[i].heap, v, 0)
	}
	return e.alloc(g.choose(contents, false))
}

// isVerdict reports whether a value in memory is evidently an error or a truth value.
func isVerdict(t *ir.Term) bool {
	return t != nil && (t.Is(ir.True) || t.Kind == ir.KindStatus || t.Kind == ir.KindConst && t.Text == "error" ||
		t.Kind == ir.KindGlobal && strings.Contains(t.Text, ".Err"))
}
