package ir

import "slices"

// A formula says what is known on a path. It is True, False, a literal, or All
// or Any of formulas. A literal is a condition or its negation. Leaving a literal
// out only makes a formula say less, so those that no verdict can rest on are True.

// False is the formula of a path that is never taken.
var False = Zero

const (
	// maxLiteral bounds the conditions that are kept, and maxCondition those that are taken apart.
	maxLiteral   = 2500
	maxCondition = 6000
)

// AllOf holds if all of the formulas do.
func AllOf(formulas ...*Term) *Term { return connect(KindAll, True, False, formulas) }

// AnyOf holds if one of the formulas does.
func AnyOf(formulas ...*Term) *Term { return connect(KindAny, False, True, formulas) }

func connect(kind Kind, neutral, decisive *Term, formulas []*Term) *Term {
	var args []*Term
	for _, f := range formulas {
		switch {
		case f.Is(decisive):
			return decisive
		case f.Is(neutral):
		case f.Kind == kind && len(f.Args) < maxFlat:
			for _, inner := range f.Args {
				args = appendNew(args, inner)
			}
		default:
			args = appendNew(args, f)
		}
	}
	switch len(args) {
	case 0:
		return neutral
	case 1:
		return args[0]
	}
	return New(kind, 0, "", args...)
}

func appendNew(terms []*Term, t *Term) []*Term {
	if slices.ContainsFunc(terms[:min(len(terms), maxFlat)], t.Is) {
		return terms
	}
	return append(terms, t)
}

func rebuildFormula(kind Kind, args []*Term) *Term {
	formulas := make([]*Term, len(args))
	for i, arg := range args {
		formulas[i] = Implied(arg, true)
	}
	if kind == KindAll {
		return AllOf(formulas...)
	}
	return AnyOf(formulas...)
}

// Status returns an ok that is true, or an error that is nil, only if ifOK holds,
// and the opposite only if ifNot does. It also tells whether subject is set,
// unless that is Zero. id sets it apart from other statuses.
func Status(id string, subject, ifOK, ifNot *Term) *Term {
	return New(KindStatus, 0, id, subject, ifOK, ifNot)
}

// Subject is the value whose presence a status reports, or Zero.
func (t *Term) Subject() *Term { return t.Args[0] }

// When is what holds if a status reports success, or else failure.
func (t *Term) When(ok bool) *Term {
	if ok {
		return t.Args[1]
	}
	return t.Args[2]
}

// Found is the literal that an access found or changed a row.
func Found(result *Term) *Term { return New(KindFound, 0, "", result) }

// Approved is the literal that a function out of sight agreed to its arguments.
func Approved(function string, args ...*Term) *Term { return New(KindApproved, 0, function, args...) }

// Missing marks the path on which a function, in one of its branches, found a tenant empty.
func Missing(function string, branch ID, tenant *Term) *Term {
	return New(KindMissing, uint32(branch), function, tenant)
}

// Implementation is the condition that picks one implementation of an interface.
func Implementation(i int) *Term { return New(KindUnknown, uint32(i), implementation) }

const implementation = "implementation"

// IsImplementation reports whether a condition was made by Implementation.
func (t *Term) IsImplementation() bool { return t.Kind == KindUnknown && t.Text == implementation }

// Atom returns the condition of a literal, and whether it holds.
func (t *Term) Atom() (cond *Term, truth bool) {
	if t.Kind == KindNot {
		return t.Inner(), false
	}
	return t, true
}

// Implied returns the formula that follows from a condition having a truth.
func Implied(cond *Term, truth bool) *Term {
	switch cond = cond.Bare(); cond.Kind {
	case KindZero, KindConst:
		if (cond.Kind == KindConst) == truth {
			return True
		}
		return False
	case KindNot:
		return Implied(cond.Inner(), !truth)
	case KindAll, KindAny, KindFound, KindApproved, KindMissing:
		if truth {
			return cond
		}
		return True
	case KindStatus:
		if cond.Subject().Kind == KindZero {
			return cond.When(truth)
		}
		return AllOf(cond.When(truth), literal(IsEmpty(cond.Subject()), !truth))
	case KindChoice:
		return eitherSide(cond, func(side *Term) *Term { return Implied(side, truth) })
	case KindFailed:
		return impliedByError(cond.Inner(), truth)
	case KindIsEmpty:
		if cond.Num == ofPointer && cond.Inner().Root().Kind == KindParam && !cond.Has(HasResult|HasElem) {
			return literal(cond, truth) // a caller may pass an address
		}
		return impliedByEmptiness(cond.Inner(), truth)
	case KindSame:
		if code, wanted := codeAmong(cond); code != nil {
			return eitherSide(code, func(side *Term) *Term { return Implied(Same(side, wanted), truth) })
		}
		if choice, sentinel := sentinelAmong(cond); choice != nil && !truth {
			return AllOf(literal(cond, false), otherThan(sentinel, choice))
		}
		if truth && cond.Left().Kind == KindRecord && cond.Right().Kind == KindRecord {
			return sameFields(cond.Left(), cond.Right())
		}
		if truth {
			return AllOf(literal(cond, true), presentIfEqual(cond.Left(), cond.Right()), presentIfEqual(cond.Right(), cond.Left()))
		}
	default:
		if truth {
			return AllOf(literal(cond, true), present(cond), approval(cond))
		}
		return AllOf(literal(cond, false), noneOfOthers(cond))
	}
	return literal(cond, truth)
}

// telling holds the traits of what a verdict can depend on.
const telling = HasParam | HasResult | HasInput | HasTenant | HasContext

func literal(cond *Term, truth bool) *Term {
	switch {
	case cond.IsConstant():
		return Implied(cond, truth)
	case cond.span > maxLiteral && (cond.Kind != KindSame || !cond.Has(HasCheck) || !truth), !cond.Has(telling) && !cond.IsImplementation() && !cond.isSetting():
		return True
	case truth:
		return cond
	}
	return Not(cond)
}

// eitherSide returns what follows from a choice, given what follows from each side.
func eitherSide(choice *Term, follows func(side *Term) *Term) *Term {
	if choice.span > maxCondition {
		return lostChecks(choice)
	}
	then, otherwise := follows(choice.Then()), follows(choice.Else())
	if then.Is(otherwise) {
		return then
	}
	return AnyOf(AllOf(Implied(choice.Cond(), true), then), AllOf(Implied(choice.Cond(), false), otherwise))
}

// lostChecks returns what is left of the statuses in a choice that is too large to take apart: the inputs may have been checked.
func lostChecks(choice *Term) *Term {
	var inputs []*Term
	choice.Flows(HasCheck, func(side *Term) bool {
		if side.Kind == KindChoice && slices.ContainsFunc(side.Sides(), func(t *Term) bool { return t.Kind == KindStatus && t.Has(HasCheck) }) {
			side.Walk(HasInput|HasParam, func(t *Term) bool {
				isInput := t.size < resultSpan && (t.Root().Kind == KindInput || t.Root().Kind == KindParam)
				if isInput {
					inputs = append(inputs, t)
				}
				return !isInput
			})
		}
		return len(inputs) == 0 && side.Kind == KindChoice
	})
	if len(inputs) == 0 {
		return True
	}
	return Approved("", Derived(Ambient, inputs...))
}

func impliedByError(err *Term, failed bool) *Term {
	switch err = err.Bare(); {
	case err.Kind == KindStatus:
		return Implied(err, !failed)
	case err.Kind == KindChoice:
		return eitherSide(err, func(side *Term) *Term {
			if !failed && isKnownToFail(err, side) {
				return False
			}
			return Implied(Failed(side), failed)
		})
	case err.Root().Kind == KindResult && !failed:
		return Succeeded(err) // as a builder keeps its error in a field
	case err.Root().Kind == KindParam, err.Kind == KindApplied:
		return literal(Failed(err), failed)
	}
	return True
}

// isKnownToFail reports whether an error is a side of a choice only if it is not nil.
func isKnownToFail(choice, side *Term) bool {
	test, truth := choice.Cond().Atom()
	if test.Kind != KindFailed || !test.Inner().Is(side) || choice.Then().Is(choice.Else()) {
		return false
	}
	return choice.Then().Is(side) == truth
}

func impliedByEmptiness(value *Term, empty bool) *Term {
	if value.IsZero() {
		return Implied(True, empty)
	}
	if list := value.Bare(); empty && list.IsGrown() {
		return AllOf(Implied(list.Cond(), false), impliedByEmptiness(list.Else(), true))
	}
	if value.Bare().Kind == KindSame {
		return Implied(value, !empty) // whether a set has a key
	}
	own := literal(IsEmpty(value), empty)
	if bare := value.Bare(); bare.Kind == KindChoice && value.Mark().Boundary() == 0 {
		return AllOf(own, eitherSide(bare, func(side *Term) *Term { return Implied(IsEmpty(side), empty) }))
	}
	if empty {
		own = AllOf(own, noneOfOthers(value))
		entries, _ := value.Bare().Entries()
		for _, entry := range entries {
			if noted := entry.Inner().Bare(); noted.Kind == KindChoice && noted.Has(HasCheck|HasResult) {
				own = AllOf(own, impliedByEmptiness(noted, true)) // as in a map of complaints
			}
		}
		return own
	}
	return AllOf(own, present(value))
}

// comparesTenant reports whether a formula is worth its size in every path that it joins.
func comparesTenant(formula *Term) bool {
	return formula.Find(HasCheck, func(t *Term) bool { return t.Kind == KindSame && t.Has(HasTenant) }) != nil
}

// guardsOfRow returns what holds on each way by which a function returns a row, and not nil.
func guardsOfRow(row *Term) *Term {
	switch bare := row.Bare(); {
	case bare.IsZero():
		return False
	case bare.Kind == KindGuarded:
		return AllOf(bare.Guard(), guardsOfRow(bare.Inner()))
	case bare.Kind == KindField && bare.Inner().Bare().Kind == KindGuarded:
		return guardsOfRow(bare.Inner())
	case bare.Kind == KindChoice && bare.span < maxDistributed:
		return AnyOf(guardsOfRow(bare.Then()), guardsOfRow(bare.Else()))
	}
	return True
}

// approval returns what follows from an answer that was computed from several values.
func approval(answer *Term) *Term {
	if root := answer.Root(); root.Kind == KindDerived && (len(root.Args) > 1 || root.Num&Unseen != 0) {
		return literal(Approved("", root), true)
	}
	return True
}

// noneOfOthers returns what follows from a zero answer, if the question was for the rows of other tenants.
func noneOfOthers(answer *Term) *Term {
	for site := range answer.Root().Sites {
		if tenant := site.ExcludedTenant(); tenant != nil {
			return approval(Derived(0, answer, tenant))
		}
	}
	return True
}

// sameFields returns what follows from two structs being equal.
func sameFields(a, b *Term) *Term {
	all := literal(Same(a, b), true)
	entries, _ := a.Entries()
	for _, entry := range entries {
		all = AllOf(all, Implied(Same(entry.Inner(), Field(b, entry.Text)), true))
	}
	return all
}

func presentIfEqual(value, other *Term) *Term {
	if other.Bare().Kind != KindConst {
		return True
	}
	return present(value)
}

// present returns what follows from a value not being zero.
func present(value *Term) *Term {
	known, isGuarded := True, false
	if v := value.Bare(); v.Kind == KindElem && v.Under() != nil {
		known = literal(Same(v.Under(), Key(v.Inner())), true) // membership of a set
	}
	value.Flows(HasResult|HasElem, func(t *Term) bool {
		switch t.Kind {
		case KindResult:
			if slices.ContainsFunc(t.Args, func(part *Term) bool { return part.Has(telling) }) {
				known = AllOf(known, Found(t))
			}
		case KindGuarded:
			known = AllOf(known, t.Guard())
			return true
		case KindDerived:
			return len(t.Args) == 1
		case KindChoice:
			if t.Then().IsZero() || t.Else().IsZero() {
				return true
			}
			if t.span < maxDistributed && isCachedOnEachSide(t) {
				known = AllOf(known, AnyOf(present(t.Then()), present(t.Else())))
				break
			}
			if isGuarded {
				break // the other fields of a struct say the same
			}
			if guards := guardsOfRow(t); comparesTenant(guards) {
				known, isGuarded = AllOf(known, guards), true
			}
		case KindMarked, KindTyped, KindField, KindElem, KindRecord, KindEntry, KindOverlay, KindList, KindSpread:
			return true
		}
		return false
	})
	return known
}

// isCachedOnEachSide reports whether each side of a choice was read from a cache, as one that is decoded in either of two ways is.
func isCachedOnEachSide(choice *Term) bool {
	return !slices.ContainsFunc(choice.Sides(), func(side *Term) bool {
		results := side.Results()
		return len(results) != 1 || len(results[0].Args) != 1 || results[0].IsOpen() || results[0].Inner().Site().Store != Cache
	})
}

// Succeeded returns what follows from the access that gave a value not having failed.
func Succeeded(value *Term) *Term {
	if root := value.Root(); root.Kind == KindResult {
		return New(KindFound, noError, "", root)
	}
	return True
}

const noError = 1

// OnlySucceeded reports whether a Found literal says no more than that the access did not fail.
func (t *Term) OnlySucceeded() bool { return t.Num == noError }

// codeAmong returns the operands of a comparison of a constant with a code that a check has chosen, or nils.
func codeAmong(same *Term) (code, wanted *Term) {
	code, wanted = same.Left().Bare(), same.Right()
	if code.IsConstant() {
		code, wanted = wanted.Bare(), code
	}
	if code.Kind != KindChoice || !code.Has(HasCheck) && code.Cond().Kind != KindStatus || !wanted.IsConstant() {
		return nil, nil
	}
	return code, wanted
}

// sentinelAmong returns the operands of a comparison of a choice with a package variable, such as an anonymous user, or nils.
func sentinelAmong(same *Term) (choice, sentinel *Term) {
	choice, sentinel = same.Left().Bare(), same.Right().Bare()
	if choice.Kind == KindGlobal {
		choice, sentinel = sentinel, choice
	}
	if choice.Kind != KindChoice || sentinel.Kind != KindGlobal {
		return nil, nil
	}
	return choice, sentinel
}

// otherThan returns what holds where a value is not a sentinel.
func otherThan(sentinel, value *Term) *Term {
	switch value = value.Bare(); {
	case value.Is(sentinel):
		return False
	case value.Kind == KindChoice:
		return eitherSide(value, func(side *Term) *Term { return otherThan(sentinel, side) })
	}
	return True
}

// isSetting reports whether a condition only tests a field of the service's own state.
func (t *Term) isSetting() bool {
	switch {
	case t.Kind == KindIsEmpty, t.Kind == KindSame && t.Right().IsConstant():
		t = t.Inner()
	case t.Kind == KindSame && t.Left().IsConstant():
		t = t.Right()
	}
	for t.Kind == KindField && t.size < resultSpan {
		if t = t.Inner().Core(); t.Kind == KindGlobal {
			return true
		}
	}
	return false
}

// ComparesValues reports whether a formula says more of rows than that they were found.
func (t *Term) ComparesValues() bool {
	return t.Find(HasCheck, func(literal *Term) bool { return literal.Kind == KindSame || literal.Kind == KindApproved }) != nil
}
