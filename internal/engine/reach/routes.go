package reach

import (
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// routes holds what the program registers.
type routes struct {
	registrations []*registration
	// byRouter lists the middleware that is added to each router, in order.
	byRouter map[uint64][]*registration
	// addedBy gives the registration of each middleware.
	addedBy map[uint64]eval.Place
	layers  map[layerKey]eval.Layer
	// These hold the results of bound, share and outlive.
	bounded, shared, outlived map[uint64]*ir.Term
	// rpc is a request after the interceptors, once that is known.
	rpc *gate
}

type registration struct {
	eval.Registration
	// order is its place among all registrations.
	order int
	// path holds the texts of its own call and of its groups.
	path string
	at   eval.Place
}

type layerKey struct {
	term         uint64
	isMiddleware bool
}

// findRoutes collects the registrations, each with the real values of the calls that lead to it.
func (p *program) findRoutes() {
	p.byRouter, p.layers = map[uint64][]*registration{}, map[layerKey]eval.Layer{}
	p.addedBy = map[uint64]eval.Place{}
	p.bounded, p.shared, p.outlived = map[uint64]*ir.Term{}, map[uint64]*ir.Term{}, map[uint64]*ir.Term{}
	type key struct {
		f    *eval.Function
		args uint64
	}
	visited, running, visits := map[key]bool{}, map[*eval.Function]bool{}, map[*eval.Function]int{}
	var walk func(f *eval.Function, args []*ir.Term)
	walk = func(f *eval.Function, args []*ir.Term) {
		all := ir.New(ir.KindList, 0, "", args...)
		id := key{f, all.Hash()}
		if visited[id] || running[f] || visits[f] > budget.Handlers*8 || p.ctx.Err() != nil {
			return
		}
		visited[id], running[f] = true, true
		defer delete(running, f)
		if visits[f]++; all.Size() > budget.Distinct {
			visits[f] += budget.Handlers / 4
		}
		bind := ir.Arguments(args)
		events := f.Evaluation().Events
		for i := range events {
			switch what := events[i].What.(type) {
			case *eval.Registration:
				for _, bind := range rowBindings(what.Handler, args, bind) {
					p.register(&events[i], what, bind)
				}
			case *eval.Call:
				for _, callee := range what.Callees {
					if inner := p.Program.Function(callee.Func); registers(inner) {
						for _, bind := range rowBindings(ir.New(ir.KindList, 0, "", what.Args...), args, bind) {
							walk(inner, p.lasting(bind.All(what.Args), inner.Func))
						}
					}
				}
			}
		}
	}
	for _, f := range p.Functions {
		if registers(f) && visits[f] == 0 && !f.Package.ForTests && !p.wasInPlace(f) {
			args := make([]*ir.Term, len(f.Func.Vars))
			for i, v := range f.Func.Vars {
				if args[i] = ir.Param(i, v.Name); v.Class.Is(ir.Reference|ir.Function) || i == 0 && f.Func.Is(ir.IsMethod) {
					args[i] = ir.Field(ir.Global(f.Func.Name), v.Name)
				}
			}
			walk(f, args)
		}
	}
}

// rowBindings returns a substitution for each row of the table of routes that a term has an element of, or
// else only the one for all arguments. A row's handler then stays with its own path and middleware.
func rowBindings(t *ir.Term, args []*ir.Term, all *ir.Substitution) (each []*ir.Substitution) {
	table := -1
	if t != nil && slices.ContainsFunc(args, isRouteTable) {
		t.Walk(ir.HasElem, func(t *ir.Term) bool {
			if t.Kind == ir.KindElem && t.Under() == nil && t.Inner().Bare().Kind == ir.KindParam {
				if i := t.Inner().Bare().Index(); i < len(args) && isRouteTable(args[i]) {
					table = i
				}
			}
			return table < 0
		})
	}
	if table < 0 {
		return []*ir.Substitution{all}
	}
	for _, row := range args[table].Items() {
		one := slices.Clone(args)
		one[table] = ir.List(row)
		each = append(each, ir.Arguments(one))
	}
	return each
}

func isRouteTable(list *ir.Term) bool {
	rows := list.Items()
	return list.Bare().Kind == ir.KindList && len(rows) > 1 && len(rows) <= budget.Handlers && slices.ContainsFunc(rows, func(row *ir.Term) bool {
		return row.Bare().Kind == ir.KindRecord && row.Has(ir.HasClosure)
	})
}

func registers(f *eval.Function) bool { return f.Flags&ir.Routes != 0 }

// wasInPlace reports whether a function that no walk has reached is called all
// the same. Its callers have then evaluated it in place, and have its registrations.
func (p *program) wasInPlace(f *eval.Function) bool { return p.function(f).called }

func (p *program) lasting(args []*ir.Term, fn *ir.Func) []*ir.Term {
	out := make([]*ir.Term, min(len(args), len(fn.Vars)))
	for i := range out {
		if out[i] = p.bound(args[i]); fn.Vars[i].Class.Is(ir.Reference|ir.Structured) && !args[i].Has(ir.HasClosure) {
			out[i] = p.outlive(out[i], fn.Vars[i].Name)
		}
	}
	return out
}

func (p *program) bound(t *ir.Term) *ir.Term {
	if p.bounded[t.Hash()] == nil {
		p.bounded[t.Hash()] = eval.Bounded(t)
	}
	return p.bounded[t.Hash()]
}

func (p *program) register(event *eval.Event, written *eval.Registration, bind *ir.Substitution) {
	r := &registration{order: len(p.registrations), at: eval.PlaceOf(event.Frame, event.Pos)}
	r.Kind, r.Router = written.Kind, eval.RouterIn(bind.Apply(written.Router))
	if r.path = eval.UnknownPath; written.Pattern != nil {
		r.path = prefixOf(r.Router) + eval.PathIn(bind.Apply(written.Pattern))
	}
	r.Middleware = p.spread(bind.All(written.Middleware))
	if written.Handler != nil {
		// The last of a list that was passed on is the handler.
		all := p.spread([]*ir.Term{bind.Apply(written.Handler)})
		if len(all) == 0 {
			return
		}
		r.Middleware, r.Handler = append(r.Middleware, all[:len(all)-1]...), all[len(all)-1]
	}
	for _, middleware := range r.Middleware {
		p.addedBy[middleware.Hash()] = r.at
	}
	switch r.Kind {
	case eval.AddsMiddleware, eval.WrapsRouter:
		p.byRouter[routerID(r.Router)] = append(p.byRouter[routerID(r.Router)], r)
	}
	p.registrations = append(p.registrations, r)
}

// spread returns the function values in a list, as every request sees them.
func (p *program) spread(values []*ir.Term) (all []*ir.Term) {
	for _, value := range ir.List(values...).Items() {
		if value.Kind == ir.KindSpread {
			value = value.Inner()
		}
		if !value.IsConstant() {
			all = append(all, p.share(value))
		}
	}
	return all
}

// capturesObject reports whether an argument of a closure is a method's receiver, or a struct that a literal captured.
func (p *program) capturesObject(closure *ir.Term, arg int) bool {
	f := p.Program.Function(closure.Text)
	if f == nil || !f.Func.Is(ir.IsLiteral) {
		return !strings.Contains(closure.Text, "$")
	}
	captured := f.Func.Vars[f.Func.Params:]
	i := arg - (len(closure.Args) - len(closure.Bindings()))
	return i >= 0 && i < len(captured) && captured[i].Class.Is(ir.Structured)
}

// share returns a handler with all that it has captured outliving any request.
func (p *program) share(t *ir.Term) *ir.Term {
	switch {
	case t.Bare().Kind == ir.KindRecord && !t.Has(ir.HasClosure):
		return p.outlive(t, facts.Service.Text)
	case t.Kind == ir.KindRouter || !t.Has(ir.HasClosure):
		return t
	}
	if shared := p.shared[t.Hash()]; shared != nil {
		return shared
	}
	parts := make([]*ir.Term, len(t.Args))
	for i, part := range t.Args {
		parts[i] = p.share(part)
		if t.Kind == ir.KindClosure && part.IsZero() && p.capturesObject(t, i) {
			parts[i] = facts.Service // one with nothing set
		}
	}
	shared := ir.Rebuild(t, parts)
	if shared.Kind == ir.KindRecord {
		shared = p.outlive(shared, facts.Service.Text)
	}
	p.shared[t.Hash()] = shared
	return shared
}

// isGiven reports whether a router is a parameter of a function that nothing calls. It may come with middleware.
func isGiven(router *ir.Term) bool {
	return router.Kind == ir.KindField && router.Inner().Kind == ir.KindGlobal && strings.Contains(router.Inner().Text, "/")
}

// routerID identifies a router. One that is out of sight goes by the field that holds it.
func routerID(router *ir.Term) uint64 {
	switch router.Kind {
	case ir.KindRouter:
		return ir.Mix(routerID(eval.RouterIn(router.Parent())), uint64(router.Num))
	case ir.KindField:
		if !isGiven(router) {
			return ir.HashText(router.Text)
		}
	}
	return router.Hash()
}

// outline identifies a handler by the functions and routers that it is made of, and adds those inside it to a set.
func outline(t *ir.Term, inside map[uint64]bool) (id uint64) {
	t.Flows(ir.HasClosure, func(t *ir.Term) bool {
		var own uint64
		switch t.Kind {
		case ir.KindRouter:
			own = routerID(t)
		case ir.KindClosure:
			own = ir.HashText(t.Text)
			for _, binding := range t.Bindings() {
				if binding.Bare().Kind != ir.KindRecord {
					inner := outline(binding, inside)
					own, inside[inner] = own+ir.Mix(own, inner), true
				}
			}
		default:
			return true
		}
		id += own
		return false
	})
	return id
}

// offered separates the handlers that are served by themselves from those that
// are only a part of another. Those that wrap something known come first.
func (p *program) offered() (wrappers, plain []*registration) {
	inside := map[uint64]bool{}
	ids := map[*registration]uint64{}
	for _, r := range p.registrations {
		for _, middleware := range r.Middleware {
			inside[outline(middleware, inside)] = true
		}
		if r.Handler == nil {
			continue
		}
		if ids[r] = outline(r.Handler, inside); r.Router.Kind != ir.KindZero {
			inside[ids[r]] = true
		}
	}
	for _, r := range p.registrations {
		switch {
		case r.Handler == nil || r.Router.Kind != ir.KindZero || inside[ids[r]] && ids[r] != 0:
		case r.Handler.Bare().Kind == ir.KindClosure && !slices.ContainsFunc(r.Handler.Bare().Bindings(), isHandler):
			plain = append(plain, r)
		default:
			wrappers = append(wrappers, r)
		}
	}
	return wrappers, plain
}

func isHandler(t *ir.Term) bool { return t.Has(ir.HasClosure) && t.Bare().Kind != ir.KindRecord }

// prepareLayers evaluates the handlers of some routes on all cores.
func (p *program) prepareLayers(routes []*registration) {
	layers := make([]eval.Layer, len(routes))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	first := map[uint64]bool{}
	for i, r := range routes {
		if !first[r.Handler.Hash()] {
			first[r.Handler.Hash()] = true
			group.Go(func() error {
				layers[i] = p.Program.Serve(p.ctx, r.Handler, false)
				return nil
			})
		}
	}
	_ = group.Wait() // none fails
	for i, layer := range layers {
		if layer.Function != nil {
			p.layers[layerKey{term: routes[i].Handler.Hash()}] = layer
			p.noteCalls(layer.Function)
		}
	}
}

func (p *program) layer(t *ir.Term, isMiddleware bool) eval.Layer {
	key := layerKey{t.Hash(), isMiddleware}
	layer, ok := p.layers[key]
	if !ok {
		layer = p.Program.Serve(p.ctx, t, isMiddleware)
		p.layers[key] = layer
		p.noteCalls(layer.Function)
	}
	return layer
}

// middlewareOf returns the middleware of a router and of those around it, the
// outermost first, for a registration. It also returns the outermost router.
func (p *program) middlewareOf(router *ir.Term, order int) (chain []*ir.Term, root *ir.Term) {
	root = router
	if router.Kind == ir.KindRouter {
		if parent := eval.RouterIn(router.Parent()); parent.Kind != ir.KindZero {
			chain, root = p.middlewareOf(parent, order)
		}
		chain = append(chain, p.spread([]*ir.Term{ir.Spread(router.Middleware())})...)
	}
	for _, r := range p.byRouter[routerID(router)] {
		if router.Kind != ir.KindZero && (r.order < order || r.Kind == eval.WrapsRouter) {
			chain = append(chain, r.Middleware...)
		}
	}
	return chain, root
}
