package ir

import (
	"slices"
	"strconv"
	"strings"
)

// Choice returns a if cond holds, else b. Choices with the same condition go
// the same way. What strings, lists and records have in common is factored
// out, so that a value with n optional parts has size n, not 2^n.
func Choice(cond, a, b *Term) *Term {
	switch {
	case a.Is(b), cond.Is(True):
		return a
	case cond.Kind == KindZero, cond.Kind == KindStatus && cond.When(true).Is(False):
		return b
	case cond.Kind == KindStatus && cond.When(false).Is(False):
		return a
	case cond.Kind == KindNot:
		return Choice(cond.Args[0], b, a)
	case a.Kind == KindLost && b.Is(Copied), b.Kind == KindLost && a.Is(Copied):
		return Copied
	}
	if a.Kind == KindChoice && a.Args[0].Is(cond) {
		return Choice(cond, a.Args[1], b)
	}
	if b.Kind == KindChoice && b.Args[0].Is(cond) {
		return Choice(cond, a, b.Args[2])
	}
	switch {
	case a.Kind == KindConcat || b.Kind == KindConcat:
		if common, restA, restB := split(KindConcat, a, b); len(common) > 0 {
			return Concat(Concat(common...), Choice(cond, Concat(restA...), Concat(restB...)))
		}
	case a.Kind == KindList && !a.IsPair() || b.Kind == KindList && !b.IsPair():
		if common, restA, restB := split(KindList, a, b); len(common) > 0 {
			return Append(List(common...), Choice(cond, List(restA...), List(restB...)))
		}
	case a.Kind == KindRecord || b.Kind == KindRecord:
		if merged := mergeRecords(cond, a, b); merged != nil {
			return merged
		}
	case a.Kind == KindTyped && b.Kind == KindTyped && a.Text == b.Text && a.Num == b.Num:
		return Typed(a.Num, a.Text, a.Args[1], Choice(cond, a.Args[0], b.Args[0]))
	}
	return New(KindChoice, 0, "", cond, a, b)
}

// abridged returns a condition, or only its identity if it is large and no verdict can depend on it.
func abridged(cond *Term) *Term {
	const small = 80
	atom, truth := cond.Atom()
	if cond.size < small || cond.Has(HasCheck|HasMissing|HasRef) || atom.Kind == KindStatus || atom.Kind == KindFailed {
		return cond
	}
	if atom.Kind == KindIsEmpty {
		tested := atom.Inner()
		if core := tested.Core(); tested.Mark().Boundary() != 0 || core.IsStep() || core.Kind == KindResult || core.Kind == KindList {
			return cond
		}
	}
	if cond = Anonymous(atom); !truth {
		return Not(cond)
	}
	return cond
}

// Grown returns a choice between a list that is certainly not empty and what it was before.
func Grown(cond, now, before *Term) *Term {
	return Choice(Status(grown+Anonymous(cond).Text, Zero, Implied(cond, true), Implied(cond, false)), now, before)
}

// IsGrown reports whether a value was made by Grown.
func (t *Term) IsGrown() bool {
	return t.Kind == KindChoice && t.Cond().Kind == KindStatus && strings.HasPrefix(t.Cond().Text, grown)
}

const grown = "grown "

// Anonymous returns a condition of which only the identity is known.
func Anonymous(cond *Term) *Term { return Unknown(strconv.FormatUint(cond.hash, 36)) }

// LibraryFailed is Anonymous for the condition that a library's function has failed.
func LibraryFailed(cond *Term) *Term { return Unknown(libraryFailed + Anonymous(cond).Text) }

// IsLibraryFailure reports whether a condition was made by LibraryFailed.
func (t *Term) IsLibraryFailure() bool {
	return t.Kind == KindUnknown && strings.HasPrefix(t.Text, libraryFailed)
}

const libraryFailed = "failed "

// split returns the common prefix of two sequences and what follows in each.
func split(kind Kind, a, b *Term) (common, restA, restB []*Term) {
	whole := func(t *Term) []*Term {
		if kind == KindList {
			t = Spread(t)
		}
		return []*Term{t}
	}
	members := func(t, other *Term) []*Term {
		if t.Kind != kind || t.IsPair() || other.Kind == kind && other.Args[0].Is(whole(t)[0]) {
			return whole(t)
		}
		return t.Args
	}
	x, y := members(a, b), members(b, a)
	n := 0
	for n < len(x) && n < len(y) && x[n].Is(y[n]) {
		n++
	}
	return x[:n], x[n:], y[n:]
}

// mergeRecords moves a choice between two versions of one record into its entries.
func mergeRecords(cond, a, b *Term) *Term {
	parts := func(t *Term) ([]*Term, *Term) {
		if t.Kind == KindRecord {
			return t.Args[1:], t.Args[0]
		}
		return nil, t
	}
	x, base := parts(a)
	y, baseB := parts(b)
	if !base.Is(baseB) {
		return nil
	}
	args := []*Term{base}
	for len(x) > 0 || len(y) > 0 {
		var name string
		switch {
		case len(y) == 0 || len(x) > 0 && x[0].Text < y[0].Text:
			name, x = x[0].Text, x[1:]
		case len(x) == 0 || y[0].Text < x[0].Text:
			name, y = y[0].Text, y[1:]
		case x[0].Is(y[0]):
			args, x, y = append(args, x[0]), x[1:], y[1:]
			continue
		default:
			name, x, y = x[0].Text, x[1:], y[1:]
		}
		args = append(args, New(KindEntry, 0, name, Choice(cond, Field(a, name), Field(b, name))))
	}
	return New(KindRecord, 0, "", args...)
}

// IsEmpty returns the condition that a value is zero or has no elements. It is
// not decided for an empty tenant, so that the reason for a choice stays visible.
func IsEmpty(t *Term) *Term {
	switch t = t.Untyped(); t.Kind {
	case KindZero:
		return True
	case KindConst, KindClosure, KindRouter:
		return Zero
	case KindRecord:
		// An entry that is there on some paths only may be all that a map has.
		if entries, _ := t.Entries(); slices.ContainsFunc(entries, isAlwaysThere) {
			return Zero
		}
	case KindChoice:
		if t.Then().Kind == KindClosure && t.Else().Kind == KindClosure {
			return Zero
		}
	case KindLen, KindJoin:
		return IsEmpty(t.Args[0])
	case KindList:
		if t.Args[0].Kind != KindSpread {
			return Zero
		}
	case KindConcat:
		if t.Args[0].Kind == KindConst {
			return Zero
		}
	}
	return New(KindIsEmpty, 0, "", t)
}

// IsNil is IsEmpty for a pointer to a plain value. An address is not nil, even that of an empty value.
func IsNil(t *Term) *Term {
	if t.Mark()&Addressed != 0 {
		return Zero
	}
	cond := IsEmpty(t)
	if cond.Kind == KindIsEmpty {
		return New(KindIsEmpty, ofPointer, "", cond.Inner())
	}
	return cond
}

const ofPointer = 1

func isAlwaysThere(entry *Term) bool {
	mayBeZero := false
	entry.Inner().Flows(0, func(t *Term) bool {
		mayBeZero = mayBeZero || t.Kind == KindZero
		return t.Kind == KindChoice && !mayBeZero
	})
	return !mayBeZero
}

// Same returns the condition that two values are equal.
func Same(a, b *Term) *Term {
	a, b = a.Untyped(), b.Untyped()
	switch {
	case b.Kind == KindZero:
		return IsEmpty(a)
	case a.Kind == KindZero:
		return IsEmpty(b)
	case a.Kind == KindConst && b.Kind == KindConst:
		if a.Is(b) {
			return True
		}
		return Zero
	case a.hash > b.hash:
		a, b = b, a
	}
	return New(KindSame, 0, "", a, b)
}

// Failed returns the condition that an error is not nil.
func Failed(err *Term) *Term {
	switch err.Bare().Kind {
	case KindZero:
		return Zero
	case KindConst, KindGlobal, KindRecord:
		return True
	}
	return New(KindFailed, 0, "", err)
}

// Not negates a condition or a predicate.
func Not(t *Term) *Term {
	switch {
	case t.Kind == KindNot:
		return t.Args[0]
	case t.Kind == KindZero:
		return True
	case t.Is(True):
		return Zero
	}
	return New(KindNot, 0, "", t)
}
