package eval

import (
	"context"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Layer is the evaluation of one handler, or of one middleware, for [Request].
type Layer struct {
	*Function
	// Unseen is set if its code is out of sight.
	Unseen bool
}

// server stands for the code that gives a layer its request.
var server = &ir.Func{Name: "server"}

func (v *view) evaluateLayer(ctx context.Context, handler *ir.Term, isMiddleware bool) (_ *Evaluation, unseen bool) {
	ev := v.evaluate(ctx, nil, server, func(e *evaluator) {
		f, request := e.newFrame(&Frame{Func: server}, 1), e.alloc(ir.With(Request, stopped, ir.Zero))
		if isMiddleware {
			unseen = !f.serveMiddleware(handler, request)
		} else {
			unseen = !f.serve(handler, request)
		}
		f.runEscaped()
		e.settleEvents()
	})
	return ev, unseen
}

// serveMiddleware is serve for middleware.
func (f *frame) serveMiddleware(middleware, request *ir.Term) bool {
	if middleware.Contains(Next) {
		return f.serve(middleware, request) // made by Unwrap
	}
	closure := middleware.Bare()
	if closure.Kind == ir.KindChoice {
		return f.serveEither(closure, request)
	}
	if closure.Kind == ir.KindDerived && len(closure.Args) == 1 {
		closure = closure.Inner().Bare() // a library's adapter
	}
	if method := f.methodOf(middleware.TypeName(), wrapsUnary); method != nil {
		closure = ir.Closure(method.Func, ir.Lambda(0, nil, nil), ir.ShapeField{Path: method.Through}.Of(middleware.Untyped()))
	}
	if f.takesNext(middleware) {
		return f.serve(middleware, request)
	}
	if described := f.described[f.consult(closure.Text)]; closure.Text == declaredMiddleware || described != nil && described.Is(ir.Guards) {
		f.branch = f.branch.given(facts.Declared("a declared guard", facts.AnyInput))
		f.record(ir.Pos{}, &Forward{To: Next, Request: Request})
		return true
	}
	n := f.nodeOf(closure.Text)
	if closure.Kind != ir.KindClosure || n == nil {
		return false
	}
	c := f.requestTo(n.Func, len(closure.Bindings()), request)
	returnsRequest := len(n.Func.Results) == 1 && n.Func.Results[0].Class.Is(ir.Request)
	goesOn := c.takes(ir.Request|ir.Context) && !c.takes(ir.Function|ir.Relay) && (len(n.Func.Results) == 0 || returnsRequest)
	if isValidator(n.Func, c) && f.summaryOf(n) != nil && f.mayEnter(n) {
		f.validate(n, closure, c, request)
		return true
	}
	if goesOn && f.summaryOf(n) != nil && f.mayEnter(n) {
		// Each return goes on by itself, since joining them loses which checks it has passed.
		for _, x := range f.exitsOf(n, closure, c) {
			f.state = x.state
			f.fallThrough(request, x.values, n.Func.Pos)
		}
		return true
	}
	switch out := f.callValue(closure, c); {
	case !c.takes(ir.Request | ir.Context):
		return len(out.results) == 1 && f.serve(f.value(out.results[0]), request)
	case goesOn && out.returns:
		f.fallThrough(request, out.results, n.Func.Pos)
	}
	return true
}

// isValidator reports whether a function is one that a library's middleware asks about a request's credential.
func isValidator(fn *ir.Func, c *call) bool {
	return len(fn.Results) > 0 && fn.Results[0].Class.Is(ir.Bool) && c.takes(ir.Request) && c.takes(ir.Text) && !c.takes(ir.Function)
}

// validate gives a validator the credential, and goes on with the chain where it agrees.
func (f *frame) validate(n *node, closure *ir.Term, c *call, request *ir.Term) {
	for i, v := range c.Params {
		if v.Class.Is(ir.Text) {
			c.places[i] = ir.Field(ir.Input(ir.FromHeader), "Authorization")
		}
	}
	for _, x := range f.exitsOf(n, closure, c) {
		f.state = x.state
		f.fallThrough(request, x.values[:1], n.Func.Pos)
	}
}

// serveEither is serveMiddleware for a choice, as of a factory that makes other middleware if sign-in is switched off.
func (f *frame) serveEither(choice, request *ir.Term) bool {
	cond, before, inSight := choice.Cond(), f.fork(), true
	t := &test{cond: cond, ifTrue: ir.Implied(cond, true), ifFalse: ir.Implied(cond, false)}
	first := len(f.Events)
	for i, side := range choice.Sides() {
		f.state = before.fork()
		f.state = f.taking(t, i == 0)
		inSight = inSight && f.serveMiddleware(side, request)
	}
	if !inSight {
		f.Events = f.Events[:first]
	}
	return inSight
}

// exitsOf evaluates middleware in place, and gives the returns that it can reach.
func (f *frame) exitsOf(n *node, closure *ir.Term, c *call) []exit {
	args := slices.Concat(closure.Bindings(), c.places)
	if n.Func.Is(ir.IsLiteral) {
		args = slices.Concat(c.places, closure.Bindings())
	}
	public := &Frame{Package: n.Package, Func: n.Func, Caller: f.Frame, ViaValue: true}
	for i, v := range n.Func.Vars[:min(len(args), len(n.Func.Vars))] {
		isParam := i < int(n.Func.Params)
		if isParam {
			public.Args = append(public.Args, f.freeze(args[i]))
		}
		if args[i].Kind == ir.KindRef {
			continue
		}
		if args[i] = entering(v, args[i]); !isParam || v.Class.Is(ir.Reference) && !args[i].IsZero() {
			args[i] = f.alloc(args[i])
		}
	}
	f.noteCall(n.Func.Name)
	inner := f.newFrame(public, uint32(ir.HashText(n.Func.Name)))
	inner.run(args)
	return slices.DeleteFunc(inner.exits, func(x exit) bool { return x.dead })
}

// takesNext reports whether an object's ServeHTTP method is given the rest of the chain.
func (f *frame) takesNext(middleware *ir.Term) bool {
	method := f.methodOf(middleware.TypeName(), "ServeHTTP")
	if method == nil {
		return false
	}
	n := f.nodeOf(method.Func)
	return n != nil && n.Func.Vars[n.Func.Params-1].Class.Is(ir.Function)
}

// fallThrough goes on with the chain after middleware that has neither stopped it nor run it.
// Middleware that returns a request stops it with nil.
func (f *frame) fallThrough(request *ir.Term, results []*ir.Term, pos ir.Pos) {
	after := f.freeze(request)
	goesOn := ir.Implied(ir.Field(after, stopped), false)
	after = unless(after, ir.Field(after, stopped), ir.True)
	for _, result := range results {
		if result != nil {
			goesOn = ir.AllOf(goesOn, ir.Implied(ir.IsEmpty(f.value(result)), false))
			after = unless(after, f.value(result), ir.Zero)
		}
	}
	if !goesOn.Is(ir.False) {
		f.branch = f.branch.given(goesOn)
		f.record(pos, &Forward{To: Next, Request: ir.With(after, stopped, ir.Zero)})
	}
}

// unless returns a request as it is on the paths where a verdict is not the one that stops it.
func unless(request, verdict, stop *ir.Term) *ir.Term {
	for verdict = verdict.Bare(); verdict.Kind == ir.KindChoice; {
		cond, side := verdict.Cond(), (*ir.Term).Then
		if verdict.Then().Bare().Is(stop) {
			side = (*ir.Term).Else
		} else if !verdict.Else().Bare().Is(stop) {
			break
		}
		request = ir.Rewrite(request, func(t *ir.Term, rewrite ir.Rewriter) *ir.Term {
			switch {
			case t.Kind == ir.KindChoice && t.Cond().Is(cond):
				return rewrite(side(t))
			case t.Kind != ir.KindChoice && t.Kind != ir.KindRecord && t.Kind != ir.KindEntry:
				return t
			}
			parts := make([]*ir.Term, len(t.Args))
			for i, part := range t.Args {
				parts[i] = rewrite(part)
			}
			return ir.Rebuild(t, parts)
		})
		verdict = side(verdict).Bare()
	}
	return request
}

// serve calls a handler with the request, and reports whether it is in sight.
func (f *frame) serve(handler, request *ir.Term) bool {
	fn := &ir.Func{Params: 1, Vars: []ir.Var{{Class: ir.Request | ir.Reference}}}
	bare, bound := handler.Bare(), 0
	if method := f.methodOf(handler.TypeName(), "ServeHTTP"); method != nil && f.nodeOf(method.Func) != nil {
		fn, bound = f.nodeOf(method.Func).Func, 1
	} else if n := f.nodeOf(bare.Text); bare.Kind == ir.KindClosure && n != nil {
		fn, bound = n.Func, len(bare.Bindings())
	} else if bare.Text == declaredMiddleware {
		f.branch = f.branch.given(facts.Declared("a declared guard", facts.AnyInput))
		return f.serveEach(f.handlersIn(ir.List(bare.Bindings()...)), request)
	} else if bare.Text == stagedHandler {
		f.serveStages(bare.Bindings(), request)
		return true
	} else if bare.Kind != ir.KindRouter {
		return f.serveEach(f.handlersIn(bare), request)
	}
	c := f.requestTo(fn, bound, request)
	c.inPlace = false
	out := f.callValue(handler, c)
	for i, result := range out.results {
		if result != nil && !fn.Results[i].Class.Is(ir.Error|ir.Bool) {
			f.use(f.freeze(result))
		}
	}
	return true
}

func (f *frame) serveEach(handlers []*ir.Term, request *ir.Term) bool {
	before := f.fork()
	for _, handler := range handlers {
		f.state = before.fork()
		f.serve(handler, request)
	}
	return len(handlers) > 0
}

// requestTo returns the call by which a server gives a function the request.
func (f *frame) requestTo(fn *ir.Func, bound int, request *ir.Term) *call {
	c := f.callback(fn, bound, nil, &call{CallInfo: new(ir.CallInfo), serial: uint32(len(f.Events))*4 + 1})
	c.inPlace = true
	for i, v := range c.Params {
		switch {
		case v.Class.Is(ir.Request | ir.Context):
			c.places[i] = request
		case v.Class.Is(ir.Function), v.Class.Is(ir.Dynamic) && len(c.Params) == 1:
			c.places[i] = Next
		case len(v.Bound) > 0:
			c.places[i] = boundInput(ir.Unknown(v.Name), v)
		case v.Class.Is(ir.Structured|ir.Dynamic) && !Serves(fn):
			c.places[i] = ir.Input(ir.FromBody)
		case v.Class.Is(ir.Structured) && (v.Class.Is(ir.Container) || !v.Class.Is(ir.Reference)): // a router's parameters
			c.places[i] = ir.Input(ir.FromPath)
		}
	}
	return c
}
