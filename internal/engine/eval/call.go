package eval

import (
	"go/token"
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A call is one call under evaluation.
type call struct {
	*ir.CallInfo
	pos ir.Pos
	// places holds the arguments as they are passed, and args their values.
	places, args []*ir.Term
	results      []*ir.Term
	// handed holds what the literals among the arguments return.
	handed []*ir.Term
	stops  bool
}

// call evaluates a call, and reports whether it returns.
func (f *frame) call(in *ir.Instr) bool {
	c := &call{CallInfo: in.Call, pos: in.Pos, places: make([]*ir.Term, len(in.Args)), results: make([]*ir.Term, len(in.Call.Results))}
	for i, arg := range in.Args {
		c.places[i] = f.regs[arg]
	}
	if c.Is(ir.Deferred) && c.Target == ir.ViaValue {
		if lit := f.literalOf(c.places[0]); lit != nil {
			lit.ran, f.deferred = true, append(f.deferred, lit)
			return true
		}
	}
	if c.Is(ir.Async | ir.Deferred) {
		// What it changes is not seen by the code that follows.
		before, wasAsync := f.fork(), f.async
		f.async = f.async || c.Is(ir.Async)
		defer func() { f.state, f.async = before, wasAsync }()
	}
	switch c.Target {
	case ir.ViaLibrary:
		f.libraryCall(c)
	case ir.ViaValue:
		f.valueCall(c)
	default:
		f.ownCall(c)
	}
	if slices.ContainsFunc(c.args, func(arg *ir.Term) bool { return arg.Has(ir.HasClosure) }) {
		f.register(c.args)
	}
	if c.Is(ir.Guards) {
		f.declaredGuard(c)
	}
	for i, v := range c.Results {
		f.regs[in.Dst+ir.Reg(i)] = f.receive(c, v, c.results[i])
	}
	return !c.stops || c.Is(ir.Async|ir.Deferred)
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
	if v.Mark&ir.Holder != 0 && t.Kind == ir.KindRecord {
		entries, _ := t.Entries()
		for _, entry := range entries {
			f.notice(entry.Args[0], v.Name)
		}
	}
	f.notice(t, v.Name)
	if v.Class.Is(ir.Context) && t.Kind == ir.KindRecord && Keeps(t, ir.Outer) == Yes {
		f.scope.viaContext = true
	}
	if v.Class.Is(ir.Reference) && t.Kind != ir.KindZero {
		return f.alloc(t)
	}
	return t
}

// shown notes the arguments of a call that is made for its effect.
func (f *frame) shown(c *call) {
	responds := slices.ContainsFunc(c.Params, func(v ir.Var) bool { return v.Class.Is(ir.Request) })
	if responds && c.Target == ir.ViaLibrary || c.Is(ir.ResultsIgnored) && (responds || !words.Reports(c.Display) && c.Is(ir.StatusIgnored) || len(c.Results) == 0 && !words.Reports(c.Display)) {
		for i, arg := range c.args {
			if !c.Params[i].Class.Is(ir.Error) {
				f.use(arg)
			}
		}
	}
}

// ownCall evaluates a call of one of the project's functions or interfaces.
func (f *frame) ownCall(c *call) {
	f.acts = true
	f.handOver(c.places, nil)
	f.freezeArguments(c)
	defer f.shown(c) // after any check that the call itself makes
	var summary *ir.Summary
	if c.Target == ir.ViaInterface {
		summary = f.resolver.method(c.Callee, c.Method)
	} else {
		summary = f.resolver.function(c.Callee)
	}
	if summary != nil && len(summary.Results) != len(c.results) && !summary.Is(ir.NeverReturns) {
		summary = nil
	}
	unseen := summary == nil || summary.Is(ir.OutOfSight) && !summary.Is(ir.ReachesData)
	f.delegatesSearch = f.delegatesSearch || c.Role.Known && c.Role.Action == ir.Search && token.IsExported(c.Method)
	first := len(f.Events)
	if summary != nil {
		f.apply(c, summary)
	} else {
		f.unseenCall(c)
	}
	if unseen {
		f.flags |= ir.OutOfSight
		f.fillArguments(c, summary == nil, nil)
	} else if summary.Is(ir.OutOfSight) {
		// A wrapper that fills its argument by reflection, with what it read.
		for _, event := range f.Events[first:] {
			if event.Kind == ir.Relower && slices.ContainsFunc(c.places, func(t *ir.Term) bool { return t.Has(ir.HasRef) }) {
				f.fillArguments(c, false, f.resultOfCall(event.Term))
			}
		}
	}
	if summary != nil && summary.Is(ir.AsksModel) || c.Role.Known && c.Role.Store == ir.Model {
		defer f.conversed(c)
	}
	scripted := summary != nil && c.Role.Known && c.Role.Store == ir.Model && !summary.Is(ir.AsksModel)
	if summary != nil && !summary.Is(ir.Stub) && !scripted && !token.IsExported(c.Method) {
		return // a store's helper, not its API
	}
	if unseen = unseen || scripted || summary.Is(ir.Stub); unseen || summary.Is(ir.SomeOutOfSight) {
		f.bySignature(c, unseen)
	}
}

// apply does what a summary says.
func (f *frame) apply(c *call, s *ir.Summary) {
	bind := ir.Arguments(c.args)
	bind.Result = f.reopen
	f.flags |= s.Flags & (ir.ReachesData | ir.AsksModel)
	f.helperFilters = f.helperFilters || s.Is(ir.Filters) && len(c.args) > 0 && c.args[0].Root().IsReceiver()
	f.spend(len(s.Duties))
	for i := range s.Duties {
		duty := &s.Duties[i]
		if duty.Kind == ir.GiveTenant && c.givesNilFor(duty) {
			continue
		}
		event := f.record(duty.Kind, bind.Apply(duty.Term), c.pos)
		event.Duty, event.Callee = duty, c.Display
	}
	if c.stops = s.Is(ir.NeverReturns); c.stops {
		return
	}
	for i, after := range s.After {
		if i < len(c.places) && after.Kind != ir.KindParam {
			f.update(c.places[i], bind.Apply(after).Untyped())
		}
	}
	for i, result := range s.Results {
		if alias := s.Aliases[i]; alias >= 0 && c.places[alias].Untyped().Kind == ir.KindRef {
			c.results[i] = c.places[alias]
		} else if c.results[i] = bind.Apply(result); c.results[i].Kind == ir.KindStatus {
			c.results[i] = ir.New(ir.KindStatus, 0, f.unknown().Text, c.results[i].Args...)
		}
	}
	if len(s.Ensures) > 0 {
		f.facts = f.facts.given(applyAll(bind, s.Ensures)...)
		f.Tests = append(f.Tests, f.facts)
	}
}

// givesNilFor reports whether a duty's tenant is inside an argument that is nil,
// in which case the callee does not get that far.
func (c *call) givesNilFor(duty *ir.Duty) bool {
	tenant := duty.Term.Site().Filter.Args[0].Bare()
	root := tenant.Root()
	if root.Kind != ir.KindParam || root.Is(tenant) || root.Index() >= len(c.places) {
		return false
	}
	return c.places[root.Index()].Kind == ir.KindZero && (c.Params[root.Index()].Class.Is(ir.Reference) || tenant.Contains(ir.Elem(root)))
}

// operands returns the arguments that a result can derive from, and the flag for a context among them.
func (c *call) operands() (args []*ir.Term, flags uint32) {
	for i, arg := range c.args {
		switch {
		case !c.Params[i].Class.Is(ir.Context | ir.Request):
			args = append(args, arg)
		case arg.Kind != ir.KindLost:
			flags = ir.Ambient
		}
	}
	return args, flags
}

// unseenCall gives the results of the project's own code that is out of sight.
func (f *frame) unseenCall(c *call) {
	args, ambient := c.operands()
	for i, v := range c.Results {
		switch {
		case v.Class.Is(ir.Context):
			c.results[i] = f.contextOf(c)
		case v.Class.Is(ir.Error|ir.Bool) && len(c.Results) > 1:
			c.results[i] = ir.Derived(ir.Unseen, args...)
		default:
			c.results[i] = ir.Derived(ir.Unseen|ambient, args...)
		}
	}
}

// contextOf returns the context that a call passes on.
func (f *frame) contextOf(c *call) *ir.Term {
	for i, v := range c.Params {
		if v.Class.Is(ir.Context) {
			return c.args[i]
		}
	}
	if len(c.args) > 0 && c.Is(ir.HasReceiver) {
		return ir.Field(c.args[0], "Context")
	}
	return f.unknown()
}

// fillArguments lets unseen code set what the structs that it is given leave unset.
// Unless all is set, that is only those in interfaces. source may be nil.
func (f *frame) fillArguments(c *call, all bool, source *ir.Term) {
	for i, place := range c.places {
		items := append(place.Items(), place)
		if options := f.value(place); options.Kind == ir.KindRecord && c.Target == ir.ViaLibrary {
			for _, entry := range options.Args[1:] {
				items = append(items, entry.Args[0]) // as a decoder's options name its result
			}
		}
		for _, item := range items {
			fillable := item.Kind == ir.KindTyped || all && c.Params[i].Class.Is(ir.Structured)
			if !fillable || item.Untyped().Kind != ir.KindRef || i == 0 && c.Is(ir.HasReceiver) || c.Params[i].Class.Is(ir.Container|ir.Request) {
				continue
			}
			if source == nil {
				args, ambient := c.operands()
				source = ir.Derived(ir.Unseen|ambient, args...)
			}
			f.update(item, ir.Overlay(ir.Fills, f.value(item).Untyped(), source))
		}
	}
}

// valueCall evaluates a call of a function value.
func (f *frame) valueCall(c *call) {
	f.acts = true
	fn := f.value(c.places[0])
	if lit := f.literalOf(fn); lit != nil {
		out := f.runLiteral(lit, c.places[1:], nil)
		copy(c.results, out.results)
		f.facts, c.stops = f.facts.given(out.ensures...), !out.returns
		return
	}
	f.handOver(c.places[1:], ir.Elem(f.freeze(fn))) // as a range over a function does
	f.freezeArguments(c)
	fn = c.args[0]
	if named := fn.Bare(); named.Kind == ir.KindClosure {
		// A declared function, a method value, or a literal that another function made.
		if s := f.resolver.function(named.Text); s != nil && len(s.Duties) > 0 && len(s.Results) == len(c.results) {
			bound := named.Args[1:]
			c.places, c.args = append(slices.Clone(bound), c.places[1:]...), append(slices.Clone(bound), c.args[1:]...)
			f.apply(c, s)
			return
		}
	}
	f.shown(c)
	args := slices.Clone(c.args[1:])
	for i, v := range c.Params[1:] {
		if v.Class.Is(ir.Context|ir.Request) && !fn.FromCaller() && !fn.Has(ir.HasClosure) {
			args[i] = ir.Derived(ir.Ambient)
		}
	}
	for i, v := range c.Results {
		if c.results[i] = ir.Applied(fn, i, args...); v.Class.Is(ir.Context) && c.results[i].Kind == ir.KindDerived {
			c.results[i] = f.contextOf(c)
		}
	}
	for i, place := range c.places[1:] {
		if place.Kind == ir.KindRef && c.Params[1+i].Class.Is(ir.Structured) && !f.rootObject(place).external {
			f.update(place, ir.After(fn, i, args...))
		}
	}
	if !fn.Has(ir.HasClosure) && !fn.FromCaller() {
		f.flags |= ir.OutOfSight
	}
}

// declaredGuard makes a call that the configuration declares check all its arguments.
func (f *frame) declaredGuard(c *call) {
	args, _ := c.operands()
	checks := []*ir.Term{ir.Zero}
	for _, arg := range args {
		checks = append(checks, ir.Same(arg, ir.Marked(ir.Mark(ir.Outer), c.Display, ir.Unknown(c.Display))))
	}
	switch last := len(c.Results) - 1; {
	case last >= 0 && c.Results[last].Class.Is(ir.Error|ir.Bool):
		c.results[last] = ir.New(ir.KindStatus, 0, f.unknown().Text, checks...)
	case last == 0 && c.Results[0].Class.Is(ir.Function|ir.Dynamic):
		c.results[0] = ir.Closure(c.Callee, ir.Lambda(0, nil, nil, anyInput), args...)
		f.register(c.results)
	default:
		f.facts = f.facts.given(checks...)
	}
}
