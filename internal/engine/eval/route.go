package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// Next stands for the rest of the chain that middleware passes a request to.
var Next = ir.New(ir.KindRouter, 0, "next", ir.Zero, ir.Zero)

// Request is the request in the evaluation of a handler or of middleware.
var Request = ir.Param(1<<15, "request")

const (
	// stopped is the entry of a request whose chain does not go on by itself.
	stopped = "#stopped"
	// wrapsUnary is the method by which an object is middleware for RPCs.
	wrapsUnary = "WrapUnary"
	// declaredMiddleware names what a declared guard returns. Its bindings are the guard's arguments.
	declaredMiddleware = "declared guard"
)

// Serves reports whether a function handles requests.
func Serves(fn *ir.Func) bool {
	return slices.ContainsFunc(fn.Vars[:fn.Params], func(v ir.Var) bool { return v.Class.Is(ir.Request) })
}

// handlersIn returns the handlers and routers in a value.
func (p *Program) handlersIn(t *ir.Term) (handlers []*ir.Term) {
	t.Flows(ir.HasClosure, func(t *ir.Term) bool {
		n := p.functions[t.Text]
		isHandler := t.Kind == ir.KindClosure && (t.Text == declaredMiddleware || n != nil && Serves(n.fn))
		if isHandler || t.Kind == ir.KindRouter || p.methodOf(t.TypeName(), "ServeHTTP") != nil {
			handlers = append(handlers, t)
			return false
		}
		return t.Kind != ir.KindClosure && t.Kind != ir.KindResult
	})
	return handlers
}

// routing evaluates a call with one of the roles of routers, and reports whether it has one.
func (f *frame) routing(c *call, entry *catalog.Entry) bool {
	kinds := map[catalog.Role]RegistrationKind{
		catalog.Route: AddsRoute, catalog.Use: AddsMiddleware, catalog.Wrap: WrapsRouter, catalog.Intercept: AddsInterceptor,
	}
	kind, registers := kinds[entry.Role]
	switch {
	case registers:
		f.freezeArguments(c)
		f.register(c, entry, kind)
	case entry.Role == catalog.Group:
		f.freezeArguments(c)
		f.group(c, entry)
	case entry.Role == catalog.Next:
		f.forward(Next, c)
		f.update(c.places[0], ir.With(f.value(c.places[0]).Untyped(), stopped, ir.True))
	case entry.Role == catalog.Abort:
		f.freezeArguments(c)
		f.shown(c)
		f.update(c.places[0], ir.With(c.args[0].Untyped(), stopped, ir.True))
	default:
		return false
	}
	return true
}

// router returns the router that a call is made on, or Zero.
func (c *call) router(entry *catalog.Entry) *ir.Term {
	if term, _ := c.term(); entry.Router != "" {
		return RouterIn(entry.Router.Of(term))
	}
	if !c.Is(ir.HasReceiver) {
		return ir.Zero
	}
	return RouterIn(c.args[0])
}

// RouterIn returns the router that a value is, embeds or was derived from. If
// none is in sight, the value stands for it.
func RouterIn(t *ir.Term) *ir.Term {
	for t = t.Bare(); t.Kind == ir.KindDerived && len(t.Args) == 1; {
		t = t.Inner().Bare()
	}
	if router := t.Find(ir.HasClosure, func(t *ir.Term) bool { return t.Kind == ir.KindRouter }); router != nil {
		return router
	}
	if t.Kind == ir.KindField && strings.HasPrefix(t.Text, "RouterGroup") {
		return RouterIn(t.Inner())
	}
	return t
}

// handlers returns the functions among a call's arguments, and the one in the entry's callback
// slot, or nil. Where the router is an argument too, the entry's slots say which they are.
func (f *frame) handlers(c *call, entry *catalog.Entry) (all []*ir.Term, callback *ir.Term) {
	if term, _ := c.term(); entry.Router != "" {
		return entry.Value.Of(term).Items(), entry.Callback.Of(term)
	}
	for i, arg := range c.args {
		class := c.Params[i].Class
		if i == 0 && c.Is(ir.HasReceiver) || class.Is(ir.Text|ir.Plural|ir.Numeric|ir.Context) {
			continue
		}
		if i == entry.Callback.Operand() {
			callback = arg
		} else if class.Is(ir.Function | ir.Reference) {
			all = append(all, arg)
		} else {
			all = append(all, slices.DeleteFunc(arg.Items(), (*ir.Term).IsConstant)...)
		}
	}
	return all, callback
}

func (f *frame) register(c *call, entry *catalog.Entry, kind RegistrationKind) {
	r := &Registration{Kind: kind, Router: c.router(entry)}
	r.Middleware, r.Handler = f.handlers(c, entry)
	if last := len(r.Middleware) - 1; kind == AddsRoute && r.Handler == nil && last >= 0 {
		r.Middleware, r.Handler = r.Middleware[:last], r.Middleware[last]
	}
	for i, place := range c.places {
		if i > 0 || !c.Is(ir.HasReceiver) {
			f.markRun(place)
		}
	}
	if kind != AddsRoute || r.Handler != nil {
		f.flags |= ir.Routes
		f.record(c.pos, r)
	}
	f.produce(c, r.Router)
}

// markRun keeps the literals in a value, and those that they hold, from being run as if nothing called them.
func (f *frame) markRun(t *ir.Term) {
	seen := map[uint64]bool{}
	var mark func(*ir.Term) bool
	mark = func(t *ir.Term) bool {
		if lit := f.literals[t.Hash()]; lit != nil {
			lit.ran = true
		}
		if t.Kind == ir.KindRef && !seen[t.Hash()] {
			seen[t.Hash()] = true
			f.stored(&f.heap, t, 0).Flows(ir.HasClosure|ir.HasRef, mark)
		}
		return t.Kind != ir.KindRef
	}
	t.Flows(ir.HasClosure|ir.HasRef, mark)
}

func (f *frame) group(c *call, entry *catalog.Entry) {
	middleware, _ := f.handlers(c, entry)
	if !c.Is(ir.HasReceiver) {
		middleware = nil // the options of a constructor
	}
	router := ir.New(ir.KindRouter, c.serial, "", c.router(entry), ir.List(middleware...))
	if i := entry.Callback.Operand(); i >= 0 && i < len(c.places) {
		inner := &call{CallInfo: &ir.CallInfo{Params: []ir.Var{{Class: ir.Reference}}}, pos: c.pos, serial: c.serial + 2, places: []*ir.Term{router}}
		before := f.branch
		f.callValue(f.value(c.places[i]), inner)
		f.branch = before
	}
	f.produce(c, router)
}

// offer records a handler that may be served by code out of sight.
func (f *frame) offer(handler *ir.Term, pos ir.Pos) {
	f.flags |= ir.Routes
	f.record(pos, &Registration{Kind: AddsRoute, Router: ir.Zero, Handler: handler})
}

// offerAll offers the handlers in a value that leaves the project's code.
func (f *frame) offerAll(value *ir.Term, pos ir.Pos) {
	for _, handler := range f.handlersIn(value) {
		if handler.Kind != ir.KindRouter {
			f.offer(handler, pos)
		}
	}
}

// forward passes the request of a call on to a router.
func (f *frame) forward(to *ir.Term, c *call) outcome {
	request := Request
	for i, v := range c.Params {
		if value := f.freeze(c.places[i]).Untyped(); v.Class.Is(ir.Request|ir.Context) && !isWriter(c, i) {
			request = merged(request, value)
		}
	}
	f.record(c.pos, &Forward{To: to, Request: request})
	return outcome{returns: true}
}

// isWriter reports whether an argument is the response writer that comes before a request.
func isWriter(c *call, i int) bool {
	return c.Params[i].Class.Is(ir.Dynamic) && i+1 < len(c.Params) && c.Params[i+1].Class.Is(ir.Request)
}

// merged returns a request with the entries of another.
func merged(request, other *ir.Term) *ir.Term {
	if request.Is(Request) {
		return other
	}
	entries, _ := other.Entries()
	return ir.Record(request, entries)
}
