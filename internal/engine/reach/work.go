package reach

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// work holds the events that are worth a walk.
type work struct {
	matters func(*eval.Event) bool
	// busy holds the functions from which an event that matters can be reached.
	busy map[*eval.Evaluation]bool
	// weighty holds those that get to more than containers in memory, or that find a tenant or its data on the way.
	weighty map[*eval.Evaluation]bool
	events  map[*eval.Evaluation][]*eval.Event
}

// findWork marks the functions with an event that matters, and all their callers.
func (p *program) findWork(matters func(*eval.Event) bool) {
	p.work = work{matters: matters, events: map[*eval.Evaluation][]*eval.Event{}}
	callers := map[*eval.Evaluation][]*eval.Evaluation{}
	for _, ev := range p.evaluations {
		for i := range ev.Events {
			if call, ok := ev.Events[i].What.(*eval.Call); ok {
				for _, callee := range call.Callees {
					inner := p.Evaluation(callee.Func)
					callers[inner] = append(callers[inner], ev)
				}
			}
		}
	}
	p.busy = p.leadingTo(callers, func(event *eval.Event) bool { return !isWrapped(event) && p.isWork(event) })
	p.weighty = p.leadingTo(callers, func(event *eval.Event) bool { return !isWrapped(event) && isWeighty(event) && p.isWork(event) })
}

// leadingTo returns the functions that have a wanted event, and all their callers.
func (p *program) leadingTo(callers map[*eval.Evaluation][]*eval.Evaluation, wanted func(*eval.Event) bool) map[*eval.Evaluation]bool {
	found := map[*eval.Evaluation]bool{}
	var queue []*eval.Evaluation
	for _, ev := range p.evaluations {
		for i := 0; i < len(ev.Events) && !found[ev]; i++ {
			if wanted(&ev.Events[i]) {
				found[ev], queue = true, append(queue, ev)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, caller := range callers[queue[0]] {
			if !found[caller] {
				found[caller], queue = true, append(queue, caller)
			}
		}
	}
	return found
}

// isWeighty reports whether an event can involve a tenant's data that no caller brings.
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

func isWrapped(event *eval.Event) bool {
	access, ok := event.What.(*eval.Access)
	return ok && access.Wrapped
}

func (p *program) isWork(event *eval.Event) bool {
	switch what := event.What.(type) {
	case *eval.Access, *eval.Handoff:
		return p.matters(event)
	case *eval.Call:
		return slices.ContainsFunc(what.Callees, func(c eval.Callee) bool { return p.busy[p.Evaluation(c.Func)] })
	}
	return false
}

// workOf returns the events of an evaluation that matter, or lead to some that do.
func (p *program) workOf(ev *eval.Evaluation) []*eval.Event {
	events, ok := p.events[ev]
	if !ok {
		for i := range ev.Events {
			if p.isWork(&ev.Events[i]) {
				events = append(events, &ev.Events[i])
			}
		}
		p.events[ev] = events
	}
	return events
}
