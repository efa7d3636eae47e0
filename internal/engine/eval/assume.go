package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// implied is what follows from a condition.
type implied struct {
	// holds is true on every path, and maybe on some, or in some sense.
	holds, maybe []*ir.Term
}

// sometimes is the condition of a fact that holds on some paths only.
var sometimes = ir.Unknown("sometimes")

const maxFacts = 32

func (m *implied) add(fact *ir.Term) {
	if len(m.holds) < maxFacts {
		m.holds = append(m.holds, fact)
	}
}

// assume adds what follows if a condition has the given truth.
func (m *implied) assume(cond *ir.Term, truth bool) {
	switch cond = cond.Untyped(); cond.Kind {
	case ir.KindZero, ir.KindConst, ir.KindUnknown:
	case ir.KindNot:
		m.assume(cond.Args[0], !truth)
	case ir.KindStatus:
		if truth {
			m.succeeded(cond)
		}
	case ir.KindFailed:
		if !truth {
			m.succeeded(cond.Args[0])
		}
	case ir.KindChoice:
		m.choice(cond, truth)
	case ir.KindSame, ir.KindFound:
		if truth {
			m.add(cond)
		}
	case ir.KindIsEmpty:
		if !truth {
			m.add(ir.Not(cond))
			m.present(cond.Args[0])
		}
	default:
		if truth {
			m.present(cond)
			if cond.Kind == ir.KindDerived || cond.Kind == ir.KindApplied {
				m.maybe = append(m.maybe, cond)
			}
		}
	}
}

// present adds what follows from a value being set.
func (m *implied) present(value *ir.Term) {
	for _, result := range Results(value) {
		m.add(ir.New(ir.KindFound, 0, "", result))
		for _, site := range Sites(result) {
			if site.Store == ir.Cache && Keeps(site.Partition, ir.Outer) == Yes {
				m.add(ir.Same(site.Key, site.Partition))
			}
		}
	}
	if v := value.Bare(); v.Kind == ir.KindElem && len(v.Args) == 2 {
		m.add(ir.Same(v.Args[1], ir.Elem(v.Args[0]))) // membership of a set
	}
}

// succeeded adds what follows from an error being nil or an ok being true.
func (m *implied) succeeded(status *ir.Term) {
	switch status = status.Bare(); {
	case status.Kind == ir.KindStatus:
		if subject := status.Args[0]; subject.Kind != ir.KindZero {
			m.add(ir.Not(ir.IsEmpty(subject)))
		}
		for _, cond := range status.Args[1:] {
			m.assume(cond, true)
		}
	case status.Kind == ir.KindChoice:
		if status.Size() < maxTest {
			m.choice(ir.New(ir.KindChoice, 0, "", status.Args[0], ir.Failed(status.Args[1]), ir.Failed(status.Args[2])), false)
		}
	case status.Kind == ir.KindDerived && status.Num&ir.Unseen != 0:
		m.maybe = append(m.maybe, status)
	case status.Has(ir.HasResult):
		for _, result := range Results(status) {
			m.add(ir.New(ir.KindFound, byError, "", result))
		}
	case status.Has(ir.HasParam) && status.Kind != ir.KindDerived:
		m.add(ir.Not(ir.Failed(status)))
	}
}

// byError marks a read that is only known not to have failed.
const byError = 1

// maxTest bounds the conditions that are taken apart.
const maxTest = 3000

func (m *implied) choice(cond *ir.Term, truth bool) {
	if cond.Size() > maxTest {
		return
	}
	var sides [2]implied
	var possible [2]bool
	for i, arg := range cond.Args[1:] {
		value, known := truthOf(arg)
		if possible[i] = !known || value == truth; possible[i] {
			sides[i].assume(cond.Args[0], i == 0)
			sides[i].assume(arg, truth)
		}
	}
	for i, side := range sides {
		m.maybe = union(m.maybe, side.maybe)
		for _, fact := range side.holds {
			if !possible[1-i] || slices.ContainsFunc(sides[1-i].holds, fact.Is) {
				m.add(fact)
			} else if isCheck(fact) {
				m.maybe = union(m.maybe, []*ir.Term{fact})
			}
		}
	}
}

func truthOf(cond *ir.Term) (value, known bool) {
	if cond.Kind == ir.KindFailed {
		return true, isError(cond.Args[0])
	}
	return cond.Kind == ir.KindConst, cond.Kind == ir.KindConst || cond.Kind == ir.KindZero
}

// isError reports whether an error is certainly not nil.
func isError(err *ir.Term) bool {
	kind := err.Bare().Kind
	return kind == ir.KindConst || kind == ir.KindGlobal || kind == ir.KindRecord
}

// isCheck reports whether a fact can be an owner check.
func isCheck(fact *ir.Term) bool {
	switch fact.Kind {
	case ir.KindSame:
		return fact.Args[0].Kind != ir.KindConst && fact.Args[1].Kind != ir.KindConst
	case ir.KindFound:
		return true
	}
	return false
}

// isPositiveCheck reports whether a fact is a comparison with a tenant, or the
// success of a look-up that involves one.
func isPositiveCheck(fact *ir.Term) bool {
	return fact.Kind != ir.KindNot && fact.Has(ir.HasTenant) && (fact.Kind != ir.KindFound || fact.Num != byError)
}
