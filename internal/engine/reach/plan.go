package reach

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A plan is what the walk needs of an evaluation, as plain data.
type plan struct {
	// steps has one for each event.
	steps []step
	// guardsOthers is set for a method that checks a tenant, and calls the method of an interface that it implements itself.
	guardsOthers bool
	// asksRoute is set for a handler that tests the request's method or path.
	asksRoute bool
	// The rest is set for a layer: its tests of those, the routers that it passes requests to, and the name of its innermost handler.
	routeTests, forwardsTo []*ir.Term
	handler                string
}

type step struct {
	kind stepKind
	// isWeighty is set if it can involve a tenant's data that no caller brings.
	isWeighty bool
	way       []eval.Place
	// escaping holds the literals around it that are only stored or returned.
	escaping, callees []*eval.Function
}

type stepKind uint8

const (
	routing stepKind = iota
	access           // or a handoff
	wrappedAccess
	call
)

func (p *program) codePlan(c *codec.Coder, plan *plan) {
	codec.Each(c, &plan.steps, func(c *codec.Coder, s *step) {
		codec.Number(c, &s.kind)
		codec.Flags(c, &s.isWeighty)
		codec.Each(c, &s.way, p.Program.CodePlace)
		codec.Each(c, &s.escaping, p.Program.CodeFunction)
		codec.Each(c, &s.callees, p.Program.CodeFunction)
	})
	codec.Flags(c, &plan.guardsOthers, &plan.asksRoute)
	ir.CodeTerms(c, &plan.routeTests)
	ir.CodeTerms(c, &plan.forwardsTo)
	codec.Text(c, &plan.handler)
}

var idle = &plan{handler: "a handler"}

func (p *program) planOf(f *eval.Function) *plan {
	if !f.HasEvents {
		return idle
	}
	return memo.Recall(p.Memo, memo.KeyOf("plan", f.Digest), p.codePlan, func() *plan {
		ev := f.Evaluation()
		plan := &plan{guardsOthers: guardsOthers(ev), asksRoute: eval.Serves(f.Func) && len(routeTestsOf(ev)) > 0}
		for i := range ev.Events {
			plan.steps = append(plan.steps, p.stepOf(&ev.Events[i]))
		}
		if f.Package == nil {
			plan.routeTests, plan.forwardsTo, plan.handler = routeTestsOf(ev), forwardsOf(ev), p.nameOf(ev)
		}
		return plan
	})
}

func (p *program) stepOf(event *eval.Event) step {
	s := step{kind: access}
	switch what := event.What.(type) {
	case *eval.Registration, *eval.Forward:
		return step{}
	case *eval.Access:
		if what.Wrapped {
			s.kind = wrappedAccess
		}
	case *eval.Call:
		s.kind = call
		for _, callee := range what.Callees {
			s.callees = append(s.callees, p.Program.Function(callee.Func))
		}
	}
	for frame := event.Frame; frame != nil; frame = frame.Caller {
		if frame.Escapes {
			s.escaping = append(s.escaping, p.Program.Function(frame.Func.Name))
		}
	}
	s.way, s.isWeighty = event.Way(), isWeighty(event)
	return s
}

func guardsOthers(ev *eval.Evaluation) bool {
	checks := func(test *ir.Path) bool {
		return test != nil && test.Fact.Has(ir.HasTenant) && test.Fact.Has(ir.HasCheck)
	}
	return slices.ContainsFunc(ev.Tests, checks) && slices.ContainsFunc(ev.Events, func(event eval.Event) bool {
		call, ok := event.What.(*eval.Call)
		return ok && len(call.Callees) > 1 && slices.ContainsFunc(call.Callees, func(c eval.Callee) bool { return c.Func == ev.Func.Name })
	})
}

func isWeighty(event *eval.Event) bool {
	switch what := event.What.(type) {
	case *eval.Call:
		return event.Knows.Any() || slices.ContainsFunc(what.Args, mayBeTenants)
	case *eval.Access:
		return event.Knows.Any() || mayBeTenants(what.Term) || slices.ContainsFunc(what.Sites, func(site ir.Site) bool { return !isInMemory(site) })
	}
	return true
}

func isInMemory(site ir.Site) bool {
	return site.Store == ir.Cache && !site.Is(ir.Remote|ir.BySignature)
}

// mayBeTenants reports whether a value may have a tenant or its data in it.
func mayBeTenants(value *ir.Term) bool {
	found := value.Has(ir.HasTenant | ir.HasContext | ir.HasInput)
	value.Walk(ir.HasResult, func(t *ir.Term) bool {
		found = found || t.IsOpen() || t.Kind == ir.KindSite && !isInMemory(t.Site())
		return !found
	})
	return found
}

func forwardsOf(layer *eval.Evaluation) (routers []*ir.Term) {
	for _, event := range layer.Events {
		if forward, ok := event.What.(*eval.Forward); ok && !forward.To.Is(eval.Next) && !slices.ContainsFunc(routers, forward.To.Is) {
			routers = append(routers, forward.To)
		}
	}
	return routers
}

func (p *program) nameOf(layer *eval.Evaluation) string {
	name := idle.handler
	for _, event := range layer.Events {
		if event.Frame.Package != nil {
			name = handlerAround(event.Frame).Display
		}
		if call, ok := event.What.(*eval.Call); ok && call.ViaValue {
			if fn := p.Program.Function(call.Callees[0].Func).Func; mayHandle(fn) {
				return fn.Display
			}
		}
	}
	return name
}

// handlerAround returns the innermost function around a frame that a server or an adapter has called.
func handlerAround(frame *eval.Frame) *ir.Func {
	for (!frame.ViaValue || !mayHandle(frame.Func)) && frame.Caller != nil && frame.Caller.Package != nil {
		frame = frame.Caller
	}
	return frame.Func
}

// mayHandle reports whether a function is given a request or its context, as a handler's own callbacks are not.
func mayHandle(fn *ir.Func) bool {
	return slices.ContainsFunc(fn.Vars[:fn.Params], func(v ir.Var) bool { return v.Class.Is(ir.Request | ir.Context) })
}
