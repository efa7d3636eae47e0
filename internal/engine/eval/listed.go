package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// listed returns a text as the constants that the path has just found it to be one of, as a case of a switch does.
// A text that is built from it then needs no path to show that it is harmless.
func (f *frame) listed(text *ir.Term) *ir.Term {
	const nearby = 8
	if kind := text.Root().Kind; kind != ir.KindParam && kind != ir.KindInput || text.Mark().Boundary() != 0 {
		return text
	}
	seen := 0
	for fact := range f.branch.path.Facts {
		if seen++; seen > nearby {
			break
		}
		if fact.Size() > budget.Disjunction*2 {
			continue
		}
		if constants := constantsFor(text.Bare(), fact); len(constants) > 0 {
			choice := constants[0]
			for _, constant := range constants[1:] {
				choice = ir.Choice(ir.Same(text, constant), constant, choice)
			}
			return choice
		}
	}
	return text
}

// constantsFor returns the constants that a value is one of if a formula holds, or nil.
func constantsFor(value, formula *ir.Term) (constants []*ir.Term) {
	switch formula.Kind {
	case ir.KindSame:
		for i, side := range formula.Args {
			if other := formula.Args[1-i].Bare(); side.Bare().Is(value) && other.Kind == ir.KindConst {
				return []*ir.Term{other}
			}
		}
	case ir.KindAll:
		for _, part := range formula.Args {
			if constants = constantsFor(value, part); constants != nil {
				break
			}
		}
	case ir.KindAny:
		for _, way := range formula.Args {
			onWay := constantsFor(value, way)
			if onWay == nil {
				return nil
			}
			constants = slices.Concat(constants, onWay)
		}
	}
	return constants
}
