package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// listed returns a text as one of the service's own, if a path has just found it among those, as a case of a
// switch or a look-up in a set does. What is built from it then needs no path to show that it is harmless.
func listed(text *ir.Term, path *ir.Path) *ir.Term {
	const nearby = 8
	if kind := text.Root().Kind; kind != ir.KindParam && kind != ir.KindInput || text.Mark().Boundary() != 0 {
		return text
	}
	seen := 0
	for fact := range path.Facts {
		if seen++; seen > nearby {
			break
		}
		if fact.Size() > budget.Disjunction*2 {
			continue
		}
		if own := ownTextsFor(text.Bare(), fact); len(own) > 0 {
			return oneOf(text, own)
		}
	}
	return text
}

func oneOf(text *ir.Term, own []*ir.Term) *ir.Term {
	if slices.ContainsFunc(own, func(t *ir.Term) bool { return !t.IsConstant() }) {
		return ir.Derived(0, text)
	}
	choice := own[0]
	for _, constant := range own[1:] {
		choice = ir.Choice(ir.Same(text, constant), constant, choice)
	}
	return choice
}

// listedOnEach is listed for the texts that meet a constant, which is their fallback.
func (m *meeting) listedOnEach(texts []*ir.Term) []*ir.Term {
	if !slices.ContainsFunc(texts, func(t *ir.Term) bool { return t.Kind == ir.KindConst }) {
		return texts
	}
	texts = slices.Clone(texts)
	for i, text := range texts {
		texts[i] = listed(text, m.states[i].branch.path)
	}
	return texts
}

// ownTextsFor returns the constants, or entries of package variables, that a value is one of if a formula holds, or nil.
func ownTextsFor(value, formula *ir.Term) (own []*ir.Term) {
	switch formula.Kind {
	case ir.KindSame:
		for i, side := range formula.Args {
			switch other := formula.Args[1-i].Bare(); {
			case !side.Bare().Is(value):
			case other.Root().Kind == ir.KindGlobal && other.Has(ir.HasElem):
				return []*ir.Term{other}
			case !slices.ContainsFunc(other.Alternatives(), func(alt *ir.Term) bool { return alt.Bare().Kind != ir.KindConst }):
				return other.Alternatives()
			}
		}
	case ir.KindAll:
		for _, part := range formula.Args {
			if own = ownTextsFor(value, part); own != nil {
				break
			}
		}
	case ir.KindAny:
		for _, way := range formula.Args {
			onWay := ownTextsFor(value, way)
			if onWay == nil {
				return nil
			}
			own = slices.Concat(own, onWay)
		}
	}
	return own
}
