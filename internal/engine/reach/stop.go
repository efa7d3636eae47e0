package reach

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Stop is a function as the walk gets to it. It stands for all later calls with the same arguments and checks.
type Stop struct {
	// Entry is the first that got here.
	Entry *Entry
	// Digest identifies its visit, and the events that this has.
	Digest uint64
	Legs   []Leg
	// Number counts the stops from 1, as they are judged. It is 0 for one with nothing to judge.
	Number int

	function *function
	course   *course
	// caller made the first call, by departure. It is nil at an entry, which may have a gate instead.
	caller    *Stop
	departure *departure
	gate      *gate
	depth     int
	// visit is nil until it is needed, and once the stop is judged.
	visit *Visit
}

// A Leg is a call that was followed.
type Leg struct {
	To *Stop
	// Number tells it from the others that stops with the same digest may follow.
	Number int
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

// IsEntry reports whether work starts here.
func (s *Stop) IsEntry() bool { return s.caller == nil }

// Function returns the one that is visited.
func (s *Stop) Function() *eval.Function { return s.function.Function }

// Visit returns the terms of a stop that is being judged.
func (s *Stop) Visit() *Visit {
	if s.visit == nil {
		callees := s.caller.Visit().calleesAt(s.departure.event)
		s.visit = callees[slices.IndexFunc(callees, func(c callee) bool { return c.callee == s.departure.callee })].visit
	}
	return s.visit
}

// leave lets go of the terms of a stop that is judged.
func (s *Stop) leave() {
	if s.visit != nil {
		s.visit.callees, s.visit = nil, nil
	}
}

// HasEvents reports whether [Stop.Events] yields any.
func (s *Stop) HasEvents() bool {
	return slices.ContainsFunc(s.course.reached, func(event int) bool { return s.function.steps[event].kind != call })
}

// Events yields the accesses and handoffs that the stop gets to.
func (s *Stop) Events(yield func(*eval.Event) bool) {
	for _, event := range s.course.reached {
		if s.function.steps[event].kind != call && !yield(&s.function.Evaluation().Events[event]) {
			return
		}
	}
}

// Crossing returns that of a leg.
func (s *Stop) Crossing(leg Leg) Crossing {
	d := &s.course.departures[leg.Number]
	event := &s.function.Evaluation().Events[d.event]
	call := event.What.(*eval.Call)
	return Crossing{Caller: s.Visit(), Event: event, Call: call, Bind: ir.Arguments(call.Callees[d.callee].Arguments(call))}
}

// Middleware yields the crossings back out from an entry.
func (s *Stop) Middleware(yield func(Crossing) bool) {
	for g := s.gate; g != nil; g = g.before {
		if g.from != nil && !yield(g.from.crossing()) {
			return
		}
	}
}

// MiddlewareDigest identifies those.
func (s *Stop) MiddlewareDigest() uint64 {
	if s.gate == nil {
		return 0
	}
	return s.gate.digest
}

// Calls yields the places of each call that first led here, the innermost first. A call has several if it is made in place.
func (s *Stop) Calls(yield func([]eval.Place) bool) {
	for ; !s.IsEntry() && yield(s.caller.function.steps[s.departure.event].way); s = s.caller {
	}
}
