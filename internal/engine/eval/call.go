package eval

import (
	"go/token"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A call is one call under evaluation.
type call struct {
	*ir.CallInfo
	pos    ir.Pos
	serial uint32
	// places holds the arguments as they are passed, and args their values.
	places, args []*ir.Term
	results      []*ir.Term
	// handed holds what the function values among the arguments return.
	handed []*ir.Term
	// answer is the ok that goes with the value of a library's search, or nil.
	answer *ir.Term
	stops  bool
	// escapes is set for the run of a literal that nothing here calls.
	escapes bool
	// inPlace asks for the callee to be evaluated in place.
	inPlace bool
	// viaValue is set if the callee was found through a function value.
	viaValue bool
}

// copy returns the same call, not yet evaluated.
func (c *call) copy() *call {
	other := *c
	other.results, other.args, other.stops = make([]*ir.Term, len(c.Results)), nil, false
	return &other
}

// without returns the call without one argument.
func (c *call) without(i int) *call {
	other, info := c.copy(), *c.CallInfo
	info.Params, other.places = slices.Delete(slices.Clone(c.Params), i, i+1), slices.Delete(slices.Clone(c.places), i, i+1)
	info.Flags &^= ir.HasReceiver
	other.CallInfo = &info
	return other
}

// with returns the call with a receiver.
func (c *call) with(receiver *ir.Term, v ir.Var) *call {
	other, info := c.copy(), *c.CallInfo
	info.Params, other.places = append([]ir.Var{v}, c.Params...), append([]*ir.Term{receiver}, c.places...)
	other.CallInfo = &info
	return other
}

func (c *call) outcome() outcome { return outcome{returns: !c.stops, results: c.results} }

func (c *call) finish(out outcome) {
	copy(c.results, out.results)
	c.stops = !out.returns
}

func (c *call) takes(class ir.Class) bool {
	return slices.ContainsFunc(c.Params, func(v ir.Var) bool { return v.Class.Is(class) })
}

// serves reports whether the call passes a request on.
func (c *call) serves() bool { return c.takes(ir.Request) }

// call evaluates a call, and reports whether it returns.
func (f *frame) call(in *ir.Instr) bool {
	c := &call{
		CallInfo: in.Call, pos: in.Pos, serial: f.serialOf(in.ID),
		places: make([]*ir.Term, len(in.Args)), results: make([]*ir.Term, len(in.Call.Results)),
	}
	for i, arg := range in.Args {
		c.places[i] = f.regs[arg]
	}
	if c.Is(ir.Deferred) && c.Target == ir.ViaValue {
		if lit := f.literals[c.places[0].Hash()]; lit != nil {
			lit.ran, lit.deferredAt, f.deferred = true, f.branch, append(f.deferred, lit)
			return true
		}
	}
	if c.Is(ir.Async | ir.Deferred) {
		before, wasDetached := f.fork(), f.detached
		f.detached = f.detached || c.Is(ir.Async)
		defer func() {
			// What a goroutine writes may be waited for. What it checks does not stop this path.
			if f.branch, f.detached = before.branch, wasDetached; c.Is(ir.Deferred) || c.stops {
				f.state = before
			}
		}()
	}
	f.dispatch(c)
	for i, v := range c.Results {
		f.regs[in.Dst+ir.Reg(i)] = f.receive(c, v, c.results[i])
	}
	return !c.stops || c.Is(ir.Async|ir.Deferred)
}

func (f *frame) dispatch(c *call) {
	switch c.Target {
	case ir.ViaLibrary:
		f.libraryCall(c)
	case ir.ViaValue:
		f.valueCall(c)
	default:
		f.ownCall(c)
	}
	if c.Is(ir.Guards) {
		f.declaredGuard(c)
	}
	if c.Is(ir.Accesses) && len(c.results) > 0 {
		c.results[0] = facts.Authenticated(c.Display, c.Results[0])
		f.learn(Presence{Tenant: c.Method + "()", SignedIn: true})
	}
	f.roleTest(c)
}

// roleTest lets the answer of a function that is named after a role say so, however it is computed.
func (f *frame) roleTest(c *call) {
	answers := len(c.Results) == 1 && c.Results[0].Class.Is(ir.Bool|ir.Error) || len(c.Results) == 2 && c.Results[0].Class.Is(ir.Bool) && c.Results[1].Class.Is(ir.Error)
	if !answers || c.results[0] == nil || len(c.args) > 3 {
		return
	}
	role := facts.ConstantText(ir.List(slices.DeleteFunc(slices.Clone(c.args), func(arg *ir.Term) bool { return !arg.IsConstant() })...))
	names := c.Method + " " + role
	switch {
	case !words.IsOperator(names) && !words.IsAdmin(names):
		return
	case words.IsAdmin(role) && words.IsRole(c.Method) && asksOfPersonAlone(c):
		names = role
	case !words.Asks(c.Method):
		return
	}
	ok := c.results[0]
	if c.Results[0].Class.Is(ir.Error) {
		ok = ir.Not(ir.Failed(ok))
	}
	c.results[0] = f.status(ir.AllOf(ir.Implied(ok, true), ir.Approved(names)), ir.Implied(ok, false))
}

// asksOfPersonAlone reports whether a call is given a person's id and a constant, so that its answer cannot be about one tenant.
func asksOfPersonAlone(c *call) bool {
	params := c.Params
	if c.Is(ir.HasReceiver) {
		params = params[1:]
	}
	return len(params) == 2 && words.IsPerson(params[0].Name) && words.IsID(params[0].Name) && !words.HandsOver(c.Method)
}

func (f *frame) freezeArguments(c *call) {
	c.args = make([]*ir.Term, len(c.places))
	for i, place := range c.places {
		c.args[i] = f.freeze(place)
	}
}

// receive returns a call's result with what its name says of it.
func (f *frame) receive(c *call, v ir.Var, t *ir.Term) *ir.Term {
	if t == nil {
		t = f.unknown()
	}
	if t.Untyped().Kind == ir.KindRef {
		f.notice(ir.Marked(v.Mark, v.Name, f.value(t)), v.Name)
		return t
	}
	switch t.Bare().Kind {
	case ir.KindConcat, ir.KindConst, ir.KindZero, ir.KindList, ir.KindCall:
	default:
		t = ir.Marked(v.Mark, v.Name, t)
	}
	if c.Is(ir.StatusIgnored) && t.Mark().Boundary() != 0 {
		t = ir.Marked(ir.Unchecked, "", t)
	}
	if entries, _ := t.Entries(); v.Mark&ir.Holder != 0 {
		for _, entry := range entries {
			mayBeTenant := f.Words.Tenant(entry.Text) != 0 || words.IdentifiesTenant(entry.Text) || entry.Has(ir.HasTenant)
			if mayBeTenant && (!entry.Inner().Root().FromCaller() || entry.Has(ir.HasContext) || entry.Inner().Mark().Boundary() != 0) {
				f.notice(ir.Marked(ir.Mark(v.Mark.Boundary()), v.Name, entry.Inner()), v.Name)
			}
		}
	}
	if t.Mark().Boundary() == 0 {
		f.notice(t, c.Method)
	} else {
		f.notice(t, v.Name)
	}
	if v.Class.Is(ir.Context) {
		f.known = f.known.Or(Carried(t))
	}
	if !f.known.SignedIn && c.Target != ir.ViaLibrary && t.Has(ir.HasInput) {
		f.noticeSignIn(v, t)
	}
	if v.Class.Is(ir.Reference) && t.Kind != ir.KindZero {
		return f.alloc(t)
	}
	return t
}

// ownCall evaluates a call of one of the project's functions or interfaces.
func (f *frame) ownCall(c *call) {
	f.acts = true
	f.freezeArguments(c)
	f.noteFlags(c)
	if n := f.virtual[virtualKey{c.Callee, c.Method}]; n != nil {
		f.reads = append(f.reads, n) // for its implementations
	}
	if f.viewsLibrary(c) || f.viewsDriver(c) {
		f.libraryCall(c)
		return
	}
	if f.dispatchesOnChoice(c) {
		return
	}
	n := f.resolve(c)
	summary := f.summaryOf(n)
	if summary != nil && len(summary.Results) != len(c.results) && !summary.Is(ir.NeverReturns) {
		summary = nil
	}
	first := len(f.Events)
	switch {
	case summary != nil && n.fn != nil && (c.inPlace || f.knowsCalled(summary, c) || f.givesContainer(summary, c)) && f.mayEnter(n):
		c.finish(f.inPlace(&Frame{Package: n.pkg, Func: n.fn, typeArgs: f.typeArgumentsOf(c)}, c.places, c))
		f.adoptWrapped(first, n, c)
	case summary != nil:
		f.apply(c, n, summary)
	default:
		f.handOver(c, nil)
		f.freezeArguments(c)
		f.unseenCall(c)
		f.follows(c, n) // a recursive callee has no summary yet
	}
	f.lostGuard(c, summary)
	if summary != nil && summary.Is(ir.SkipsTenant) {
		f.noteSkipper(c, summary)
	}
	unseen := summary == nil || summary.Is(ir.OutOfSight) && !summary.Is(ir.ReachesData)
	if unseen {
		f.flags |= ir.OutOfSight
		f.fillArguments(c, summary == nil, nil)
	} else if summary.Is(ir.OutOfSight) {
		f.fillFromWrapped(c, f.Events[first:])
	}
	isModel := c.Role.Known && c.Role.Store == ir.Model
	if isModel || summary != nil && summary.Is(ir.AsksModel) {
		defer f.conversed(c)
	}
	if n != nil && n.summary == nil && n.inProgress() {
		return
	}
	f.judgeByName(c, summary, unseen)
}

// judgeByName makes an access of a call of one of the project's stores whose body decides nothing.
func (f *frame) judgeByName(c *call, summary *ir.Summary, unseen bool) {
	if summary == nil {
		f.bySignature(c, nil, true)
		return
	}
	scripted := c.Role.Known && c.Role.Store == ir.Model && !summary.Is(ir.AsksModel)
	isHelper := !token.IsExported(c.Method) && summary.Sends == nil
	if whole := unseen || scripted || summary.Is(ir.Stub); (whole || summary.Is(ir.SomeOutOfSight)) && (!isHelper || scripted) {
		f.bySignature(c, summary, whole)
	}
}

// keysOf names the entry by which a summary says that it goes through the keys of a map.
const keysOf = "#keys"

func hasRangeKey(t *ir.Term) bool {
	return t.Find(ir.HasElem, func(part *ir.Term) bool { return part.Kind == ir.KindField && part.Text == ir.RangeKey }) != nil
}

// knowsCalled reports whether this call shows what the callee calls of its parameters,
// what it formats a statement with, the keys that it builds one from, or the tags by which it encodes or decodes one.
func (f *frame) knowsCalled(summary *ir.Summary, c *call) bool {
	if len(summary.Calls) == 0 {
		return false
	}
	bind := ir.Arguments(c.args)
	known := false
	for _, called := range summary.Calls {
		switch called = bind.Apply(called); {
		case called.Kind == ir.KindEntry && called.Text == keysOf:
			entries, rest := called.Inner().Entries()
			matters := len(summary.Wraps) > 0 || slices.ContainsFunc(summary.Results, hasRangeKey)
			if rest.Kind == ir.KindParam && matters {
				f.open(ir.Entry(keysOf, rest))
			}
			known = known || len(entries) > 0 && rest.IsZero() && matters
		case called.Kind == ir.KindEntry:
			f.openTags(called.Inner())
			known = known || f.tagsMatter(called.Inner())
		case called.Has(ir.HasClosure), strings.Contains(called.TypeName(), "."), called.Kind == ir.KindConst && strings.Contains(called.Text, "%"):
			known = true
		case called.Root().Kind == ir.KindParam:
			f.open(called)
		}
	}
	return known
}

// apply does what a callee's summary says.
func (f *frame) apply(c *call, n *node, s *ir.Summary) {
	bind := f.binding(c)
	f.flags |= s.Flags & inherited
	f.follows(c, n)
	f.spend(len(s.Wraps) + len(s.Uses))
	for _, w := range s.Wraps {
		f.unwrap(w, bind, c)
	}
	for _, use := range s.Uses {
		if value := bind.Apply(use.Value); value.Has(ir.HasResult | ir.HasParam) {
			f.useOn(value, f.branch.path.And(ir.Implied(bind.Apply(use.When), true)))
		}
	}
	if s.Sends != nil {
		f.sent = append(f.sent, bind.Apply(s.Sends))
	}
	if c.stops = s.Is(ir.NeverReturns); c.stops {
		return
	}
	for i, after := range s.After {
		if i < len(c.places) && after.Kind != ir.KindParam {
			after = f.bounded(bind.Apply(after)).Untyped()
			if i == 0 && c.Is(ir.HasReceiver) && !s.Is(ir.ReachesData) {
				f.retenanted(c, after)
			}
			f.update(c.places[i], after)
		}
	}
	for i, result := range s.Results {
		if alias := int(s.Aliases[i]); alias >= 0 && alias < len(c.places) && c.places[alias].Untyped().Kind == ir.KindRef {
			c.results[i] = c.places[alias]
		} else if c.results[i] = f.bounded(bind.Apply(result)); c.results[i].Kind == ir.KindStatus {
			status := c.results[i]
			c.results[i] = ir.Status(f.unknown().Text, status.Subject(), status.When(true), status.When(false))
		}
	}
	if s.Is(ir.DropsTenant) && slices.ContainsFunc(c.args, func(arg *ir.Term) bool { return facts.Keeps(arg, ir.Outer) }) {
		f.bareKeys = append(f.bareKeys, c.results[0])
	}
	if s.Ensures != nil {
		ensured := ir.Implied(bind.Apply(s.Ensures), true)
		if f.branch = f.branch.given(ensured); ensured.Has(ir.HasCheck) {
			f.Tests = append(f.Tests, f.branch.path)
		}
	}
}

// inherited holds the flags that a function has if one of its callees has.
const inherited = ir.ReachesData | ir.AsksModel | ir.Routes | ir.ReadsContext | ir.ReadsInput | ir.MakesRequest

// binding returns the substitution that puts a callee's terms into the caller's.
func (f *frame) binding(c *call) *ir.Substitution {
	bind := ir.Arguments(c.args)
	bind.Traits |= ir.HasResult
	f.typeArgumentsOf(c).extend(bind)
	bind.Result = func(result *ir.Term) *ir.Term {
		return f.reopen(ir.Result(result.RowsID().Through(c.serial), result.Args...))
	}
	return bind
}

// follows records a call that package reach has to follow.
func (f *frame) follows(c *call, n *node) {
	if n == nil {
		return
	}
	var callees []Callee
	for _, callee := range n.targets() {
		f.noteCall(callee.Func)
		if target := f.functions[callee.Func]; target != nil && (target.busy || target.inProgress()) {
			callees = append(callees, callee)
		}
	}
	if len(callees) > 0 {
		f.record(c.pos, &Call{Callees: callees, Args: c.args, Serial: c.serial, ViaValue: c.viaValue})
	}
}

// noteFlags records the all-tenants flags that a call sets.
func (f *frame) noteFlags(c *call) {
	note := func(name string, value *ir.Term) {
		if !value.IsZero() && !value.FromCaller() && f.Words.IsAllTenants(name) {
			f.record(c.pos, &Handoff{Kind: LiftsTenant, Name: name, Value: value})
		}
	}
	for i, arg := range c.args {
		if c.Params[i].Class.Is(ir.Bool) {
			note(c.Params[i].Name, arg)
		}
		entries, _ := arg.Entries()
		for _, entry := range entries {
			if value := entry.Inner(); value.Is(ir.True) || value.Has(ir.HasInput) && value.Bare().Kind != ir.KindRecord {
				note(entry.Text, value)
			}
		}
	}
}

// declaredGuard makes a call that the configuration declares check all its arguments.
func (f *frame) declaredGuard(c *call) {
	f.freezeArguments(c)
	args, _ := c.operands()
	if c.serves() {
		args = append(args, facts.AnyInput)
	}
	checks := ir.True
	for _, arg := range args {
		checks = ir.AllOf(checks, facts.Declared(c.Display, arg))
	}
	switch last := len(c.Results) - 1; {
	case last >= 0 && c.Results[last].Class.Is(ir.Error|ir.Bool):
		c.results[last] = f.status(checks, ir.True)
	case last == 0 && c.Results[0].Class.Is(ir.Function|ir.Dynamic):
		c.results[0] = ir.Closure(declaredMiddleware, ir.Lambda(0, nil, nil), c.args...)
	default:
		f.branch = f.branch.given(checks)
	}
}
