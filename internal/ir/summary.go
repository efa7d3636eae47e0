package ir

// A Summary is all that the evaluation of a caller needs to know of a function.
// It is written in terms of the function's parameters, and has no positions, so
// that it stays the same when lines move.
type Summary struct {
	Flags SummaryFlag
	// Results holds what the function returns when it succeeds.
	Results []*Term
	// Aliases gives, for each result, the parameter that it is, or -1.
	Aliases []int32
	// After holds what each parameter and free variable refers to afterwards.
	After []*Term
	// Ensures is the formula that holds whenever the function returns.
	Ensures *Term
	// Wraps holds the accesses that the function only makes for its callers.
	Wraps []Wrapped
	// Uses holds the parameters whose data the function hands out.
	Uses []Use
	// Calls holds the parts of the parameters that it calls, as functions or
	// through an interface. A caller that knows one evaluates the function in place.
	Calls []*Term
	// Containers holds the parameters that it uses as maps, atomic variables or keys
	// of a context. A caller that knows which it passes evaluates it in place too.
	Containers []*Term
	// Sends is derived from all that reaches a request to another service, or is nil.
	Sends *Term
}

// SummaryFlag is a set of facts about a function.
type SummaryFlag uint32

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
	// SomeOutOfSight means that one implementation of an interface is OutOfSight.
	SomeOutOfSight
	// Routes means that the function, or one that it calls, registers a handler.
	Routes
	// ReadsContext means that it takes a value from a context, or gives one to unseen code.
	ReadsContext
	// ReadsInput means that it takes something from the client's request.
	ReadsInput
	// MakesRequest means that it, or one that it calls, puts an HTTP request together.
	MakesRequest
	// DropsTenant means that it is given a tenant and builds a text without it.
	DropsTenant
	// SkipsTenant means that it builds a statement or filter that has the tenant only if that is not empty.
	SkipsTenant
	// Forwards means that it, or one that it calls, passes the request on to the rest of the chain.
	Forwards
	// SendsSearch means that it sends a request to the path of a search engine.
	SendsSearch
	// TestsNamespace means that it, or one that it calls, compares something with a namespace.
	TestsNamespace
	// LendsInContext means that it puts something of its own in a context, for its caller's functions to change.
	LendsInContext
	// PassesOn means that it is a decorator which hands its arguments to the method that it wraps, and returns what that gives.
	PassesOn
)

// Is reports whether the summary has any of the flags.
func (s *Summary) Is(flags SummaryFlag) bool { return s.Flags&flags != 0 }

// A Wrapped access is one whose statement, filter or key the caller supplies.
type Wrapped struct {
	// Access is a catalogued call or a site.
	Access *Term
	Rows   RowsID
	// When is the formula under which the function makes it.
	When *Term
	// Through names the functions on the way, from the outermost.
	Through []string
	// Generated is set if the access is in generated code, and Remembered if it
	// is in one of an agent's memories.
	Generated, Remembered bool
}

// A Use is a value that is returned, sent, stored or shown where a formula holds.
type Use struct{ Value, When *Term }
