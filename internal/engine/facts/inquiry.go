package facts

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Question is what is asked of a value.
type Question struct {
	About uint64
	Topic string
}

// Answers holds what inquiries have found, for those that follow.
type Answers[A any] struct {
	// Circular is the answer to a question that is still open, and Spent that once the budget is.
	Circular, Spent A
	// Exact reports whether an answer holds only on its own path. Any other is
	// also given on paths that differ from it in no check.
	Exact func(A) bool
	// Ties reports whether an answer ties a value to the actor. Such a one stands even if a circle cut it short.
	Ties func(A) bool

	known memo[asked, A]
}

type asked struct {
	Question
	path uint64
}

// An Inquiry is the questions about one access. It spends a budget, and keeps an answer from resting on itself.
type Inquiry[A any] struct {
	*Answers[A]
	asked, circles int
	open           []Question
	// provisional holds the answers that a circle cut short. They may come out
	// otherwise once the open questions are answered.
	provisional memo[asked, A]
}

// Ask returns the answer to a question on a path.
func (in *Inquiry[A]) Ask(q Question, path *ir.Path, answer func() A) A {
	exact, loose := asked{q, path.Hash() + 1}, asked{q, path.HashOfChecks()}
	for _, key := range [...]asked{exact, loose} {
		if a, ok := in.known[key]; ok {
			return a
		}
		if a, ok := in.provisional[key]; ok {
			in.circles++
			return a
		}
	}
	if slices.Contains(in.open, q) {
		in.circles++
		return in.Circular
	}
	if in.asked++; in.IsSpent() {
		return in.Spent
	}
	circles := in.circles
	in.open = append(in.open, q)
	a, key := answer(), loose
	if in.open = in.open[:len(in.open)-1]; in.Exact(a) {
		key = exact
	}
	isFinal := len(in.open) == 0 || in.circles != circles && in.Ties(a)
	if isFinal {
		in.provisional = nil // they took this question for unanswered
	}
	switch {
	case in.IsSpent():
	case in.circles == circles || isFinal:
		in.known.put(key, a)
	default:
		in.provisional.put(key, a)
	}
	return a
}

// IsSpent reports whether the budget has run out.
func (in *Inquiry[A]) IsSpent() bool { return in.asked > budget.Questions }
