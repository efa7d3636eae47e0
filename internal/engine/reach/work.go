package reach

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
)

// work holds the events that are worth a walk.
type work struct {
	matters func(*eval.Event) bool
	// busy holds the functions from which an event that matters can be reached.
	busy   map[*eval.Evaluation]bool
	events map[*eval.Evaluation][]*eval.Event
}

// findWork marks the functions with an event that matters, and all their callers.
func (p *program) findWork(matters func(*eval.Event) bool) {
	p.work = work{matters: matters, busy: map[*eval.Evaluation]bool{}, events: map[*eval.Evaluation][]*eval.Event{}}
	callers := map[*eval.Evaluation][]*eval.Evaluation{}
	var queue []*eval.Evaluation
	for _, ev := range p.evaluations {
		for i := range ev.Events {
			if call, ok := ev.Events[i].What.(*eval.Call); ok {
				for _, callee := range call.Callees {
					inner := p.Evaluation(callee.Func)
					callers[inner] = append(callers[inner], ev)
				}
			} else if !p.busy[ev] && p.isWork(&ev.Events[i]) && !isWrapped(&ev.Events[i]) {
				p.busy[ev], queue = true, append(queue, ev)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, caller := range callers[queue[0]] {
			if !p.busy[caller] {
				p.busy[caller], queue = true, append(queue, caller)
			}
		}
	}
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
