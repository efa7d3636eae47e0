// Package reach follows a program from its entries to its accesses.
//
// An entry is where work starts: a registered handler behind its middleware, an
// RPC, main, or a function that nothing is seen to call. From each, the events
// that package eval found are walked downwards, with the callers' arguments put
// in for the parameters. There is no limit on distance. A function is walked
// once for each different set of arguments, actor and relevant checks.
//
// What a [Judge] leaves open at an access travels back up to the entry, through
// every call that leads there, so that it can be settled and placed on the way.
package reach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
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
	// Route is the registration of a handler, or nil.
	Route *eval.Event
	// Unseen holds the registrations of the middleware before it whose code is out of sight.
	Unseen []*eval.Event
}

// A Judge looks at the events on the way down, and at what it left open on the way up.
type Judge[T any] interface {
	// Matters reports whether an access or a handoff can matter for some arguments.
	Matters(event *eval.Event) bool
	// Event is called for each access and each handoff.
	Event(v *Visit, event *eval.Event) []T
	// Leave is called at the end of a function, with all that is open in it.
	Leave(v *Visit, open []T) []T
	// Cross takes what a callee left open into its caller. It must not change open.
	Cross(c Crossing, open []T) []T
	// Finish is called with what is still open at an entry.
	Finish(open []T)
}

// A Crossing is a call, or middleware passing a request on, as seen from below.
type Crossing struct {
	Caller *Visit
	Event  *eval.Event
	// Bind puts the callee's terms into the caller's.
	Bind *ir.Substitution
	// Call is nil if middleware passes a request on.
	Call *eval.Call
}

type walker[T any] struct {
	*program
	judge Judge[T]
	done  map[visitKey]visited[T]
	// contexts counts the visits of each function, afterLoss those below a call that lost its arguments, and running those under way.
	contexts, afterLoss, running map[*eval.Evaluation]int
	// spent is the work of all visits.
	spent  int
	shares map[share]int
}

// visited is what is kept of a visit.
type visited[T any] struct {
	open []T
	*Lineage
}

// A share is the visits of a function that one entry makes.
type share struct {
	entry *Entry
	ev    *eval.Evaluation
}

type visitKey struct {
	ev                               *eval.Evaluation
	args, facts                      uint64
	actor                            facts.ActorKind
	signedIn, orOperator             bool
	detached, lost, public, bodyless bool
}

// Walk follows every entry of a program. evaluations has callers before callees.
func Walk[T any](ctx context.Context, p *eval.Program, project *facts.Project, evaluations []*eval.Evaluation, judge Judge[T]) {
	w := &walker[T]{
		program: newProgram(ctx, p, project, evaluations), judge: judge,
		done: map[visitKey]visited[T]{}, contexts: map[*eval.Evaluation]int{}, afterLoss: map[*eval.Evaluation]int{},
		running: map[*eval.Evaluation]int{}, shares: map[share]int{},
	}
	w.findWork(judge.Matters)
	w.serveRoutes()
	for _, ev := range evaluations {
		if ctx.Err() == nil && ev.Package != nil && !ev.Package.ForTests && !ev.Func.Is(ir.IsLiteral) && !isOfDouble(ev.Func) {
			w.enter(ev)
		}
	}
}

// isOfDouble reports whether a function is a method of a test double.
func isOfDouble(fn *ir.Func) bool {
	receiver, _, isMethod := strings.Cut(fn.Display, ".")
	return isMethod && words.IsTestSupport(receiver)
}

// enter walks what no entry has reached of a function, as an entry of its own.
func (w *walker[T]) enter(ev *eval.Evaluation) {
	v := &Visit{Evaluation: ev, Entry: &Entry{Name: ev.Func.Display, Func: ev.Func}, program: w.program, IsTop: true, onlyUnseen: true}
	v.hasCallers = w.called[ev.Func.Name] && !ev.Func.Is(ir.IsRPC) || ev.Func.Is(ir.IsGenerated)
	if ev.Func.Is(ir.IsStartup) {
		v.actor.Kind = facts.System
	}
	if !ev.Func.Is(ir.IsRPC) {
		w.judge.Finish(w.visit(v))
		return
	}
	g := w.rpcGate()
	request, actor := g.request, g.actor
	if g.signsIn(ev.Func.Display) {
		request, actor = g.signedInRequest(), acting(actor, eval.Presence{SignedIn: true})
	}
	args := make([]*ir.Term, len(ev.Func.Vars))
	for i, param := range ev.Func.Vars {
		if args[i] = ir.Global(param.Name); param.Class.Is(ir.Context) {
			args[i] = request
		}
	}
	v.Entry.HasTenant = g.actor.SignedIn
	v.bind, v.base, v.actor, v.onlyUnseen = w.substitution(args), g.path, actor, false
	w.leaveThrough(g, w.visit(v))
}

// visit walks the events of a function, and returns what stays open.
func (w *walker[T]) visit(v *Visit) (open []T) {
	if w.ctx.Err() != nil {
		return nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			v.Failure = fmt.Sprint("internal error: ", cause) // the function is listed as unknown
		}
	}()
	for _, event := range w.workOf(v.Evaluation) {
		switch what := event.What.(type) {
		case *eval.Access:
			if (!what.Wrapped || v.IsTop && !v.hasCallers) && w.reaches(v, event) {
				open = append(open, w.judge.Event(v, event)...)
			}
		case *eval.Handoff:
			if w.reaches(v, event) {
				open = append(open, w.judge.Event(v, event)...)
			}
		case *eval.Call:
			if w.reaches(v, event) {
				open = append(open, w.call(v, event, what)...)
			}
		}
	}
	return w.judge.Leave(v, open)
}

// reaches reports whether a visit gets to an event, and notes that it did.
func (w *walker[T]) reaches(v *Visit, event *eval.Event) bool {
	for frame := event.Frame; frame != nil; frame = frame.Caller {
		if frame.Escapes && w.called[frame.Func.Name] {
			return false // it is judged where it is called
		}
	}
	at := place{event.Frame.Func, event.Pos}
	first, seen := w.seen[at]
	// What an uncalled function evaluates in place has arguments that no other entry gave it.
	isOwnCall := !v.hasCallers && event.Frame.Func.Display != v.Func.Display
	if seen && v.onlyUnseen && first != v && !isOwnCall || v.path(event.Path).impossible {
		return false
	}
	if !seen {
		w.seen[at] = v
	}
	// A call that is evaluated in place here is an event in its function's own evaluation.
	for frame := event.Frame; frame.Caller != nil; frame = frame.Caller {
		if call := (place{frame.Caller.Func, frame.Pos}); w.seen[call] == nil {
			w.seen[call] = v
		}
	}
	return true
}

// call follows a call. An RPC is an entry behind its interceptors, also for a client or a gateway that has its interface.
func (w *walker[T]) call(v *Visit, event *eval.Event, call *eval.Call) (open []T) {
	actor, path := v.ActorAt(event), v.Path(event.Path)
	isSetUp := actor.Kind == facts.System || actor.Kind == facts.Anonymous && v.Entry.Func != nil || v.actor.Kind == facts.System && event.Knows.Given == nil
	callees := w.calleesOf(v, call)
	isGuarded := len(callees) > 1 && !guardsOthers(v.Evaluation) && slices.ContainsFunc(callees, func(c eval.Callee) bool { return guardsOthers(w.Evaluation(c.Func)) })
	for _, callee := range callees {
		ev := w.Evaluation(callee.Func)
		if !w.busy[ev] || w.running[ev] >= maxReentry || ev.Func.Is(ir.IsRPC) && (callee.Type != "" && v.Entry.Func != nil || event.Frame.Func.Is(ir.IsGenerated)) {
			continue
		}
		local := callee.Arguments(call)
		inner := &Visit{
			Evaluation: ev, Entry: v.Entry, program: w.program, actor: actor, detached: v.detached || event.Detached, ArgumentsLost: v.ArgumentsLost,
			Stack:   &Step{Frame: event.Frame, Pos: event.Pos, Callee: ev.Func.Display, Caller: v.Stack},
			lineage: &Lineage{callers: []*Lineage{v.Lineage()}},
		}
		if isGuarded && !guardsOthers(ev) {
			inner.ArgumentsLost = true // which implementation is wired in front is not known
		}
		if ev.Summary != nil && ev.Summary.Is(ir.LendsInContext) && slices.ContainsFunc(local, hasTenantsOption) {
			inner.ArgumentsLost = true // what that does to the statement is seen only in place
		}
		if call.Committed != nil {
			inner.committed, inner.inTransaction = v.Formula(call.Committed), call.InTransaction
		} else if v.committed != nil {
			inner.committed, inner.inTransaction = v.committed, eval.ArgumentsThat(local, v.inTransaction.Reach)
		}
		args, known := w.arguments(v, ev, local, isSetUp), path
		if len(callees) > 1 && len(args) > 0 && holdsNothing(args[0]) {
			args[0] = ir.Global("service") // what is known of the receiver is another implementation's
		}
		if callsInProcess(v.Evaluation, ev) {
			args = asServed(args, ev.Func)
		}
		if !w.weighty[ev] && !actor.IsTenant() && !slices.ContainsFunc(args, mayBeTenants) {
			args, known = slices.Repeat([]*ir.Term{ir.Global("service")}, len(args)), nil // no tenant is in sight, whatever they are
		}
		if below := w.descend(inner, args, known); len(below) > 0 {
			open = append(open, w.judge.Cross(Crossing{Caller: v, Event: event, Call: call, Bind: ir.Arguments(local)}, below)...)
		}
	}
	return open
}

// guardsOthers reports whether a method checks a tenant, and calls the method of an interface that it implements itself.
func guardsOthers(ev *eval.Evaluation) bool {
	checks := func(test *ir.Path) bool {
		return test != nil && test.Fact.Has(ir.HasTenant) && test.Fact.Has(ir.HasCheck)
	}
	return ev != nil && slices.ContainsFunc(ev.Tests, checks) && slices.ContainsFunc(ev.Events, func(event eval.Event) bool {
		call, ok := event.What.(*eval.Call)
		return ok && len(call.Callees) > 1 && slices.ContainsFunc(call.Callees, func(c eval.Callee) bool { return c.Func == ev.Func.Name })
	})
}

// maxReentry lets a recursion go round once with the arguments that it makes itself.
const maxReentry = 2

// calleesOf returns the implementations that can be behind a call's receiver.
func (w *walker[T]) calleesOf(v *Visit, call *eval.Call) []eval.Callee {
	if call.Callees[0].Type == "" || len(call.Args) == 0 {
		return call.Callees
	}
	receiver := v.Value(call.Args[0])
	receivers := []*ir.Term{receiver}
	if receiver.TypeName() == "" {
		receivers = slices.DeleteFunc(receiver.Alternatives(), func(alt *ir.Term) bool { return alt.Kind == ir.KindZero })
	}
	var known []eval.Callee
	for _, receiver := range receivers {
		isOfIt := func(c eval.Callee) bool { return c.Type == receiver.TypeName() }
		i := slices.IndexFunc(call.Callees, isOfIt)
		if i < 0 {
			return call.Callees
		}
		if !slices.ContainsFunc(known, isOfIt) {
			known = append(known, call.Callees[i])
		}
	}
	if len(known) == 0 {
		return call.Callees
	}
	return known
}

// descend visits a callee, unless that was done with the same arguments and checks.
func (w *walker[T]) descend(v *Visit, args []*ir.Term, path *ir.Path) []T {
	key := w.prepare(v, args, path)
	if done, ok := w.done[key]; ok {
		done.join(v.lineage)
		return done.open
	}
	if !w.admits(v, args) {
		args = slices.Repeat([]*ir.Term{ir.Derived(ir.Collapsed)}, len(args))
		v.ArgumentsLost, v.committed, v.detached, v.actor.SignedIn = true, nil, false, false
		key = w.prepare(v, args, nil)
		if done, ok := w.done[key]; ok {
			done.join(v.lineage)
			return done.open
		}
	}
	w.running[v.Evaluation]++
	open := w.visit(v)
	w.running[v.Evaluation]--
	w.charge(v)
	w.done[key] = visited[T]{open, v.lineage}
	return open
}

// admits spends what it costs to follow a function with other arguments than before, and reports whether that much was left.
func (w *walker[T]) admits(v *Visit, args []*ir.Term) bool {
	cost := 1 + min(ir.New(ir.KindList, 0, "", args...).Size(), budget.Value)/budget.ContextSize
	if w.spent > budget.Walk && w.contexts[v.Evaluation] > 0 {
		return false
	}
	if v.ArgumentsLost {
		// Nothing is blamed from here on, so it takes no room from the ways that can be.
		w.afterLoss[v.Evaluation] += cost
		return w.afterLoss[v.Evaluation] <= budget.ContextsAfterLoss
	}
	own, spent := share{v.Entry, v.Evaluation}, w.contexts[v.Evaluation]
	hasShare := w.shares[own] < budget.ContextsOfEntry && (spent < 2*budget.Contexts || v.Stack.depth() <= budget.NearEntry && spent < budget.MostContexts)
	if spent >= budget.Contexts && !hasShare {
		return false
	}
	w.contexts[v.Evaluation] += cost
	w.shares[own] += cost
	return true
}

// charge spends the work that a visit turned out to take.
func (w *walker[T]) charge(v *Visit) {
	w.spent += budget.ContextSize/4 + v.bind.Work()
	if extra := v.bind.Work() / budget.ContextWork; v.ArgumentsLost {
		w.afterLoss[v.Evaluation] += extra
	} else {
		w.contexts[v.Evaluation] += extra
	}
}

// prepare gives a visit its arguments and what is known of them, and returns its key.
func (w *walker[T]) prepare(v *Visit, args []*ir.Term, path *ir.Path) visitKey {
	key := visitKey{ev: v.Evaluation, actor: v.actor.Kind, signedIn: v.actor.SignedIn, orOperator: v.actor.OrOperator, detached: v.detached, lost: v.ArgumentsLost, public: v.Entry.IsPublic && !v.ArgumentsLost}
	for _, arg := range args {
		key.args = ir.Mix(key.args, arg.Hash())
	}
	key.bodyless = v.Entry.IsBodyless && slices.ContainsFunc(args, func(arg *ir.Term) bool { return arg.Has(ir.HasInput) })
	if v.Entry.Func != nil && slices.ContainsFunc(args, isOfEntry) {
		key.args = ir.Mix(key.args, w.signatureOf(v.Entry.Func))
	}
	v.bind, v.base = w.substitution(args), nil
	for _, fact := range slices.Backward(w.relevant(path, args, v.Evaluation)) {
		v.base, key.facts = v.base.And(fact), key.facts+fact.Hash()
	}
	if v.committed != nil {
		key.facts += ir.Mix(v.committed.Hash(), uint64(v.inTransaction))
	}
	return key
}

func isOfEntry(arg *ir.Term) bool { return arg.Has(ir.HasParam) }
