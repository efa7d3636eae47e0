package ir

// Core returns a value without what does not change which thing it identifies:
// marks, guards, conversions, wrappers, and the choice of leaving it out.
func (t *Term) Core() *Term {
	for {
		switch t = t.Bare(); {
		case t.Kind == KindGuarded, t.isConversion():
			t = t.Inner()
		case t.Kind == KindRecord && t.wrapped() != nil:
			t = t.wrapped()
		case t.Kind == KindChoice && t.Then().isBlank():
			t = t.Else()
		case t.Kind == KindChoice && t.Else().isBlank():
			t = t.Then()
		default:
			return t
		}
	}
}

func (t *Term) isConversion() bool {
	switch t.Kind {
	case KindDerived:
		return len(t.Args) == 1 && t.Num == 0
	case KindList:
		return len(t.Args) == 1
	case KindField:
		return t.Text == "Bytes" // of a driver's UUID
	case KindSum:
		return t.Right().Kind == KindZero
	}
	return t.Kind == KindSpread
}

// wrapped returns the one value in a struct such as sql.NullString, or nil.
func (t *Term) wrapped() *Term {
	entries, rest := t.Entries()
	var value *Term
	for _, entry := range entries {
		switch {
		case entry.Inner().IsConstant(), entry.Text == "Valid":
		case value != nil:
			return nil
		default:
			value = entry.Inner()
		}
	}
	if rest.Kind != KindZero {
		return nil
	}
	return value
}

// isBlank reports whether a value is zero, or a struct of zeros.
func (t *Term) isBlank() bool {
	entries, rest := t.Entries()
	for _, entry := range entries {
		if !entry.Inner().IsZero() {
			return false
		}
	}
	return rest.Kind == KindZero
}

// Identity is the same for two values or conditions that stand for the same thing.
func (t *Term) Identity() uint64 { return t.identity(false) }

// IdentityOfEach is the Identity that a value would have if it were about each
// element of its lists, and not about picked ones.
func (t *Term) IdentityOfEach() uint64 { return t.identity(true) }

func (t *Term) identity(each bool) uint64 {
	const maxCompared = 300
	switch t = t.Core(); t.Kind {
	case KindResult:
		if t.Num != 0 {
			return Mix(uint64(KindResult), uint64(t.Num))
		}
	case KindParam:
		return Mix(uint64(KindParam), uint64(t.Num))
	case KindField:
		return Mix(t.Inner().identity(each), HashText(t.Text))
	case KindElem:
		switch {
		case t.Under() != nil && t.Under().size > maxCompared:
			return Mix(t.Inner().identity(each), t.Under().hash)
		case t.Under() != nil:
			return Mix(t.Inner().identity(each), t.Under().identity(each))
		case each || Pick(t.Num) == Each:
			return t.Inner().identity(each) // a list stands for each of its elements
		}
		return Mix(t.Inner().identity(each), uint64(t.Num))
	case KindIsEmpty, KindNot, KindSame, KindConcat, KindDerived, KindFailed, KindList:
		if t.span < maxCompared {
			h := uint64(t.Kind)
			for _, arg := range t.Args {
				h = Mix(h, arg.identity(each))
			}
			return h
		}
	}
	return t.hash
}

// RowsID identifies what one execution of an access returned, within the
// evaluation of one function.
type RowsID uint32

// Unchanged is the number of a call through which rows keep their id.
const Unchanged uint32 = 0

// Through returns the id that rows have in the caller, at the call numbered so.
func (id RowsID) Through(call uint32) RowsID {
	if call == Unchanged {
		return id
	}
	return RowsID(Mix(uint64(id), uint64(call))) | 1
}

// Result returns what an access returned. parts are its sites, or its call while
// a caller may still change what that means.
func Result(id RowsID, parts ...*Term) *Term { return New(KindResult, uint32(id), "", parts...) }

// RowsID returns the id of a result.
func (t *Term) RowsID() RowsID { return RowsID(t.Num) }

// Sites yields the sites of a result, or none while its call is still open.
func (t *Term) Sites(yield func(Site) bool) {
	for _, arg := range t.Args {
		if arg.Kind == KindSite && !yield(arg.Site()) {
			return
		}
	}
}

// IsOpen reports whether a term is a result whose call a caller may still change.
func (t *Term) IsOpen() bool {
	return t.Kind == KindResult && len(t.Args) == 1 && t.Inner().Kind != KindSite
}

// Results returns the results of accesses that flow into a value.
func (t *Term) Results() []*Term {
	var results []*Term
	t.Flows(HasResult, func(s *Term) bool {
		if s.Kind == KindResult {
			results = append(results, s)
		}
		return s.Kind != KindResult
	})
	return results
}

// Alternatives returns the values that t may be.
func (t *Term) Alternatives() []*Term {
	if bare := t.Bare(); bare.Kind == KindChoice && bare.isSeparable() {
		return append(bare.Then().Alternatives(), bare.Else().Alternatives()...)
	}
	return []*Term{t}
}
