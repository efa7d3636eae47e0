package eval

import (
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A state is the memory and what is known at one point of a path.
type state struct {
	heap   heap
	branch *branch
	known  Presence
}

func (s *state) fork() state { return state{s.heap.fork(), s.branch, s.known} }

// A meeting is a point where paths join.
type meeting struct {
	states []state
	gate   *gate
	// checks holds, for each path, the checks that it alone has passed.
	checks []*ir.Term
	// isBlind is set if no test tells some of the paths apart, as with the exits of a loop.
	isBlind bool
}

// A gate is a decision tree that tells which of several paths was taken.
type gate struct {
	test    *test
	yes, no *gate
	path    int
}

func (e *evaluator) newGate(m *meeting, f *fork, checks *ir.Term) *gate {
	e.spend(1)
	var gates []*gate
	for _, child := range f.children {
		child.at.rejoins = true
		passed := checks
		if child.at.learnt.Has(ir.HasCheck) && checks.Size() < budget.Formula {
			passed = ir.AllOf(checks, child.at.learnt)
		}
		gates = append(gates, e.newGate(m, child, passed))
	}
	if f.isSplit() {
		if !f.children[0].at.side {
			slices.Reverse(gates)
		}
		gates = []*gate{{test: f.children[0].at.test, yes: gates[0], no: gates[1]}}
	}
	for _, end := range f.ends {
		m.checks[end], gates = checks, append(gates, &gate{path: end})
	}
	g := gates[0]
	for i, other := range gates[1:] {
		g, m.isBlind = &gate{test: e.testBetween(f.children, i+1), yes: g, no: other}, true
	}
	return g
}

// testBetween returns the test that tells the ways before the i-th from that one, where no single test
// does, as after "a && b". It says what holds on either side if that is about the request alone.
func (e *evaluator) testBetween(ways []*fork, i int) *test {
	const maxWays = 4
	t := &test{cond: e.unknown()}
	if len(ways) > maxWays || i > len(ways) {
		return t
	}
	before, own := ir.False, ir.True
	for k, way := range ways[:min(i+1, len(ways))] {
		if formula := way.ofRequest(); k < i {
			before = ir.AnyOf(before, formula)
		} else {
			own = formula
		}
	}
	if !before.IsConstant() || !own.IsConstant() {
		t.cond = ir.Status(t.cond.Text, ir.Zero, before, own)
		t.simplified = t.cond
	}
	return t
}

// choose returns the value that is values[i] on path i. A nil value does not
// exist on its path. Only truth values keep their conditions in full.
func (g *gate) choose(values []*ir.Term, exact bool) *ir.Term {
	if g.test == nil {
		return values[g.path]
	}
	yes, no := g.yes.choose(values, exact), g.no.choose(values, exact)
	switch checks := g.test.cond.Has(ir.HasCheck) && g.test.cond.Size() < budget.Formula; {
	case yes == nil:
		return no
	case no == nil:
		return yes
	case exact, checks && (isCode(yes) && isCode(no) || holdsVerdict(yes) || holdsVerdict(no)):
		return ir.Choice(g.test.cond, yes, no)
	case hasGrown(yes, no) && (checks || isProbe(g.test.cond)):
		return ir.Grown(g.test.cond, yes, no)
	case hasGrown(no, yes) && (checks || isProbe(g.test.cond)):
		return ir.Grown(ir.Not(g.test.cond), no, yes)
	}
	if g.test.simplified == nil {
		g.test.simplified = simplify(g.test.cond)
	}
	return ir.Choice(g.test.simplified, yes, no)
}

// isProbe reports whether a condition is a statement's own answer to whether a row exists.
func isProbe(cond *ir.Term) bool {
	atom, _ := cond.Atom()
	return atom.Root().Kind == ir.KindResult && atom.Kind != ir.KindIsEmpty && cond.Size() < budget.Formula && ir.Implied(atom, true).Has(ir.HasCheck)
}

// hasGrown reports whether a list that began empty has just got an item which is no data, as one of rejections does.
func hasGrown(now, before *ir.Term) bool {
	if !before.IsZero() && !before.IsGrown() {
		return false
	}
	var added *ir.Term
	if items := now.Items(); now.Kind == ir.KindList && len(items) > 0 {
		added = items[len(items)-1]
	}
	return added != nil && added.Kind != ir.KindSpread && (!added.Has(ir.HasResult|ir.HasRef|ir.HasTenant) || added.Bare().Kind == ir.KindStatus) &&
		added.Is(ir.Repick(added, ir.Each, 1)) // what a loop added may be nothing
}

// simplify keeps of a condition what a caller can decide or a verdict can
// depend on. Any other only needs an identity.
func simplify(cond *ir.Term) *ir.Term {
	const small = 40
	isPlain := cond.Size() < small && !cond.Has(ir.HasResult)
	switch cond.Kind {
	case ir.KindZero, ir.KindConst, ir.KindUnknown:
		return cond
	case ir.KindNot:
		return ir.Not(simplify(cond.Inner()))
	case ir.KindStatus:
		if cond.Subject().Kind != ir.KindZero {
			return ir.Not(ir.IsEmpty(cond.Subject()))
		}
		if isPlain && cond.Has(ir.HasCheck) {
			return cond
		}
	case ir.KindFailed:
		if status := cond.Inner(); status.Kind == ir.KindStatus && status.Subject().Kind != ir.KindZero {
			return ir.IsEmpty(status.Subject())
		}
		if cond.Inner().Kind == ir.KindUnknown {
			return ir.LibraryFailed(cond)
		}
	case ir.KindIsEmpty:
		tested := cond.Inner()
		kind := tested.Bare().Kind
		isID := cond.Size() < 4*small && words.IsID(facts.Describe(tested))
		if isPlain || isID || tested.Mark().Boundary() != 0 || kind == ir.KindList || kind == ir.KindChoice && !tested.Has(ir.HasResult) {
			return cond
		}
	}
	if isPlain && cond.Has(ir.HasParam|ir.HasInput|ir.HasContext) {
		return cond
	}
	return ir.Anonymous(cond)
}

// meet makes the current state that of the point where paths join.
func (e *evaluator) meet(states []state) *meeting {
	ends := make([]*branch, len(states))
	var known Presence
	for i, s := range states {
		ends[i], known = s.branch, known.Or(s.known)
	}
	m := &meeting{states: states, checks: make([]*ir.Term, len(states))}
	tree := forkTo(nil, ends)
	m.gate = e.newGate(m, tree, ir.True)

	merged := states[0].heap.fork()
	changes := map[int][]int{} // the paths on which each object is not as on the one before
	for i := range states[1:] {
		for object := range states[i+1].heap.differences(&states[i].heap) {
			changes[object] = append(changes[object], i+1)
		}
	}
	values := make([]*ir.Term, len(states))
	for _, object := range slices.Sorted(maps.Keys(changes)) {
		if only := e.soleContent(states, object, changes[object]); only != nil && !m.mayGuard(only) {
			e.spend(1)
			merged.set(object, only)
			continue
		}
		e.spend(1 + len(states)/8)
		for i := range states {
			values[i] = e.content(&states[i].heap, object)
		}
		merged.set(object, e.bounded(e.withKeptErrors(m, values, m.choose(values, slices.ContainsFunc(values, isVerdict)))))
	}
	e.state = state{merged, tree.at.given(tree.formula()), known}
	return m
}

// soleContent returns the content of an object that is the same on all paths where it exists, or nil.
func (e *evaluator) soleContent(states []state, object int, changes []int) (content *ir.Term) {
	if len(states) == 2 || e.objects[object].initial != nil {
		return nil
	}
	content = states[0].heap.get(object)
	for _, i := range changes {
		if t := states[i].heap.get(object); t != nil {
			if content != nil {
				return nil
			}
			content = t
		}
	}
	return content
}

// mayGuard reports whether a row that only some paths have brought may have passed a check of theirs.
func (m *meeting) mayGuard(content *ir.Term) bool {
	return content.Has(ir.HasResult) && content.Has(ir.HasElem) && slices.ContainsFunc(m.checks, (*ir.Term).ComparesValues)
}

// choose returns the value that is values[i] on path i. What one path alone has
// checked stays with the value that it brings.
func (m *meeting) choose(values []*ir.Term, exact bool) *ir.Term {
	if exact {
		return m.gate.choose(values, true)
	}
	guarded := slices.Clone(values)
	for i, value := range values {
		if value != nil && m.checks[i].Has(ir.HasCheck) && value.Has(ir.HasResult|ir.HasElem) {
			guarded[i] = ir.Guarded(value, m.checks[i])
		}
	}
	return m.gate.choose(guarded, false)
}

// phi returns the value that is values[i] on path i. Different pointers give a
// new object, which holds what each referred to on its path.
func (e *evaluator) phi(m *meeting, values []*ir.Term, class ir.Class) *ir.Term {
	if !slices.ContainsFunc(values, func(v *ir.Term) bool { return !v.Is(values[0]) }) {
		return values[0]
	}
	if class.Is(ir.Bool | ir.Error) {
		if flag := e.flagOf(m, values, class); flag != nil {
			return flag
		}
		return m.choose(values, true)
	}
	if class.Is(ir.Text) {
		values = m.listedOnEach(values)
	}
	isPointer := slices.ContainsFunc(values, func(v *ir.Term) bool { return v.Kind == ir.KindRef })
	contents := slices.Clone(values)
	for i, v := range values {
		switch heap := &m.states[i].heap; {
		case m.checks[i].Has(ir.HasCheck) && !class.Is(ir.Function) && m.checks[i].Has(ir.HasResult|ir.HasElem):
			contents[i] = e.bounded(e.freezeIn(heap, v))
		case isPointer:
			contents[i] = e.followIn(heap, v, 0)
		}
	}
	if isPointer {
		return e.alloc(e.bounded(m.choose(contents, false)))
	}
	return e.bounded(m.choose(contents, false))
}

// flagOf returns a flag or an error that is set on the way out of a loop, with the checks that lead to each outcome, or nil.
func (e *evaluator) flagOf(m *meeting, values []*ir.Term, class ir.Class) *ir.Term {
	isOpen := func(v *ir.Term) bool { return !v.IsZero() && !isVerdict(v) || v.Kind == ir.KindStatus }
	hasCheck := func(checks *ir.Term) bool { return checks.Has(ir.HasCheck) }
	if !m.isBlind || slices.ContainsFunc(values, isOpen) || !slices.ContainsFunc(m.checks, hasCheck) {
		return nil
	}
	var ifOK, ifNot []*ir.Term
	for i, v := range values {
		if v.IsZero() == class.Is(ir.Error) {
			ifOK = append(ifOK, m.checks[i])
		} else {
			ifNot = append(ifNot, m.checks[i])
		}
	}
	if len(ifOK) == 0 || len(ifNot) == 0 {
		return nil
	}
	return e.status(ir.AnyOf(ifOK...), ir.AnyOf(ifNot...))
}

// isVerdict reports whether a value in memory is evidently an error or a truth value.
func isVerdict(t *ir.Term) bool {
	if t == nil {
		return false
	}
	isSentinel := t.Kind == ir.KindGlobal && strings.Contains(t.Text, ".Err")
	return isSentinel || t.Is(ir.True) || t.Is(someError) || t.Kind == ir.KindStatus
}

// holdsVerdict reports whether a value is a small struct that has an error in it, as a result type does.
func holdsVerdict(t *ir.Term) bool {
	const maxFields = 3
	entries, _ := t.Entries()
	return len(entries) <= maxFields && slices.ContainsFunc(entries, func(entry *ir.Term) bool {
		return isVerdict(entry.Inner()) && !entry.Inner().Is(ir.True)
	})
}

// someError is an error that is certainly not nil.
var someError = ir.Const("error")

// either evaluates two alternatives on the sides of a condition, and joins the
// states and results of those that return.
func (f *frame) either(cond *ir.Term, classes []ir.Var, then, otherwise func() outcome) outcome {
	t := &test{cond: cond, ifTrue: ir.Implied(cond, true), ifFalse: ir.Implied(cond, false)}
	before := f.fork()
	var states []state
	var outcomes []outcome
	for i, side := range []func() outcome{then, otherwise} {
		f.state = before.fork()
		f.state = f.taking(t, i == 0)
		if out := side(); out.returns {
			states, outcomes = append(states, f.fork()), append(outcomes, out)
		}
	}
	switch len(outcomes) {
	case 0:
		return outcome{}
	case 1:
		f.state = states[0]
		return outcomes[0]
	}
	m := f.meet(states)
	joined := outcome{returns: true, results: make([]*ir.Term, len(classes))}
	for i, v := range classes {
		joined.results[i] = f.phi(m, []*ir.Term{f.resultAt(outcomes[0], i), f.resultAt(outcomes[1], i)}, v.Class)
	}
	return joined
}

func (e *evaluator) resultAt(out outcome, i int) *ir.Term {
	if i < len(out.results) && out.results[i] != nil {
		return out.results[i]
	}
	return e.unknown()
}

// isCode reports whether a value is one of some constants, or a struct of those, as the answer of a check may be.
func isCode(t *ir.Term) bool {
	const small = 400
	switch t = t.Bare(); t.Kind {
	case ir.KindChoice:
		return t.Size() < small*budget.Targets && isCode(t.Then()) && isCode(t.Else())
	case ir.KindRecord:
		entries, rest := t.Entries()
		return rest.IsZero() && !slices.ContainsFunc(entries, func(entry *ir.Term) bool { return !isCode(entry.Inner()) })
	}
	return t.IsConstant()
}
