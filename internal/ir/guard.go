package ir

import "cmp"

// Guarded returns a value that got here only where a formula held. The guard
// goes to the rows and elements in the value, so that it survives copying.
func Guarded(value, formula *Term) *Term {
	if !formula.Has(HasCheck) || !value.Has(HasResult|HasElem) {
		return value
	}
	guards := guardsBySubject(Unguarded(formula))
	if len(guards) == 0 {
		return value
	}
	s := &Substitution{Traits: HasResult | HasElem}
	s.Leaf = func(t *Term) *Term {
		switch {
		case t.Kind == KindGuarded || isGuardable(t):
			if guard := guards[t.Identity()]; guard != nil {
				return withGuard(t, guard)
			}
			if t.Kind != KindElem {
				return t
			}
		case t.Kind == KindField && t.Text == RangeKey:
			return New(KindField, 0, RangeKey, s.Apply(t.Inner()))
		case t.Kind == KindStatus:
			return t
		case t.Kind == KindChoice:
			then, otherwise := s.Apply(t.Then()), s.Apply(t.Else())
			if then.Is(t.Then()) && otherwise.Is(t.Else()) {
				return t
			}
			return New(KindChoice, 0, "", t.Cond(), then, otherwise)
		}
		return nil
	}
	return s.Apply(value)
}

// reguarded is Guarded for a value that had the guard before both were rewritten.
func reguarded(value, guard *Term) *Term {
	if isGuardable(value) && guard.Has(HasCheck) {
		return withGuard(value, Unguarded(guard))
	}
	return Guarded(value, guard)
}

func withGuard(t, guard *Term) *Term {
	if t.Kind == KindGuarded {
		t, guard = t.Inner(), AllOf(t.Guard(), guard)
	}
	if guard.size > maxCondition {
		return LostGuard(t)
	}
	return New(KindGuarded, 0, "", t, guard)
}

// LostGuard returns a row or an element whose guard was too large to keep. Lost is not absent.
func LostGuard(t *Term) *Term {
	return New(KindGuarded, 0, "", t, Approved("", New(KindDerived, Collapsed|Ambient, "", t)))
}

// guardsBySubject gives, for the identity of each row or element in the checks of a formula, the parts that are about it.
func guardsBySubject(formula *Term) map[uint64]*Term {
	guards := map[uint64]*Term{}
	for part := range PathOf(formula).Facts {
		note := func(subject *Term) {
			id := subject.Identity()
			guards[id] = AllOf(part, cmp.Or(guards[id], True))
		}
		part.Walk(HasResult|HasElem, func(t *Term) bool {
			switch {
			case t.Kind == KindFound:
				t.Inner().Flows(HasElem|HasResult, func(s *Term) bool {
					if isGuardable(s) && s != t.Inner() {
						note(s)
					}
					return true
				})
			case t.Kind == KindGuarded || isGuardable(t):
				note(t)
				return t.Kind == KindResult && t.Has(HasElem) // the element that a row was loaded by
			default:
				return true
			}
			return false
		})
	}
	return guards
}

// Unguarded takes the guards out of a term. With them in its formula, each guard would hold all earlier ones.
func Unguarded(term *Term) *Term {
	s := &Substitution{Traits: HasGuard}
	s.Leaf = func(t *Term) *Term {
		if t.Kind == KindGuarded {
			return s.Apply(t.Inner())
		}
		return nil
	}
	return s.Apply(term)
}

func isGuardable(t *Term) bool {
	return t.Kind == KindResult || t.Kind == KindElem && t.Under() == nil
}
