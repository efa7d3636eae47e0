// Package reach follows a program from its entries to its accesses.
//
// An entry is where work starts: a registered handler behind its middleware, an
// RPC, main, or a function that nothing is seen to call. From each, the events
// that package eval found are walked downwards, with the callers' arguments put
// in for the parameters. There is no limit on distance. A function is walked
// once for each different set of arguments, actor and relevant checks.
//
// The walk itself, with its budgets, runs on plain data: a [Stop] for each time that it
// gets to a function. The terms are in the stop's [Visit], which is made only if the
// memo lacks what follows from them.
package reach

import (
	"context"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// An Entry is where work starts.
type Entry struct {
	// Name is what the user calls it.
	Name string
	// Func is nil for a registered handler.
	Func *ir.Func
	// IsPublic is set for a route that has no sign-in before it, although others have.
	IsPublic bool
	// IsBodyless is set if the route is one for GET, HEAD or DELETE.
	IsBodyless bool
	// HasTenant is set if middleware has signed a tenant in.
	HasTenant bool
	// Route is where a handler is registered, or nil.
	Route *eval.Place
	// Unseen says where the middleware before it is registered whose code is out of sight.
	Unseen []eval.Place

	// digest identifies all that a visit can read of it.
	digest uint64
}

// A Judge looks at each stop, after those below it.
type Judge interface {
	// Matters says of each event of a function whether it is an access or a handoff that can matter for some arguments.
	Matters(f *eval.Function) []bool
	Judge(s *Stop)
}

// Input is what is walked.
type Input struct {
	Program *eval.Program
	Project *facts.Project
	// Functions has callers before callees.
	Functions []*eval.Function
	// Memo may be nil. Salt identifies what the project says that depends on the code.
	Memo *memo.Memo
	Salt uint64
}

type walker struct {
	*program
	// judged counts the stops that were.
	judged int
	// spent is the work of all visits.
	spent  int
	shares map[share]int
}

// A share is the visits of a function that one entry makes.
type share struct {
	entry    *Entry
	function *function
}

// Walk follows every entry of a program.
func Walk(ctx context.Context, in Input, judge Judge) {
	w := &walker{program: newProgram(ctx, in, judge), shares: map[share]int{}}
	w.findWork()
	w.serveRoutes()
	for _, f := range in.Functions {
		if !f.Package.ForTests && !f.Func.Is(ir.IsLiteral) && (f.HasEvents || f.Func.Is(ir.IsRPC)) && !isOfDouble(f.Func) {
			w.enter(w.function(f))
		}
	}
}

// isOfDouble reports whether a function is a method of a test double.
func isOfDouble(fn *ir.Func) bool {
	receiver, _, isMethod := strings.Cut(fn.Display, ".")
	return isMethod && words.IsTestSupport(receiver)
}

// enter walks what no entry has reached of a function, as an entry of its own.
func (w *walker) enter(f *function) {
	fn := f.Func
	v := &Visit{Function: f.Function, Entry: &Entry{Name: fn.Display, Func: fn}, program: w.program, IsTop: true}
	v.hasCallers = f.called && !f.IsReflected && !fn.Is(ir.IsRPC) || fn.Is(ir.IsGenerated)
	if fn.Is(ir.IsStartup) {
		v.actor.Kind = facts.System
	}
	if !fn.Is(ir.IsRPC) {
		w.start(v, nil)
		return
	}
	g := w.rpcGate()
	request, actor := g.request, g.actor
	if g.signsIn(fn.Display) {
		request, actor = g.signedInRequest(), acting(actor, eval.Presence{SignedIn: true})
	}
	args := make([]*ir.Term, len(fn.Vars))
	for i, param := range fn.Vars {
		if args[i] = ir.Global(param.Name); param.Class.Is(ir.Context) {
			args[i] = request
		}
	}
	v.Entry.HasTenant = g.actor.SignedIn
	v.bind, v.bound, v.base, v.actor = w.substitution(args), request.Hash(), g.path, actor
	w.start(v, g)
}

// start walks from an entry. The gate, which may be nil, is the one that its request has come through.
func (w *walker) start(v *Visit, g *gate) {
	e := v.Entry
	e.digest = codec.Hash(func(c *codec.Coder) {
		isRoute := e.Route != nil
		codec.Text(c, &e.Name)
		codec.Flags(c, &e.IsPublic, &e.IsBodyless, &e.HasTenant, &isRoute)
		codec.Optional(c, &e.Func, func(c *codec.Coder, fn *ir.Func) { codec.Digest(c, &fn.HeaderDigest) })
	})
	w.walk(&Stop{function: w.function(v.Function), Entry: e, visit: v, gate: g}, v.digest())
}

// walk follows the calls of a stop, has it judged, and returns the work that its visit takes.
func (w *walker) walk(s *Stop, inputs uint64) (work int) {
	defer s.leave()
	f, events := s.function, w.eventsOf(s)
	if len(events) == 0 || w.ctx.Err() != nil {
		return 0
	}
	s.Digest = ir.Mix(ir.Mix(w.stampOf(f), s.Entry.digest), inputs)
	for _, event := range events {
		s.Digest = ir.Mix(s.Digest, uint64(event))
	}
	s.course = memo.Recall(w.Memo, memo.KeyOf("course", s.Digest), codeCourse, func() *course { return s.chart(events) })
	if s.course.failure != "" {
		f.Failure = s.course.failure
	}
	for _, event := range s.course.reached {
		w.noteSeen(f, event)
	}
	s.Legs = make([]Leg, 0, len(s.course.departures))
	for i := range s.course.departures {
		d := &s.course.departures[i]
		if callee := w.function(f.steps[d.event].callees[d.callee]); callee.running < maxReentry {
			s.Legs = append(s.Legs, Leg{To: w.descend(s, d, callee), Number: i})
		}
	}
	w.judged++
	s.Number = w.judged
	w.judge.Judge(s)
	return s.course.work
}

// maxReentry lets a recursion go round once with the arguments that it makes itself.
const maxReentry = 2

// eventsOf returns the events that are a stop's to judge, if its arguments let it get there.
func (w *walker) eventsOf(s *Stop) []int {
	isTop, hasCallers := s.IsEntry() && s.visit.IsTop, s.IsEntry() && s.visit.hasCallers
	isElsewhere := func(event int) bool {
		step := &s.function.steps[event]
		switch {
		case step.kind == wrappedAccess && (!isTop || hasCallers):
			return true
		case slices.ContainsFunc(step.escaping, func(literal *eval.Function) bool { return w.function(literal).called }):
			return true // it is judged where it is called
		case !isTop || s.gate != nil || s.function.IsReflected:
			return false
		}
		// What an uncalled function evaluates in place has arguments that no other entry gave it.
		isOwnCall := !hasCallers && step.way[0].Func.Display != s.function.Func.Display
		return !isOwnCall && w.seen[placeOf(step.way[0])]
	}
	events := w.workOf(s.function)
	if slices.ContainsFunc(events, isElsewhere) {
		return slices.DeleteFunc(slices.Clone(events), isElsewhere)
	}
	return events
}

// noteSeen notes that an event is reached. A call that is evaluated in place around it is an event of its own function too.
func (w *walker) noteSeen(f *function, event int) {
	if !f.seen[event] {
		f.seen[event] = true
		for _, at := range f.steps[event].way {
			w.seen[placeOf(at)] = true
		}
	}
}

// descend returns the stop that a call leads to. It is walked unless that was done with the same arguments and checks.
func (w *walker) descend(from *Stop, d *departure, callee *function) *Stop {
	key, inputs := d.key, d.inputs
	if done := callee.stops[key]; done != nil {
		return done
	}
	var visit *Visit
	standing := d.standing
	if !w.admits(from, d, callee) {
		standing = standing.withoutArguments()
		args := slices.Repeat([]*ir.Term{collapsed}, d.arity)
		if key = standing.keyWith(from.Entry, args, 0); callee.stops[key] != nil {
			return callee.stops[key]
		}
		visit = &Visit{Function: callee.Function, Entry: from.Entry, program: w.program, standing: standing, bind: w.substitution(args), bound: key}
		inputs = visit.digest()
	}
	s := &Stop{function: callee, Entry: from.Entry, caller: from, departure: d, depth: from.depth + 1, visit: visit}
	callee.running++
	work := w.walk(s, inputs)
	callee.running--
	w.charge(callee, standing, work)
	if callee.stops == nil {
		callee.stops = map[uint64]*Stop{}
	}
	callee.stops[key] = s
	return s
}

var collapsed = ir.Derived(ir.Collapsed)

// admits spends what it costs to follow a function with other arguments than before, and reports whether that much was left.
func (w *walker) admits(from *Stop, d *departure, callee *function) bool {
	if w.spent > budget.Walk && callee.contexts > 0 {
		return false
	}
	if d.ArgumentsLost {
		// Nothing is blamed from here on, so it takes no room from the ways that can be.
		callee.afterLoss += d.cost
		return callee.afterLoss <= budget.ContextsAfterLoss
	}
	own, spent := share{from.Entry, callee}, callee.contexts
	hasShare := w.shares[own] < budget.ContextsOfEntry && (spent < 2*budget.Contexts || from.depth < budget.NearEntry && spent < budget.MostContexts)
	if spent >= budget.Contexts && !hasShare {
		return false
	}
	callee.contexts += d.cost
	w.shares[own] += d.cost
	return true
}

// charge spends the work that a visit turned out to take.
func (w *walker) charge(f *function, visit standing, work int) {
	w.spent += budget.ContextSize/4 + work
	if extra := work / budget.ContextWork; visit.ArgumentsLost {
		f.afterLoss += extra
	} else {
		f.contexts += extra
	}
}
