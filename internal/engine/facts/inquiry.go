package facts

import (
	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// An Inquiry answers each question once, keeps an answer from resting on
// itself, and spends a budget.
type Inquiry[A any] struct {
	// Circular is the answer to a question that is still open, and Spent that once the budget is.
	Circular, Spent A

	asked   int
	circles int
	open    map[Question]bool
	answers map[asked]A
}

// A Question is what is asked of a value.
type Question struct {
	About uint64
	Topic string
}

type asked struct {
	Question
	path uint64
}

// Ask returns the answer to a question on a path.
func (in *Inquiry[A]) Ask(q Question, path *ir.Path, answer func() A) A {
	key := asked{q, path.Hash()}
	if a, ok := in.answers[key]; ok {
		return a
	}
	if in.open[q] {
		in.circles++
		return in.Circular
	}
	if in.asked++; in.IsSpent() {
		return in.Spent
	}
	if in.open == nil {
		in.open, in.answers = map[Question]bool{}, map[asked]A{}
	}
	in.open[q] = true
	circles := in.circles
	a := answer()
	// What a circle cut short may come out otherwise when it is asked first.
	if delete(in.open, q); in.circles == circles || len(in.open) == 0 || in.asked > budget.Questions/16 {
		in.answers[key] = a
	}
	return a
}

// IsSpent reports whether the budget has run out.
func (in *Inquiry[A]) IsSpent() bool { return in.asked > budget.Questions }
