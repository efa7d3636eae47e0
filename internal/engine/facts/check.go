package facts

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Check is what a standard takes for an owner check of a value.
type Check struct {
	Of *ir.Term
	// Vouches reports whether a literal is one, and Excuses whether a path with the literal needs none.
	Vouches, Excuses func(literal *ir.Term) bool
}

// Passed reports whether a check vouches on every way through a path that is not excused.
func (p *Project) Passed(c Check, path *ir.Path) bool {
	seen := 0
	ids := identitiesOf(c.Of)
	for fact := range path.Facts {
		if seen++; seen > maxScanned {
			return false
		}
		if p.settles(c, ids, fact, path) {
			return true
		}
	}
	return false
}

// Settles is Passed for one formula of a path.
func (p *Project) Settles(c Check, fact *ir.Term, path *ir.Path) bool {
	return p.settles(c, identitiesOf(c.Of), fact, path)
}

func (p *Project) settles(c Check, ids []uint64, fact *ir.Term, path *ir.Path) bool {
	if !fact.Has(ir.HasCheck) {
		return false
	}
	// Most formulas are about something else, and then need no excuses.
	var vouching []*ir.Term
	index := p.indexOf(fact)
	for i, id := range ids {
		for _, literal := range index[id] {
			isNew := !slices.ContainsFunc(ids[:i], func(earlier uint64) bool { return slices.Contains(index[earlier], literal) })
			if isNew && c.Vouches(literal) {
				vouching = append(vouching, literal)
			}
		}
	}
	return len(vouching) > 0 && standing(fact, path, func(literal *ir.Term) Standing {
		switch {
		case slices.ContainsFunc(vouching, literal.Is):
			return Answered
		case c.Excuses(literal):
			return Excused
		}
		return Silent
	}) == Answered
}

// identitiesOf returns what a check must have in it to be about a value.
func identitiesOf(value *ir.Term) (ids []uint64) {
	for part := range Prefixes(value) {
		if ids = append(ids, part.IdentityOfEach()); part.Kind == ir.KindInput {
			ids = append(ids, AnyInput.Identity())
		}
	}
	return ids
}

// A checkIndex gives the literals of a formula that can be checks, by the values in them.
type checkIndex map[uint64][]*ir.Term

func (p *Project) indexOf(formula *ir.Term) checkIndex {
	return p.indexes.of(formula.Hash(), func() checkIndex {
		index := checkIndex{}
		formula.Walk(ir.HasCheck, func(literal *ir.Term) bool {
			switch literal.Kind {
			case ir.KindSame, ir.KindFound, ir.KindApproved:
				index.add(literal)
			}
			return literal.Kind == ir.KindAny || literal.Kind == ir.KindAll
		})
		return index
	})
}

func (index checkIndex) add(literal *ir.Term) {
	literal.Flows(0, func(t *ir.Term) bool {
		if t.IsConstant() {
			return false
		}
		if t.Kind.IsValue() && t.Core() == t {
			if id := t.IdentityOfEach(); !slices.Contains(index[id], literal) {
				index[id] = append(index[id], literal)
			}
		}
		// One input says nothing of another.
		return t.Kind != ir.KindField || t.Inner().Bare().Kind != ir.KindInput
	})
}
