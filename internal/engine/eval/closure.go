package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A literal is a function literal that the evaluation made. It runs where it is
// called or handed over, so that it sees the variables and checks around it.
type literal struct {
	value *ir.Term
	maker *Frame
	made  state
	ran   bool
	// deferredAt is where it was deferred, or nil.
	deferredAt *branch
}

func (f *frame) closure(in *ir.Instr) *ir.Term {
	bindings := make([]*ir.Term, len(in.Args))
	for i, arg := range in.Args {
		bindings[i] = f.regs[arg]
	}
	t := ir.Closure(in.Text, f.lambdaOf(in), bindings...)
	if n := f.nodeOf(in.Text); n != nil && n.Func.Is(ir.IsLiteral) && f.literals[t.Hash()] == nil {
		lit := &literal{value: t, maker: f.Frame, made: f.fork()}
		f.literals[t.Hash()], f.created = lit, append(f.created, lit)
	}
	return t
}

// lambdaOf returns what the function of a closure computes. That is left out for a declared handler, which is
// followed by its name: else every edit below one would change the code that registers them all.
func (f *frame) lambdaOf(closure *ir.Instr) *ir.Term {
	var summary *ir.Summary
	if n := f.nodeOf(closure.Text); n != nil && (n.Func.Is(ir.IsLiteral) || !takesWriterAndRequest(n.Func)) {
		summary = f.summaryOf(n)
	}
	switch {
	case summary == nil:
		return ir.Lambda(0, nil, nil)
	case closure.Num == 1 && len(summary.After) > 0:
		return methodLambda(summary)
	}
	return ir.Lambda(max(0, len(summary.After)-len(closure.Args)), summary.Results, summary.After)
}

func takesWriterAndRequest(fn *ir.Func) bool {
	last := fn.Vars[max(0, fn.Params-2):fn.Params]
	return len(last) == 2 && last[0].Class.Is(ir.Request) && last[1].Class.Is(ir.Request)
}

// methodLambda moves a method's receiver behind its parameters, where bindings are.
func methodLambda(s *ir.Summary) *ir.Term {
	n := len(s.After) - 1
	moved := []*ir.Term{ir.Param(n, "")}
	for i := range n {
		moved = append(moved, ir.Param(i, ""))
	}
	move := ir.Arguments(moved)
	return ir.Lambda(n, move.All(s.Results), move.All(s.After[1:]))
}

// valueCall evaluates a call of a function value.
func (f *frame) valueCall(c *call) {
	f.acts = true
	joins := f.joinsTransaction(c)
	c.finish(f.callValue(f.value(c.places[0]), c.without(0)))
	if joins && !c.stops && c.results[0] != nil {
		// Whoever began the transaction is likely to roll it back on this error, which is no proof.
		succeeded := f.branch.given(ir.Implied(ir.Failed(f.freeze(c.results[0])), false))
		f.commits = append(f.commits, commit{len(f.Events), f.branch.given(unsure("", checksOn(succeeded.path))), f.freeze(c.places[1])})
	}
	f.responded(c)
}

// callValue calls a function value. c describes the arguments and results.
func (f *frame) callValue(fn *ir.Term, c *call) outcome {
	f.spend(1)
	c.viaValue = true
	if method := f.methodOf(fn.TypeName(), "ServeHTTP"); method != nil && c.serves() {
		return f.callFunction(method.Func, c.with(f.promoted(fn.Untyped(), method.Through), ir.Var{Class: ir.Reference}))
	}
	switch bare := fn.Bare(); {
	case bare.Kind == ir.KindClosure:
		return f.callClosure(bare, c)
	case bare.Kind == ir.KindRouter:
		return f.forward(bare, c)
	case bare.Kind == ir.KindChoice && bare.Size() < budget.Alternatives && f.freeze(bare).Has(ir.HasClosure):
		side := func(fn *ir.Term) func() outcome {
			return func() outcome {
				if fn.IsZero() {
					return outcome{}
				}
				return f.callValue(f.value(fn), c.copy())
			}
		}
		return f.either(bare.Cond(), c.Results, side(bare.Then()), side(bare.Else()))
	case bare.Kind == ir.KindDerived && c.serves() && len(f.handlersIn(bare)) > 0:
		// A library's wrapper passes the request on to what it wraps.
		return f.callAny(f.handlersIn(bare), c)
	}
	if frozen := f.freeze(fn); frozen.Root().Kind == ir.KindParam {
		f.open(frozen)
	}
	if f.rangesOver(fn, c) {
		return outcome{returns: true}
	}
	if kept := f.kept[f.consult(c.Callee)]; len(kept) > 0 && (len(kept) <= budget.Targets || isLookedUp(fn) || f.passesDecoded(c)) {
		return f.callAny(f.valuesOf(kept), c)
	}
	if field := fn.Bare(); field.Kind == ir.KindField && f.Evaluation.Package == nil && len(f.keptByName[f.consult(field.Text)]) == 1 {
		return f.callAny(f.valuesOf(f.keptByName[f.consult(field.Text)]), c) // a handler was made of a field, such as an endpoint
	}
	return f.callUnseen(f.freeze(fn), c)
}

// rangesOver runs the body of a loop over an iterator that stands for its elements, and reports whether the call is one.
func (f *frame) rangesOver(elements *ir.Term, c *call) bool {
	if len(c.places) != 1 || len(c.Params) != 1 {
		return false
	}
	if body := f.nodeOf(f.value(c.places[0]).Bare().Text); body == nil || !body.Func.Is(ir.IsLoopBody) {
		return false
	}
	items := elements.Items()
	if len(items) == 0 || len(items) > budget.Handlers || slices.ContainsFunc(items, func(item *ir.Term) bool { return item.Kind == ir.KindSpread }) {
		items = []*ir.Term{ir.Picked(f.freeze(elements), ir.NewPick(c.serial))}
	}
	for _, item := range items {
		f.handOver(c, item)
	}
	return true
}

// open notes that the function calls something that a caller may know.
func (e *evaluator) open(called *ir.Term) {
	if len(e.opened) < budget.Conjuncts && !slices.ContainsFunc(e.opened, called.Is) {
		e.opened = append(e.opened, called)
	}
}

func (f *frame) callClosure(closure *ir.Term, c *call) outcome {
	n := f.nodeOf(closure.Text)
	switch {
	case n != nil && n.Func.Is(ir.IsLiteral):
		return f.callLiteral(n, closure, c)
	case closure.Text == stagedHandler && c.serves():
		f.serveStages(closure.Bindings(), c.places[len(c.places)-1])
		return outcome{returns: true}
	case closure.Text == composedMiddleware && len(c.places) == 1:
		return f.applyComposed(closure.Bindings(), c)
	}
	described := f.described[f.consult(closure.Text)]
	if described == nil && n == nil {
		return f.callUnseen(f.freeze(closure), c)
	}
	for _, receiver := range closure.Bindings() {
		c = c.with(receiver, ir.Var{Class: ir.Reference})
	}
	if described == nil {
		return f.callFunction(closure.Text, c)
	}
	info := *described
	info.Params, info.Results, info.Flags = c.Params, c.Results, info.Flags|c.Flags
	c.CallInfo = &info
	f.dispatch(c)
	return c.outcome()
}

// callFunction calls one of the project's functions by its name.
func (f *frame) callFunction(name string, c *call) outcome {
	info := *c.CallInfo
	info.Target, info.Callee = ir.ViaName, name
	if n := f.nodeOf(name); n != nil {
		info.Display = n.Func.Display
	}
	c.CallInfo = &info
	f.ownCall(c)
	return c.outcome()
}

func (f *frame) callLiteral(n *node, closure *ir.Term, c *call) outcome {
	args := slices.Clone(c.places[:min(len(c.places), int(n.Func.Params))])
	for _, v := range n.Func.Vars[len(args):n.Func.Params] {
		args = append(args, ir.Unknown(v.Name))
	}
	public := &Frame{Package: n.Package, Func: n.Func, Escapes: c.escapes}
	if lit := f.literals[closure.Hash()]; lit != nil {
		lit.ran, public.maker, public.typeArgs = true, lit.maker, lit.maker.typeArgs
	}
	if !f.mayEnter(n) {
		return f.callUnseen(f.freeze(closure), c)
	}
	first := len(f.Events)
	out := f.inPlace(public, append(args, closure.Bindings()...), c)
	if n.Func.Display != f.fn.Display && f.Package != nil && !c.escapes && !f.isCalledBy(public.maker) {
		c.CallInfo = &ir.CallInfo{Display: n.Func.Display, Params: c.Params, Results: c.Results}
		f.adoptWrapped(first, n, c)
	}
	return out
}

// isCalledBy reports whether a frame is still running. A literal that it hands down is its own code, and no wrapper.
func (f *frame) isCalledBy(maker *Frame) bool {
	for outer := f.Caller; outer != nil; outer = outer.Caller {
		if outer == maker {
			return true
		}
	}
	return false
}

// mayEnter reports whether a body can be evaluated in place.
func (f *frame) mayEnter(n *node) bool {
	summary, running := f.summaryOf(n), 0
	f.enters = append(f.enters, n)
	for outer := f.Frame; outer != nil; outer = outer.Caller {
		if outer.Func == n.Func {
			running++
		}
	}
	spent := f.steps - f.since
	switch {
	case n.Func.Failure != "":
		return false
	case n.Func.Is(ir.IsLiteral) && running > 0:
		// Middleware may wrap itself, so a recursion is followed a little.
		return running <= budget.Evaluations-1 && spent < budget.StepsInRecursion
	case n.Func.Is(ir.IsLiteral):
		// The first run lists its accesses.
		return !f.called[n.Func.Name] || f.steps < budget.Steps/8 && (spent < budget.StepsInPlace || f.Caller == nil)
	case running > 0 || f.steps > budget.Steps/8:
		return false
	case n.component.recursive:
		return f.steps < budget.StepsInRecursion
	}
	return f.Caller == nil || spent < budget.StepsInPlace || summary.Is(ir.Routes)
}

// inPlace evaluates a body with the arguments, as part of this evaluation.
func (f *frame) inPlace(public *Frame, args []*ir.Term, c *call) outcome {
	fn := public.Func
	public.Caller, public.Pos, public.ViaValue = f.Frame, c.pos, c.viaValue
	if !public.Escapes {
		f.noteCall(fn.Name)
	}
	args = slices.Clone(args[:min(len(args), len(fn.Vars))])
	for i, v := range fn.Vars[:len(args)] {
		if i < int(fn.Params) && v.Origin == 0 {
			public.Args = append(public.Args, f.freeze(args[i]))
		}
		if args[i].Untyped().Kind == ir.KindRef && v.Origin == 0 {
			continue
		}
		if args[i] = entering(v, args[i]); v.Class.Is(ir.Reference) && args[i].Kind != ir.KindZero || i >= int(fn.Params) {
			args[i] = f.alloc(args[i])
		}
	}
	if f.Caller == nil || f.flags&ir.Routes != 0 && fn.Is(ir.IsLiteral) && public.maker == f.Frame {
		f.since = f.steps
	}
	out := f.newFrame(public, uint32(ir.Mix(uint64(c.serial), ir.HashText(fn.Name)))).run(args)
	if out.ensures != nil {
		f.branch = f.branch.given(out.ensures)
	}
	return out
}

// callUnseen calls a function value that is out of sight.
func (f *frame) callUnseen(fn *ir.Term, c *call) outcome {
	f.handOver(c, ir.Elem(fn)) // as a range over a function does
	f.freezeArguments(c)
	f.unseenCall(c)
	args := slices.Clone(c.args)
	for i, v := range c.Params {
		switch {
		case v.Class.Is(ir.Context) && fn.FromCaller() && f.value(c.places[i]).Has(ir.HasRef):
			f.flags |= ir.LendsInContext
		case v.Class.Is(ir.Context|ir.Request) && !fn.FromCaller():
			args[i] = ir.Derived(ir.Ambient)
		}
	}
	for i, v := range c.Results {
		if !v.Class.Is(ir.Error | ir.Bool | ir.Context) {
			c.results[i] = ir.Applied(fn, i, args...)
		}
	}
	for i, place := range c.places {
		if place.Kind == ir.KindRef && c.Params[i].Class.Is(ir.Structured) && !f.rootObject(place).external {
			f.update(place, ir.After(fn, i, args...))
		}
	}
	f.fillArguments(c, false, nil) // as a decoder does
	if !fn.FromCaller() {
		f.flags |= ir.OutOfSight
	}
	return c.outcome()
}
