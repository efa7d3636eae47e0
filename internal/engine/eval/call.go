package eval

import (
	"go/token"
	"slices"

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

// givesTenant reports whether the call passes a tenant, or something in a tenant's place.
func (c *call) givesTenant() bool {
	for i, arg := range c.args {
		if facts.Keeps(arg, ir.Outer) || c.Params[i].Mark.IsTenant() && !arg.IsConstant() {
			return true
		}
	}
	return false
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
	f.examineArguments(c)
	if c.Is(ir.Deferred) && c.Target == ir.ViaName && words.EndsTransaction(c.Method) {
		f.finishers = append(f.finishers, c)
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
	f.queueEncoded(c)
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
	case summary != nil && n.Func != nil && f.needsBody(n.Func, summary, c) && f.mayEnter(n):
		c.finish(f.inPlace(&Frame{Package: n.Package, Func: n.Func, typeArgs: f.typeArgumentsOf(c)}, c.places, c))
		f.adoptWrapped(first, n, c)
	case summary != nil:
		f.apply(c, n, summary)
	default:
		f.handOver(c, nil)
		f.freezeArguments(c)
		f.unseenCall(c)
		f.follows(c, n) // a recursive callee has no summary yet
	}
	f.noteWrapped(c)
	f.lostGuard(c, summary)
	f.intricateGuard(c)
	f.firstError(c)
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

// needsBody reports whether a summary says too little of a call, so that the callee is evaluated in place.
func (f *frame) needsBody(callee *ir.Func, summary *ir.Summary, c *call) bool {
	isOfLayer := f.Evaluation.Package == nil && summary.Is(ir.Forwards)
	wrapsScan := c.Method == "Scan" && summary.Is(ir.OutOfSight) && !summary.Is(ir.ReachesData)
	return c.inPlace || isOfLayer || wrapsScan || writesArguments(callee, c) || f.decoratesKnown(c) || f.knowsCalled(summary, c) || f.givesContainer(summary, c)
}

// writesArguments reports whether a call gives a tool arguments that the program has put together, in place of a model's.
func writesArguments(tool *ir.Func, c *call) bool {
	for i, arg := range c.args[:min(len(c.args), len(tool.Vars))] {
		if isOwnArgument(tool.Vars[i], arg) {
			return true
		}
	}
	return false
}

func isOwnArgument(v ir.Var, value *ir.Term) bool {
	return v.Origin == ir.FromModel && value.Bare().Kind == ir.KindRecord && !value.Has(ir.HasInput)
}

// judgeByName makes an access of a call of one of the project's stores whose body decides nothing.
func (f *frame) judgeByName(c *call, summary *ir.Summary, unseen bool) {
	if summary == nil {
		f.bySignature(c, nil, true)
		return
	}
	if !c.Role.Known && c.searchesRemotely(summary) {
		info := *c.CallInfo
		info.Role, c.CallInfo = remoteSearch, &info
	}
	scripted := c.Role.Known && c.Role.Store == ir.Model && !summary.Is(ir.AsksModel)
	isHelper := !token.IsExported(c.Method) && summary.Sends == nil
	if whole := unseen || scripted || summary.Is(ir.Stub); (whole || summary.Is(ir.SomeOutOfSight)) && (!isHelper || scripted) {
		f.bySignature(c, summary, whole)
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
