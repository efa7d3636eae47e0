package eval

import (
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// An Evaluation is what happens in one function, in terms of its parameters.
type Evaluation struct {
	Package *ir.Package
	Func    *ir.Func
	Summary *ir.Summary
	Events  []Event
	// Knows is what the function, or one that it evaluates in place, reads of who is acting.
	Knows Presence
	// Uses holds the loaded values that are sent, stored or shown, and Returns the results.
	Uses, Returns []Use
	// Tests holds the paths on which something that can be an owner check has just passed.
	Tests []*ir.Path
	// These are kept in its [Function].
	calls   []string
	failure string
}

// A Use is a value that leaves a function on a path.
type Use struct {
	Value *ir.Term
	Path  *ir.Path
}

// A Frame is one run of a body within an evaluation: that of the function
// itself, of a literal, or of a callee that is evaluated in place.
type Frame struct {
	Package *ir.Package
	Func    *ir.Func
	// Caller made the call, at Pos and with Args. It is nil for the function itself.
	Caller *Frame
	Pos    ir.Pos
	Args   []*ir.Term
	// ViaValue is set if it was called as a function value.
	ViaValue bool
	// Escapes is set for a literal that is only stored or returned here.
	Escapes bool
	// maker is the frame that a literal is written in.
	maker    *Frame
	knows    Presence
	typeArgs typeArguments
	hash     uint64
}

// Knows returns what the function is given or reads of who is acting.
func (f *Frame) Knows() Presence {
	if f == nil {
		return Presence{}
	}
	return f.knows.Or(f.maker.Knows())
}

// RunningMaker returns the nearest frame above a literal that is of the function which it is written in, or nil.
func (f *Frame) RunningMaker() *Frame {
	for outer := f.Caller; outer != nil && f.Func.Is(ir.IsLiteral); outer = outer.Caller {
		if outer.Package == f.Package && outer.Func.Display == f.Func.Display {
			return outer
		}
	}
	return nil
}

// Presence is what code knows of who is acting.
type Presence struct {
	// Tenant is what the user calls the tenant, or "" if there is none.
	Tenant string
	// SignedIn is set if a tenant or a person is known other than by the client's word.
	SignedIn bool
	// InContext is set if the tenant is read from a context.
	InContext bool
	// Given is the tenant if it is only a parameter, which a caller may leave empty.
	Given *ir.Term
}

// Or adds what another knows.
func (p Presence) Or(other Presence) Presence {
	if p.SignedIn && p.Given == nil {
		other.Given = nil
	}
	if p.Tenant == "" {
		p.Tenant, p.Given = other.Tenant, other.Given
	} else if other.Given == nil && other.Any() {
		p.Given = nil
	}
	p.SignedIn, p.InContext = p.SignedIn || other.SignedIn, p.InContext || other.InContext
	return p
}

// Any reports whether a tenant or a person is known.
func (p Presence) Any() bool { return p.Tenant != "" || p.SignedIn }

// An Event is something that a function does.
type Event struct {
	Frame *Frame
	Pos   ir.Pos
	Path  *ir.Path
	// Knows is what is known of the actor here, by the frame or those that called it.
	Knows Presence
	// Detached is set in a goroutine of its own.
	Detached bool
	// What is one of the types below.
	What Deed
}

// A Deed is an *Access, a *Call, a *Handoff, a *Registration or a *Forward.
type Deed interface{ deed() }

func (*Access) deed()       {}
func (*Call) deed()         {}
func (*Handoff) deed()      {}
func (*Registration) deed() {}
func (*Forward) deed()      {}

// An Access is a read or write of a store.
type Access struct {
	// Term is a catalogued call or a site, and Sites what it touches.
	Term  *ir.Term
	Sites []ir.Site
	// Assigned holds the sites with the flag of that name, which are not among Sites.
	Assigned []ir.Site
	Rows     ir.RowsID
	// Through names the wrappers between here and the access itself.
	Through []string
	// Skipper names the helper that leaves an empty tenant out of it, or is "".
	Skipper string
	// Generated and Remembered are as in [ir.Wrapped].
	Generated, Remembered bool
	// Wrapped is set if the callers have the access as their own.
	Wrapped bool
	// IsReset is set if it changes a setting of a connection of the function's own, which also resets one there.
	IsReset bool
	// SplicesRaw is set if it has a text outside its conditions that its function took from the client, and never looked at.
	SplicesRaw bool
	// TestsNamespace is set if it reads a list that its function may sift by a namespace.
	TestsNamespace bool
	// Committed is what holds if the write's transaction commits, or nil.
	Committed *ir.Term
	// Slot is set for an access to a cache.
	Slot *facts.Slot
}

// A Call leads to functions that have events.
type Call struct {
	// Callees holds the function, or the implementations of an interface's method.
	Callees []Callee
	Args    []*ir.Term
	// Serial numbers the call, for [ir.RowsID.Through].
	Serial uint32
	// ViaValue is set for a call of a function value.
	ViaValue bool
	// Committed is as for an access, and InTransaction holds the arguments that have that transaction.
	Committed     *ir.Term
	InTransaction ArgumentSet
}

// An ArgumentSet holds some of the first arguments of a call, by their positions.
type ArgumentSet uint64

// ArgumentsThat returns the arguments that pass a test.
func ArgumentsThat(args []*ir.Term, test func(*ir.Term) bool) (set ArgumentSet) {
	for i, arg := range args {
		if test(arg) {
			set |= 1 << i
		}
	}
	return set
}

// Reach reports whether a term of the callee's has more of one of the arguments than a tenant.
func (s ArgumentSet) Reach(t *ir.Term) (found bool) {
	t.Walk(ir.HasParam, func(part *ir.Term) bool {
		found = found || part.Kind == ir.KindParam && s&(1<<part.Index()) != 0
		isTenant := part.Kind == ir.KindMarked && part.Mark().Boundary() != 0 && part.Mark()&ir.Holder == 0
		return !found && !isTenant
	})
	return found
}

// A Callee is a function, with the type and the embedded fields by which it is reached.
type Callee struct {
	Func, Type string
	Through    []string
	typeArgs   []ir.TypeArg
}

// Arguments returns those of a call as the callee gets them.
func (c Callee) Arguments(call *Call) []*ir.Term {
	if len(c.Through) == 0 || len(call.Args) == 0 {
		return call.Args
	}
	return append([]*ir.Term{ir.ShapeField{Path: c.Through}.Of(call.Args[0])}, call.Args[1:]...)
}

// A Handoff passes work or trust on.
type Handoff struct {
	Kind HandoffKind
	// Name is the field, flag or function, and Value what it is given.
	Name  string
	Value *ir.Term
}

// HandoffKind says what is passed on.
type HandoffKind uint8

// The kinds of handoff.
const (
	QueuesJob        HandoffKind = iota // a job with a tenant field
	BypassesPolicy                      // a call that switches enforcement off
	LiftsTenant                         // an all-tenants flag
	PassesTranscript                    // a finished conversation that is added to another
)

// A Registration adds a handler or middleware to a router.
type Registration struct {
	Kind RegistrationKind
	// Router is Zero for a handler that is served by itself.
	Router     *ir.Term
	Middleware []*ir.Term
	// Handler is nil unless the kind is AddsRoute.
	Handler *ir.Term
	// Pattern lists the texts that a route is registered with, or is nil.
	Pattern *ir.Term
}

// RegistrationKind says what a registration adds.
type RegistrationKind uint8

// The kinds of registration.
const (
	AddsRoute       RegistrationKind = iota
	AddsMiddleware                   // for later routes
	WrapsRouter                      // middleware for all routes
	AddsInterceptor                  // middleware for all RPCs
)

// A Forward passes a request on to a router, or to [Next].
type Forward struct{ To, Request *ir.Term }
