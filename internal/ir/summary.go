package ir

// A Summary is all that a caller needs to know of a function. It is written in
// terms of the function's parameters, and has no positions, so that it stays
// the same when lines move.
type Summary struct {
	Flags SummaryFlag
	// Results holds what the function returns when it succeeds.
	Results []*Term
	// Aliases gives, for each result, the parameter that it is, or -1.
	Aliases []int32
	// After holds what each parameter and free variable refers to afterwards.
	After []*Term
	// Ensures holds the conditions that are true whenever the function returns.
	Ensures []*Term
	// Checks holds the inputs that the function puts through an owner check.
	Checks []*Term
	Duties []Duty
}

// SummaryFlag is a set of facts about a function.
type SummaryFlag uint8

// The flags.
const (
	NeverReturns SummaryFlag = 1 << iota
	ReachesData
	AsksModel
	// OutOfSight means that the function hands its work to a server or to
	// unseen code, so that only its signature tells what it does.
	OutOfSight
	// Stub means that the method does nothing with its receiver.
	Stub
	// Filters means that the method compares what its receiver holds with an argument.
	Filters
	// SomeOutOfSight means that one implementation of an interface is OutOfSight.
	SomeOutOfSight
)

// Is reports whether the summary has any of the flags.
func (s *Summary) Is(flags SummaryFlag) bool { return s.Flags&flags != 0 }

// A Duty is a question that only a function's callers can settle.
type Duty struct {
	Kind DutyKind
	// Term is a call for Relower, and a site otherwise.
	Term *Term
	// From is the judgement that left the duty.
	From Point
	// Trail names the functions on the way to the access, which is in the last.
	Trail []string
	// Hand names the tenant that a function on the way had in hand.
	Hand  string
	Flags DutyFlag
	// Hops counts the calls through which the duty has passed unchanged.
	Hops int32
}

// A Point identifies one judgement made in a function.
type Point struct {
	Func  string
	Index int32
}

// DutyKind says what callers must do.
type DutyKind uint8

// The kinds of duty.
const (
	// Relower is an access whose filter or statement the caller supplies.
	Relower DutyKind = iota
	// Rejudge is a site whose ids, key or tenant the caller knows more about.
	Rejudge
	// GiveTenant is a scoped site, whose tenant must be a real and trusted one.
	GiveTenant
	// OwnForeignID is a scoped write that stores the id of another row.
	OwnForeignID
	// OwnBuffer is a conversation buffer, which must not be shared.
	OwnBuffer
)

// DutyFlag is a set of facts about a duty.
type DutyFlag uint8

// The flags.
const (
	// FromGenerated means that the access is in generated code.
	FromGenerated DutyFlag = 1 << iota
	// Allowed means that a suppression lifted the duty, except for empty tenants.
	Allowed
	// InMemory means that the access is part of an agent's memory.
	InMemory
	// Detached means that the access runs in a goroutine of its own.
	Detached
	// Held means that the callee has a finding, which its callers may withdraw.
	Held
	// ViaReceiver means that the tenant is a field of the callee's receiver.
	ViaReceiver
	// Noted means that strict has a finding about the client's choice already.
	Noted
)
