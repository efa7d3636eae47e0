// Package eval evaluates function bodies to terms. It judges nothing.
//
// # Summaries and events
//
// Functions are evaluated once each, callees first, in terms of their own
// parameters. A caller takes the values that it needs from the callee's
// [ir.Summary]. What a function does is kept as a list of events: accesses,
// calls, and registrations of handlers. Package reach follows those from each
// entry downwards, and so sees every access with its callers' real arguments.
//
// # Evaluation in place
//
// A summary cannot say what a function value or an interface among the arguments
// does. So a callee that calls one of those is evaluated in place, in a [Frame]
// of its own, when the caller knows which it is. Function literals always are.
//
// # Paths
//
// Each event has the formulas that hold on the way to it. Where paths meet, their
// values become a choice, and their formulas a disjunction. An error or ok carries
// the formula of the returns that give it, so a check counts where, and only if,
// its outcome is branched on.
//
// # Loops
//
// A loop over a short, known list is run for each item. Any other is run for one
// picked element. What held for it at the end of the body holds for each element
// afterwards, unless the list is empty; what held at a break holds for that one only.
package eval
