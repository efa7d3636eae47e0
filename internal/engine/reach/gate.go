package reach

import (
	"slices"
	"strconv"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A gate is a request after it has passed some middleware.
type gate struct {
	request *ir.Term
	path    *ir.Path
	actor   facts.Actor
	// unseen identifies the middleware on the way whose code is out of sight.
	unseen []uint64
	// readsActor is set if later middleware reads a tenant or a person, and so shows what that has done.
	readsActor bool
	signs      signs
	// exempt holds the only paths for which nobody has to sign in, and mountedAt those that lead here.
	exempt    []string
	mountedAt string
	// unlisted is the request as sign-in has passed it on for all other paths.
	unlisted *ir.Term
	// from is how the last layer passed the request on, after the gate before. It is nil at the start.
	from *handover
	// digest identifies all handovers up to here.
	digest uint64
	before *gate
	next   map[uint64]*gate
}

// A handover is middleware passing a request on.
type handover struct {
	visit   *Visit
	event   int
	request *ir.Term
}

func (h *handover) crossing() Crossing {
	return Crossing{Caller: h.visit, Event: &h.visit.Evaluation().Events[h.event], Bind: requestIs(h.request, nil)}
}

// through returns a request after it has passed middleware, whose own accesses are judged on the way.
func (w *walker) through(g *gate, middleware *ir.Term, to target) *gate {
	layer := w.layer(middleware, true)
	decided, tested := to.decisionsFor(w.function(layer.Function).routeTests)
	id := ir.Mix(tested, middleware.Hash())
	if g.next[id] != nil {
		return g.next[id]
	}
	v := w.visitOf(layer, g)
	v.bind, v.bound = requestIs(g.request, decided), ir.Mix(g.request.Hash(), tested)
	w.start(v, g)
	next := pass(v, middleware, g, eval.Next)
	if names := facts.NamesIn(middleware) + " " + facts.ConstantText(middleware); layer.Unseen || layer.Failure != "" {
		if !isLibrarys(middleware) || words.Authenticates(names) {
			next.unseen = append(slices.Clip(g.unseen), middleware.Hash())
		}
		if words.NamesPermissions(names) {
			next.path = next.path.And(ir.Approved(names, ir.Derived(ir.Ambient, facts.AnyInput)))
		}
		if w.Project.NamesOperator(names) {
			next.actor.Kind = facts.Operator
		}
	} else if middleware.Bare().Kind == ir.KindChoice && !middleware.Contains(eval.Next) && !next.actor.SignedIn {
		next.unseen = append(slices.Clip(g.unseen), middleware.Hash()) // the handlers behind it show which side is in use
	}
	next.readsActor = g.readsActor || len(g.unseen) > 0 && layer.SignedIn
	if g.next == nil {
		g.next = map[uint64]*gate{}
	}
	g.next[id] = next
	return next
}

// isLibrarys reports whether middleware is, or was made by, a function of a library.
func isLibrarys(middleware *ir.Term) bool {
	root := middleware.Bare()
	return root.Kind == ir.KindUnknown || root.Kind == ir.KindClosure || root.Kind == ir.KindDerived && root.Num&ir.Unseen == 0
}

// An admission says who gets through middleware, on any of its paths.
type admission uint8

const (
	members admission = 1 << iota // those who have signed in
	listedRoutes
	operators
	others
)

// pass returns the request that a layer passes on to a router, on any of its paths.
func pass(v *Visit, layer *ir.Term, g *gate, to *ir.Term) *gate {
	next := &gate{request: g.request, path: g.path, actor: g.actor, unseen: g.unseen, signs: g.signs, exempt: g.exempt, unlisted: g.unlisted, mountedAt: g.mountedAt, before: g}
	var ways []*ir.Term
	var request, ofSignedIn *ir.Term
	operator, someOperator, ranked := true, false, false
	var required eval.Presence
	var admits admission
	next.digest = ir.Mix(ir.Mix(g.digest, routerID(to)), ir.Mix(v.Digest, v.digest()))
	for i := range v.Evaluation().Events {
		event := &v.Evaluation().Events[i]
		forward, ok := event.What.(*eval.Forward)
		if !ok || routerID(forward.To) != routerID(to) || v.path(event.Path).impossible {
			continue
		}
		passed := withFoundRows(forward.Request, event.Path)
		if !event.Path.Has(ir.HasTenant) {
			required = eval.Presence{}
		} else if request == nil {
			required.Tenant = event.Knows.Tenant // it goes on only after a test of the tenant that it has read
		}
		switch {
		case eval.Carried(passed).SignedIn || g.signs.requiredBy(event.Path):
			admits, ofSignedIn = admits|members, either(i, passed, ofSignedIn)
		case isSelectedByRoute(event.Path):
			admits |= listedRoutes
		case v.path(event.Path).operator || isMadeAdmin(passed):
			admits |= operators
		default:
			admits |= others
		}
		request = either(i, passed, request)
		way := ir.True
		for path := v.Path(event.Path); path != nil && path != g.path; path = path.Before {
			way = ir.AllOf(path.Fact, way)
		}
		ways, operator = append(ways, way), operator && v.path(event.Path).operator
		someOperator = someOperator || v.path(event.Path).operator
		ranked = ranked || way.Contains(facts.Outranks)
		next.from = &handover{v, i, request}
	}
	if request != nil {
		next.request, next.path = eval.Compact(flattened(v.Value(request))), g.path.And(ir.AnyOf(ways...))
		isNamedSo := someOperator && words.IsOperator(v.Entry.Name) || ranked && v.program.Project.NamesOperator(v.Entry.Name)
		orOperator := admits == members|operators
		required.SignedIn, next.signs = orOperator || admits == members && len(g.signs) > 0, g.signs.with(next.request)
		if admits == members|listedRoutes && len(g.exempt) == 0 {
			next.exempt = pathsOf(v.Function, layer)
			next.unlisted = abridged(eval.Compact(flattened(v.Value(ofSignedIn))))
		}
		if next.actor = acting(g.actor, eval.Carried(next.request).Or(required)); operator || isNamedSo || isMadeAdmin(next.request) {
			next.actor.Kind = facts.Operator
		}
		next.actor.OrOperator = next.actor.OrOperator || orOperator
		next.request = abridged(next.request)
	}
	return next
}

// either returns a request that came by one way, or else by those before, which may be none.
func either(way int, request, before *ir.Term) *ir.Term {
	if before == nil {
		return request
	}
	return ir.Choice(ir.Unknown("way "+strconv.Itoa(way)), request, before)
}

// isMadeAdmin reports whether middleware has given a request the role of an admin, and nothing that its credential led to.
// A tenant's own admin is known from a row or a token.
func isMadeAdmin(request *ir.Term) bool {
	entries, _ := request.Entries()
	return !facts.IsCredential(request) && slices.ContainsFunc(entries, func(entry *ir.Term) bool {
		role, isConstant := entry.Inner().Literal()
		return isConstant && words.IsAdmin(role) && words.IsRank(entry.Text)
	})
}
