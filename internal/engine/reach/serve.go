package reach

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A server serves the program's routes.
type server struct {
	*walker
	first *gate
	// mounts gives the routes that pass requests on to each router.
	mounts map[uint64][]*registration
	// arrivals gives the requests that reach each router, once they are known.
	arrivals map[uint64][]*gate
	// hasSignIn is set if some route is behind middleware that signs its caller in.
	hasSignIn bool
}

func (w *walker) serveRoutes() {
	w.findRoutes()
	s := &server{walker: w, first: &gate{request: eval.Request}, mounts: map[uint64][]*registration{}, arrivals: map[uint64][]*gate{}}
	served, plain := w.offered()
	for _, r := range w.registrations {
		if r.Handler != nil && r.Router.Kind != ir.KindZero {
			served = append(served, r)
		}
	}
	for _, r := range served {
		for outer, inner, ok := w.Program.Unwrap(r.Handler); ok; outer, inner, ok = w.Program.Unwrap(inner) {
			r.Middleware, r.Handler = append(slices.Clip(r.Middleware), outer), inner
		}
	}
	w.prepareLayers(served)
	served = slices.DeleteFunc(served, func(r *registration) bool { return w.layer(r.Handler, false).Unseen })
	for _, r := range served {
		for _, router := range w.function(w.layer(r.Handler, false).Function).forwardsTo {
			s.mounts[routerID(router)] = append(s.mounts[routerID(router)], r)
		}
	}
	s.serveAll(served)
	for _, r := range plain {
		if !w.isCalled(r.Handler.Bare().Text) {
			s.serveAll([]*registration{r})
		}
	}
}

func (s *server) serveAll(routes []*registration) {
	// The handlers and middleware that read a tenant show what the unseen middleware before them does.
	var establishing [][]uint64
	gates := make([][]*gate, len(routes))
	for i, r := range routes {
		gates[i] = s.gatesOf(r)
		for _, g := range gates[i] {
			s.hasSignIn = s.hasSignIn || g.actor.SignedIn
			if len(g.unseen) > 0 && !g.actor.SignedIn && (g.readsActor || readsActor(s.layer(r.Handler, false))) {
				establishing = append(establishing, g.unseen)
			}
		}
	}
	slices.SortFunc(establishing, slices.Compare)
	establishing = slices.CompactFunc(establishing, slices.Equal)
	for i, r := range routes {
		for _, g := range gates[i] {
			v := s.visitOf(s.layer(r.Handler, false), g)
			to, request, isUnlisted := targetOf(r, false), g.request, g.signsIn(g.mountedAt+r.path+" "+v.Entry.Name)
			if isUnlisted {
				request = g.signedInRequest()
			}
			request = s.requestFor(s.layer(r.Handler, false), request, to)
			v.bind, v.bound = requestIs(request, nil), request.Hash()
			v.Entry.Route, v.Entry.IsBodyless = &r.at, to.isBodyless()
			for _, id := range g.unseen {
				v.Entry.Unseen = append(v.Entry.Unseen, cmp.Or(s.addedBy[id], r.at))
			}
			isBehind := func(all []uint64) bool {
				return !slices.ContainsFunc(all, func(id uint64) bool { return !slices.Contains(g.unseen, id) })
			}
			if slices.ContainsFunc(establishing, isBehind) || isUnlisted {
				v.actor = acting(v.actor, eval.Presence{SignedIn: true})
			}
			v.Entry.IsPublic = s.hasSignIn && r.Router.Kind != ir.KindZero && !v.actor.SignedIn && len(g.unseen) == 0
			s.start(v, g)
		}
	}
}

// readsActor reports whether a handler reads a tenant or a person from its request.
func readsActor(layer eval.Layer) bool {
	return layer.SignedIn || slices.ContainsFunc(layer.Calls, func(f *eval.Function) bool { return f.SignedIn })
}

// gatesOf returns the requests that reach a route's handler.
func (s *server) gatesOf(r *registration) (gates []*gate) {
	chain, root := s.middlewareOf(r.Router, r.order)
	for _, g := range s.arrivalsAt(root) {
		to := targetOf(r, root.Kind == ir.KindRouter && g.mountedAt == "")
		g = g.below(r.path)
		for _, middleware := range slices.Concat(chain, r.Middleware) {
			g = s.through(g, middleware, to)
		}
		gates = append(gates, g)
	}
	return gates
}

// arrivalsAt returns the requests that reach a router.
func (s *server) arrivalsAt(router *ir.Term) []*gate {
	id := routerID(router)
	if gates, ok := s.arrivals[id]; ok {
		return gates
	}
	s.arrivals[id] = []*gate{s.first} // for a router that is mounted within itself
	var gates []*gate
	for _, mount := range s.mounts[id] {
		for _, g := range s.gatesOf(mount) {
			if len(gates) < budget.Targets {
				next := pass(s.visitOf(s.layer(mount.Handler, false), g), mount.Handler, g, router)
				if mount.Router.Kind != ir.KindZero {
					next.mountedAt += mount.path + " "
				}
				gates = append(gates, next)
			}
		}
	}
	if isGiven(router) && len(gates) == 0 {
		gates = []*gate{{request: eval.Request, unseen: []uint64{ir.HashText(router.Text)}}}
	}
	if len(gates) > 0 {
		s.arrivals[id] = gates
	}
	return s.arrivals[id]
}

// requestIs returns the substitution of a value for the request, and of truths for tests of it.
func requestIs(request *ir.Term, decided decisions) *ir.Substitution {
	traits := ir.HasParam
	if decided != nil {
		traits |= ir.HasInput
	}
	return &ir.Substitution{Traits: traits, Leaf: func(t *ir.Term) *ir.Term {
		if t.Is(eval.Request) {
			return request
		}
		return decided[t.Hash()]
	}}
}

func (w *walker) visitOf(layer eval.Layer, g *gate) *Visit {
	return &Visit{
		Function: layer.Function, Entry: &Entry{Name: w.function(layer.Function).handler, HasTenant: g.actor.SignedIn}, IsLayer: true,
		program: w.program, bind: requestIs(g.request, nil), bound: g.request.Hash(), base: g.path, standing: standing{actor: g.actor},
	}
}

// rpcGate returns a request after it has passed the interceptors.
func (w *walker) rpcGate() *gate {
	if w.rpc == nil {
		w.rpc = &gate{request: eval.Request}
		for _, r := range w.registrations {
			for i := 0; r.Kind == eval.AddsInterceptor && i < len(r.Middleware); i++ {
				w.rpc = w.through(w.rpc, r.Middleware[i], target{})
			}
		}
	}
	return w.rpc
}
