package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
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
func (v *view) handlersIn(t *ir.Term) (handlers []*ir.Term) {
	t.Flows(ir.HasClosure, func(t *ir.Term) bool {
		isHandler := t.Kind == ir.KindClosure && (t.Text == declaredMiddleware || t.Text == stagedHandler || v.nodeOf(t.Text) != nil && Serves(v.nodeOf(t.Text).Func))
		if isHandler || t.Kind == ir.KindRouter || v.methodOf(t.TypeName(), "ServeHTTP") != nil {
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
	case entry.Role == catalog.Endpoint:
		f.freezeArguments(c)
		f.endpoint(c, entry)
	case entry.Role == catalog.Chain:
		f.freezeArguments(c)
		term, _ := c.term()
		f.produce(c, ir.Append(term.Receiver(), entry.Value.Of(term)))
	case entry.Role == catalog.Stages:
		f.assemble(c, stagedHandler)
	case entry.Role == catalog.Compose:
		f.assemble(c, composedMiddleware)
	case entry.Role == catalog.Serve:
		f.freezeArguments(c)
		f.forward(c.router(entry), c)
	case entry.Role == catalog.Next:
		f.forward(Next, c)
		f.update(c.places[0], ir.With(f.value(c.places[0]).Untyped(), stopped, ir.True))
	case entry.Role == catalog.Abort:
		f.freezeArguments(c)
		f.shown(c)
		f.update(c.places[0], ir.With(c.args[0].Untyped(), stopped, ir.True))
	default:
		return f.carrying(c, entry)
	}
	return true
}

// texts returns the list of a call's arguments that are text, after the HTTP method that it is named for.
func (c *call) texts() *ir.Term {
	var texts []*ir.Term
	if method := strings.ToUpper(c.Method); facts.IsMethod(method) {
		texts = append(texts, ir.Const(method))
	}
	for i, v := range c.Params {
		if v.Class.Is(ir.Text) {
			texts = append(texts, c.args[i])
		}
	}
	return ir.List(texts...)
}

// UnknownPath stands for a part of a route's path that is no constant.
const UnknownPath = "?"

// PathIn joins the texts that a route or a group is registered with.
func PathIn(texts *ir.Term) (path string) {
	for _, item := range texts.Items() {
		text, ok := item.Literal()
		if !ok {
			text = UnknownPath
		}
		path += " " + text
	}
	return path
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
// slot, or nil. If the entry has a value slot, that says which they are.
func (f *frame) handlers(c *call, entry *catalog.Entry) (all []*ir.Term, callback *ir.Term) {
	switch term, _ := c.term(); {
	case entry.Router != "":
		return entry.Value.Of(term).Items(), entry.Callback.Of(term)
	case strings.Contains(string(entry.Value), "[]"):
		for _, item := range entry.Value.Each(term) {
			if item.Kind == ir.KindList {
				item = ir.Spread(item) // an option with several
			}
			all = append(all, item)
		}
		return all, nil
	case entry.Value != "":
		return entry.Value.Of(term).Items(), nil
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
		} else if more := slices.DeleteFunc(arg.Items(), (*ir.Term).IsConstant); entry.Role == catalog.Route && entry.Callback == "" && len(all) == 1 {
			all = append(more, all...) // a list behind the one handler is its middleware
		} else {
			all = append(all, more...)
		}
	}
	return all, callback
}

func (f *frame) register(c *call, entry *catalog.Entry, kind RegistrationKind) {
	r := &Registration{Kind: kind, Router: f.routerFor(c, entry), Pattern: c.texts()}
	r.Middleware, r.Handler = f.handlers(c, entry)
	if last := len(r.Middleware) - 1; r.Handler == nil && last >= 0 && (kind == AddsRoute || endsInRouter(r.Middleware)) {
		r.Kind, r.Middleware, r.Handler = AddsRoute, r.Middleware[:last], r.Middleware[last]
	}
	f.markArguments(c)
	switch {
	case strings.Contains(string(entry.Callback), "[]"):
		f.addRoutes(c, entry, r.Router)
	case kind != AddsRoute || r.Handler != nil:
		f.flags |= ir.Routes
		f.record(c.pos, r)
	}
	f.produce(c, r.Router)
}

// routerFor returns the router on which a call registers. A router that has no constructor is made on
// its first use, and the functions of a library other than the standard one share one.
func (f *frame) routerFor(c *call, entry *catalog.Entry) *ir.Term {
	router := c.router(entry)
	switch {
	case !router.IsZero() || entry.Router != "" || entry.Role == catalog.Intercept || entry.Package == "net/http":
	case !c.Is(ir.HasReceiver):
		router = ir.New(ir.KindRouter, uint32(ir.HashText(entry.Package)), "", ir.Zero, ir.Zero)
	case c.places[0].Kind == ir.KindRef:
		router = ir.New(ir.KindRouter, c.serial, "", ir.Zero, ir.Zero)
		f.update(c.places[0], router)
	}
	return router
}

// endsInRouter reports whether the last in a list of middleware is a router, which is then its handler.
func endsInRouter(middleware []*ir.Term) bool {
	return len(middleware) > 0 && middleware[len(middleware)-1].Bare().Kind == ir.KindRouter
}

// endpoint makes a router for the handlers of one call.
func (f *frame) endpoint(c *call, entry *catalog.Entry) {
	term, _ := c.term()
	parent := c.router(entry)
	if entry.Value.Operand() == 0 {
		parent = ir.Zero // the receiver is a list of middleware
	}
	router := ir.New(ir.KindRouter, c.serial, "", parent, ir.List(entry.Value.Each(term)...))
	f.markArguments(c)
	f.addRoutes(c, entry, router)
	f.produce(c, router)
}

// addRoutes registers each handler in an entry's callback slot.
func (f *frame) addRoutes(c *call, entry *catalog.Entry, router *ir.Term) {
	term, _ := c.term()
	f.flags |= ir.Routes
	for _, handler := range entry.Callback.Each(term) {
		f.record(c.pos, &Registration{Kind: AddsRoute, Router: router, Handler: handler})
	}
}

func (f *frame) markArguments(c *call) {
	for i, place := range c.places {
		if i > 0 || !c.Is(ir.HasReceiver) {
			f.markRun(place)
		}
	}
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
	parent := c.router(entry)
	if c.Is(ir.HasReceiver) {
		parent = f.routerFor(c, entry)
	} else if entry.Value == "" {
		middleware = nil // the options of a constructor
	}
	var last *ir.Term
	if endsInRouter(middleware) {
		middleware, last = middleware[:len(middleware)-1], middleware[len(middleware)-1]
	}
	router := ir.New(ir.KindRouter, c.serial, PathIn(c.texts()), parent, ir.List(middleware...))
	if last != nil {
		f.flags |= ir.Routes
		f.record(c.pos, &Registration{Kind: AddsRoute, Router: router, Handler: last})
	}
	if i := entry.Callback.Operand(); i >= 0 && i < len(c.places) {
		inner := &call{CallInfo: &ir.CallInfo{Params: []ir.Var{{Class: ir.Reference}}}, pos: c.pos, serial: c.serial + 2, places: []*ir.Term{router}}
		before, callbacks := f.branch, c.places[i:i+1]
		if !c.Params[i].Class.Is(ir.Function | ir.Dynamic) {
			callbacks = f.value(c.places[i]).Items() // a variadic list
		}
		for _, callback := range callbacks {
			f.callValue(f.value(callback), inner.copy())
			f.branch = before
		}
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
	if to.Is(Next) {
		f.flags |= ir.Forwards
	}
	if !f.dead {
		f.record(c.pos, &Forward{To: to, Request: request})
	}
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
