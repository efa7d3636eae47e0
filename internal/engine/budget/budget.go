// Package budget holds the limits of the analysis. Running out of one gives an
// unknown verdict or a coarser value, and never a proof or a finding.
package budget

// The limits of evaluation.
const (
	// Steps bounds the work on one function, with all that it evaluates in place.
	Steps = 2_000_000
	// StepsInPlace is how many one call may spend before the calls within it go by
	// their summaries, and StepsInRecursion the same for recursive ones.
	StepsInPlace, StepsInRecursion = 6000, 3000
	// Evaluations bounds how often a recursive function is evaluated.
	Evaluations = 3
	// Rounds bounds the known lists that a loop is run through item by item, and
	// Handlers those that hold functions.
	Rounds, Handlers = 8, 512
	// Targets bounds the functions that one call is taken to choose between.
	Targets = 8
	// Registry is Targets for the functions that a field or package variable holds, such as an agent's tools.
	Registry = 96
	// Wraps bounds the accesses that a function leaves to its callers. The rest stay its own.
	Wraps = 48
	// Indirection bounds chains of pointers, and Nesting the values within values,
	// as each middleware holds the next.
	Indirection, Nesting = 12, 96
)

// The limits on the sizes of terms, in nodes, and of formulas, in parts.
const (
	Value        = 1500
	Alternatives = 4000
	Distinct     = 3000 // different nodes, in any value that is used
	Formula      = 4000
	Disjunction  = 120
	Conjuncts    = 16
	Atoms        = 8 // the sources that a collapsed value keeps
	Facts        = 96
	Conditions   = 10 // those of a guard that is judged way by way
)

// The limits of following calls and of judging.
const (
	// Contexts bounds the different arguments that one function is followed with.
	// Beyond it each entry has ContextsOfEntry, and after those the arguments are lost.
	Contexts, ContextsOfEntry = 64, 6
	// NearEntry is the depth of calls within which an entry has its share until there are MostContexts.
	NearEntry, MostContexts = 5, 4096
	// ContextsAfterLoss is Contexts for the calls below one whose arguments were lost.
	ContextsAfterLoss = 12
	// ContextSize is the size of arguments that counts as one more, and ContextWork the same for the terms that a visit rewrites.
	ContextSize, ContextWork = 250, 1000
	// Walk bounds the terms that all visits rewrite. Beyond it a function keeps its arguments only once.
	Walk = 15_000_000
	// Questions bounds the work on one proof or one blame.
	Questions = 500
	// Answers bounds those that are remembered.
	Answers = 100_000
)
