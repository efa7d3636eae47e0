package blame

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A guard may check the first of several inputs that is set. A client that sends two has the wrong one checked.

// preferredTo returns the input that a choice takes in place of another, if the client sends both, or nil.
func (b *Blamer) preferredTo(input, choice *ir.Term, path *ir.Path) (preferred *ir.Term) {
	if facts.SourceOf(input) != facts.Client || choice.Span() > budget.Value {
		return nil
	}
	// reaches reports whether the input is on some way, and whether on one that the client cannot shut.
	var reaches func(t *ir.Term) (some, open bool)
	reaches = func(t *ir.Term) (some, open bool) {
		if t = t.Core(); t.Kind != ir.KindChoice {
			return t.Is(input.Core()), t.Is(input.Core())
		}
		for i, side := range t.Sides() {
			onSide, isOpen := reaches(side)
			if other := takenIfSent(t, i != 0); onSide && other != nil && !other.Is(input.Core()) && b.maySend(other, path) {
				preferred, isOpen = other, false
			}
			some, open = some || onSide, open || isOpen
		}
		return some, open
	}
	if _, open := reaches(choice); open {
		return nil
	}
	return preferred
}

func (b *Blamer) maySend(input *ir.Term, path *ir.Path) bool {
	b.sawEmpty = true
	for fact := range path.Facts {
		if facts.SaysEmpty(fact, input) {
			return false
		}
	}
	return true
}

// takenIfSent returns a side of a choice if that is an input, and all that leads there is that the client has sent it.
func takenIfSent(choice *ir.Term, truth bool) *ir.Term {
	side := choice.Else().Core()
	if truth {
		side = choice.Then().Core()
	}
	if facts.SourceOf(side) != facts.Client || facts.OriginOf(side) < ir.FromQuery || side.Kind == ir.KindChoice {
		return nil
	}
	saysMore := func(literal *ir.Term) bool {
		cond, holds := literal.Atom()
		return holds || cond.Kind != ir.KindIsEmpty || !cond.Inner().Core().Is(side)
	}
	if literals := slices.Collect(ir.PathOf(ir.Implied(choice.Cond(), truth)).Facts); len(literals) == 0 || slices.ContainsFunc(literals, saysMore) {
		return nil
	}
	return side
}

// checkedInstead returns the input that a guard on the path takes in a value's place, or nil.
func (b *Blamer) checkedInstead(value *ir.Term) (other *ir.Term) {
	if inQuery := facts.InQuery(value); inQuery != nil && b.IsBodyless {
		value = inQuery
	}
	for fact := range b.Path.Facts {
		if !fact.Has(ir.HasCheck) {
			continue
		}
		fact.Walk(ir.HasInput, func(t *ir.Term) bool {
			if t.Kind == ir.KindChoice && other == nil {
				other = b.preferredTo(value, t, b.Path)
			}
			return t.Kind != ir.KindChoice && other == nil
		})
	}
	if other != nil && b.Site.Filter.Contains(other) {
		return nil // the access makes the same choice
	}
	return other
}
