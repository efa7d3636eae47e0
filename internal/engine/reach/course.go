package reach

import (
	"fmt"
	"slices"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A course is where a visit gets to, as plain data.
type course struct {
	// reached holds the numbers of the events that its arguments do not rule out.
	reached    []int
	departures []departure
	// work counts the terms that were rewritten.
	work int
	// failure is set if that went wrong. The function is then listed as unknown.
	failure string
}

// A departure is one callee of one call.
type departure struct {
	event, callee int
	standing
	// key is the same for calls that may share a stop, and inputs for those that give the very same visit.
	key, inputs uint64
	// cost is that of following it with its arguments, of which it has arity.
	cost, arity int
}

func codeCourse(c *codec.Coder, course *course) {
	codec.Each(c, &course.reached, codec.Number)
	codec.Each(c, &course.departures, func(c *codec.Coder, d *departure) {
		codec.Number(c, &d.event)
		codec.Number(c, &d.callee)
		codeStanding(c, &d.standing)
		codec.Digest(c, &d.key)
		codec.Digest(c, &d.inputs)
		codec.Number(c, &d.cost)
		codec.Number(c, &d.arity)
	})
	codec.Number(c, &course.work)
	codec.Text(c, &course.failure)
}

// chart returns the course of a stop through some events of its function.
func (s *Stop) chart(events []int) (c *course) {
	defer func() {
		if cause := recover(); cause != nil {
			c = &course{failure: fmt.Sprint("internal error: ", cause)}
		}
	}()
	c, v := new(course), s.Visit()
	for _, i := range events {
		event := &v.Evaluation().Events[i]
		if v.path(event.Path).impossible {
			continue
		}
		switch c.reached = append(c.reached, i); what := event.What.(type) {
		case *eval.Access:
			v.Sites(what) // for the work that this takes
		case *eval.Call:
			for _, callee := range v.calleesAt(i) {
				c.departures = append(c.departures, callee.departure)
			}
		}
	}
	if v.bind != nil {
		c.work = v.bind.Work()
	}
	return c
}

// A callee is a departure with its terms.
type callee struct {
	departure
	visit *Visit
}

// calleesAt returns those of a call that lead to work. An RPC is an entry behind
// its interceptors, also for a client or a gateway that has its interface.
func (v *Visit) calleesAt(number int) []callee {
	if all, ok := v.callees[number]; ok {
		return all
	}
	p, event := v.program, &v.Evaluation().Events[number]
	call, caller := event.What.(*eval.Call), p.function(v.Function)
	functionOf := func(i int) *function { return p.function(caller.steps[number].callees[i]) }
	inner := standing{actor: v.ActorAt(event), detached: v.Detached(event), ArgumentsLost: v.ArgumentsLost, IsSuppressed: v.IsSuppressedAt(event)}
	possible := v.implementationsOf(call)
	isGuarded := len(possible) > 1 && !caller.guardsOthers && slices.ContainsFunc(possible, func(i int) bool { return functionOf(i).guardsOthers })
	var all []callee
	for _, i := range possible {
		f := functionOf(i)
		if !f.busy || f.Func.Is(ir.IsRPC) && (call.Callees[i].Type != "" && v.Entry.Func != nil || event.Frame.Func.Is(ir.IsGenerated)) {
			continue
		}
		local, visit := call.Callees[i].Arguments(call), &Visit{Function: f.Function, Entry: v.Entry, program: p, standing: inner}
		if isGuarded && !f.guardsOthers {
			visit.ArgumentsLost = true // which implementation is wired in front is not known
		}
		if f.Flags&ir.LendsInContext != 0 && slices.ContainsFunc(local, hasTenantsOption) {
			visit.ArgumentsLost = true // what that does to the statement is seen only in place
		}
		if call.Committed != nil {
			visit.committed, visit.inTransaction = v.Formula(call.Committed), call.InTransaction
		} else if v.committed != nil {
			visit.committed, visit.inTransaction = v.committed, eval.ArgumentsThat(local, v.inTransaction.Reach)
		}
		d := visit.prepare(v.passes(event, f, local, inner.actor, len(possible) > 1))
		d.event, d.callee = number, i
		all = append(all, callee{d, visit})
	}
	if v.callees == nil {
		v.callees = map[int][]callee{}
	}
	v.callees[number] = all
	return all
}

// passes returns the arguments that a call gives a callee, and the path on which it does.
func (v *Visit) passes(event *eval.Event, f *function, local []*ir.Term, actor facts.Actor, isOneOfSeveral bool) ([]*ir.Term, *ir.Path) {
	isSetUp := actor.Kind == facts.System || actor.Kind == facts.Anonymous && v.Entry.Func != nil || v.actor.Kind == facts.System && event.Knows.Given == nil
	args := v.program.arguments(v, f, local, isSetUp)
	if isOneOfSeveral && len(args) > 0 && holdsNothing(args[0]) {
		args[0] = facts.Service // what is known of the receiver is another implementation's
	}
	if callsInProcess(v.Function, f.Function) {
		args = asServed(args, f.Func)
	}
	if !f.weighty && !actor.IsTenant() && !slices.ContainsFunc(args, mayBeTenants) {
		return slices.Repeat([]*ir.Term{facts.Service}, len(args)), nil // no tenant is in sight, whatever they are
	}
	return args, v.Path(event.Path)
}

// implementationsOf returns the numbers of the callees that can be behind a call's receiver.
func (v *Visit) implementationsOf(call *eval.Call) (known []int) {
	all := make([]int, len(call.Callees))
	for i := range all {
		all[i] = i
	}
	if call.Callees[0].Type == "" || len(call.Args) == 0 {
		return all
	}
	receiver := v.Value(call.Args[0])
	receivers := []*ir.Term{receiver}
	if receiver.TypeName() == "" {
		receivers = slices.DeleteFunc(receiver.Alternatives(), func(alt *ir.Term) bool { return alt.Kind == ir.KindZero })
	}
	for _, receiver := range receivers {
		i := slices.IndexFunc(call.Callees, func(c eval.Callee) bool { return c.Type == receiver.TypeName() })
		if i < 0 {
			return all
		}
		if !slices.Contains(known, i) {
			known = append(known, i)
		}
	}
	if len(known) == 0 {
		return all
	}
	return known
}

// prepare gives a visit its arguments and what is known of them.
func (v *Visit) prepare(args []*ir.Term, path *ir.Path) departure {
	p, known := v.program, uint64(0)
	for _, fact := range slices.Backward(p.relevant(path, args, p.function(v.Function))) {
		v.base, known = v.base.And(fact), known+fact.Hash()
	}
	if v.committed != nil {
		known += ir.Mix(v.committed.Hash(), uint64(v.inTransaction))
	}
	v.bind, v.bound = p.substitution(args), v.keyWith(v.Entry, args, known)
	size := min(ir.New(ir.KindList, 0, "", args...).Size(), budget.Value)
	return departure{standing: v.standing, key: v.bound, inputs: v.digest(), cost: 1 + size/budget.ContextSize, arity: len(args)}
}
