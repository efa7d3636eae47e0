package ir

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Boundary is a set of isolation boundaries: the tenant, and those inside it.
type Boundary uint8

// Outer is the tenant itself.
const Outer Boundary = 1

// MaxInner is how many boundaries there can be inside the tenant.
const MaxInner = 7

// Inner returns the boundary of the i-th word of tenant.inner.
func Inner(i int) Boundary { return Outer << (i + 1) }

// Each yields the single boundaries of the set, outermost first.
func (b Boundary) Each(yield func(Boundary) bool) {
	for one := Outer; one != 0; one <<= 1 {
		if b&one != 0 && !yield(one) {
			return
		}
	}
}

// Mark is what a name or a type says about a value. Its low byte is a
// Boundary: the value is a tenant of that boundary, or with Holder contains one.
type Mark uint32

// The qualities that a mark can add.
const (
	Holder      Mark = 1 << (iota + 8) // a struct with a tenant among its fields
	Entity                             // a Holder that is a stored row, not a request; alone, a queue's job
	Several                            // a list; with a boundary, one of tenants
	First                              // the first of several tenants
	Unchecked                          // empty when a call failed, whose ok or error was ignored
	Transcript                         // the messages of a finished conversation with a model
	Tentative                          // only a local variable's name says so
	LongLived                          // a container that outlives a request
	RowOwn                             // the id field of a struct that describes a stored row
	PerTenant                          // a LongLived container that belongs to one tenant's object
	LeftOut                            // an empty tenant that is a struct's field
	NotPassedOn                        // one that is a field of a receiver
	Recollects                         // a LongLived container of an agent's memories
	Tabular                            // a LongLived map of rows that name their tenant, which is not named as a cache
	OrQuery                            // a part of a request's body that a binder also takes from the query string
	Addressed                          // what a pointer that is not nil points to
)

// Boundary returns the boundaries that the mark names.
func (m Mark) Boundary() Boundary { return Boundary(m & 0xff) }

// IsTenant reports whether a value is the tenant itself, and no struct that holds one.
func (m Mark) IsTenant() bool { return m.Boundary()&Outer != 0 && m&Holder == 0 }

// Origin says where an untrusted value entered the program.
type Origin uint32

// The origins. Those from FromQuery on are never proof of a tenant.
const (
	FromHeader Origin = iota + 1
	FromPath
	FromQuery
	FromBody
	FromModel
)

const (
	contextPrefix = "ctx:"
	receiverBit   = 1 << 16
)

// Lost is a context that was started afresh.
var Lost = New(KindLost, 0, "")

// Copied is a context into which another's values were copied in a loop. It may hold anything.
var Copied = New(KindDerived, Ambient|Collapsed, "")

// True is the boolean constant.
var True = New(KindConst, 1, "true")

// Const returns a string constant.
func Const(s string) *Term {
	if s == "" {
		return Zero
	}
	return New(KindConst, 0, s)
}

// Number returns an integer constant.
func Number(n int) *Term {
	if n == 0 {
		return Zero
	}
	return New(KindConst, 1, strconv.Itoa(n))
}

// Param returns the i-th parameter of the function under evaluation.
func Param(i int, name string) *Term { return New(KindParam, uint32(i), name) }

// Receiver returns the receiver, which is parameter 0.
func Receiver(name string) *Term { return New(KindParam, receiverBit, name) }

// Index returns the index of a parameter.
func (t *Term) Index() int { return int(t.Num &^ receiverBit) }

// IsReceiver reports whether the term is the receiver.
func (t *Term) IsReceiver() bool { return t.Kind == KindParam && t.Num&receiverBit != 0 }

// Global returns the value of a package variable.
func Global(name string) *Term { return New(KindGlobal, 0, name) }

// Unknown returns a value whose origin is out of sight.
func Unknown(name string) *Term { return New(KindUnknown, 0, name) }

// Input returns a value that the client or the model chose.
func Input(origin Origin) *Term { return New(KindInput, uint32(origin), "") }

// ContextKey returns the field name under which a context keeps a key.
func ContextKey(key string) string { return contextPrefix + key }

// Marked adds what a name says to a value. A value that already has a
// boundary keeps it: origin counts before name.
func Marked(mark Mark, name string, t *Term) *Term {
	if mark&Addressed != 0 && (t.Kind == KindConst || t.Kind == KindConcat || t.Kind == KindRecord) {
		mark &^= Addressed // it is not empty anyway
	}
	if mark == 0 {
		return t
	}
	switch t.Kind {
	case KindMarked:
		old := Mark(t.Num)
		if old.Boundary() != 0 || name == "" {
			name = t.Text
		}
		if old.Boundary() != 0 {
			mark &= First | Unchecked | Transcript | Several | Addressed
		}
		return New(KindMarked, uint32(old|mark), cmp.Or(name, t.Text), t.Args[0])
	case KindTyped:
		return New(KindTyped, t.Num, t.Text, Marked(mark, name, t.Args[0]), t.Args[1])
	case KindRecord, KindClosure, KindRef, KindRouter:
		if mark&Holder != 0 || t.Kind != KindRecord {
			return t
		}
	}
	if mark&(Holder|LongLived) != 0 && (t.Kind == KindZero || t.Kind == KindLost || t.Kind == KindRecord) {
		return t
	}
	if mark&Tentative != 0 {
		if !t.isOpaque() {
			return t
		}
		mark &^= Tentative
	}
	return New(KindMarked, uint32(mark), name, t)
}

// isOpaque reports whether nothing but a name could say what the value is.
func (t *Term) isOpaque() bool {
	switch t.Kind {
	case KindUnknown, KindApplied, KindGlobal, KindResult, KindInput, KindElem, KindGuarded:
		return true
	case KindField:
		return t.Has(HasContext|HasInput|HasResult) || t.Args[0].isOpaque()
	case KindDerived:
		return t.Num&Unseen != 0 || !slices.ContainsFunc(t.Args, func(a *Term) bool { return !a.Bare().isOpaque() })
	}
	return false
}

// Mark returns the mark on the outside of a value.
func (t *Term) Mark() Mark {
	for t.Kind == KindTyped {
		t = t.Args[0]
	}
	if t.Kind == KindMarked {
		return Mark(t.Num)
	}
	return 0
}

// Bare returns the value without its marks and its interface type.
func (t *Term) Bare() *Term {
	for t.Kind == KindMarked || t.Kind == KindTyped {
		t = t.Args[0]
	}
	return t
}

// Untyped returns the value without its interface type.
func (t *Term) Untyped() *Term {
	for t.Kind == KindTyped {
		t = t.Args[0]
	}
	return t
}

// Root returns the value that t was selected from by fields and elements.
func (t *Term) Root() *Term {
	for t = t.Bare(); t.IsStep(); {
		t = t.Args[0].Bare()
	}
	return t
}

// IsStep reports whether the term selects from its Inner, or only guards it.
func (t *Term) IsStep() bool {
	return t.Kind == KindField || t.Kind == KindElem || t.Kind == KindGuarded
}

// IsConstant reports whether the value is a literal or zero.
func (t *Term) IsConstant() bool {
	_, constant := t.Literal()
	return constant
}

// Literal returns the text of a constant, which is empty for Zero.
func (t *Term) Literal() (string, bool) {
	t = t.Bare()
	return t.Text, t.Kind == KindConst || t.Kind == KindZero
}

// IsZero reports whether the value is certainly zero or empty.
func (t *Term) IsZero() bool { return t.Bare().Kind == KindZero }

// FromCaller reports whether a parameter other than the receiver occurs in the
// term, so that a caller knows more about it.
func (t *Term) FromCaller() bool {
	found := false
	t.Walk(HasParam, func(s *Term) bool {
		found = found || s.Kind == KindParam && !s.IsReceiver()
		return !found
	})
	return found
}

// IsClients reports whether a term has something that the client sent in it, and nothing of a row.
func (t *Term) IsClients() bool { return t.Has(HasInput) && !t.Has(HasResult) }

// Flags in the Num of a derived value.
const (
	Unseen    uint32 = 1 << iota // the result of the project's own code, whose body is out of sight
	Collapsed                    // what is left of a term that grew too large
	Ambient                      // a context went in too, and may have carried a tenant
	Lossy                        // cut short or measured, so that it no longer tells its sources apart
	Reply                        // what another service answered
	Response                     // what a handler wrote
)

const maxAtoms = 24

// Derived returns a value computed from args in an unknown way. It keeps only
// their atoms, so that chains of conversions have one normal form.
func Derived(flags uint32, args ...*Term) *Term {
	var atoms []*Term
	for _, arg := range args {
		arg.Walk(0, func(t *Term) bool {
			switch t.Kind {
			case KindZero, KindConst, KindLost, KindStatus:
			case KindDerived:
				if t.Num&Lossy != 0 {
					atoms = append(atoms, t) // the other atoms are still whole
					return false
				}
				flags |= t.Num
				return true
			case KindRecord, KindEntry, KindOverlay, KindList, KindSpread, KindConcat, KindJoin, KindSum,
				KindTyped, KindCall, KindIsEmpty, KindSame, KindNot, KindFailed:
				return true
			case KindChoice:
				if choice := derivedChoice(t); choice != nil {
					atoms = append(atoms, choice)
				} else {
					both := Derived(0, t.Sides()...)
					flags |= both.Num
					atoms = append(atoms, both.Args...)
				}
			default:
				atoms = append(atoms, t)
			}
			return false
		})
	}
	slices.SortFunc(atoms, func(a, b *Term) int {
		return cmp.Or(cmp.Compare(b.weight(), a.weight()), cmp.Compare(a.hash, b.hash))
	})
	atoms = slices.CompactFunc(atoms, (*Term).Is)
	if len(atoms) > maxAtoms {
		atoms, flags = atoms[:maxAtoms], flags|Collapsed
	}
	return New(KindDerived, flags, "", atoms...)
}

// derivedChoice keeps a choice whole if only one side has a tenant, since
// merging the sides would put the tenant on every path, or if it is too large
// to take apart.
func derivedChoice(t *Term) *Term {
	const maxTakenApart = 200
	if t.Args[1].Has(HasTenant) != t.Args[2].Has(HasTenant) && !t.IsEachItem() || t.span > maxTakenApart {
		return t
	}
	return nil
}

// weight orders atoms by how much a verdict can depend on them.
func (t *Term) weight() int {
	switch {
	case t.Kind == KindMarked && t.Has(HasTenant):
		return 4
	case t.Has(HasResult | HasTenant):
		return 3
	case t.Has(HasInput):
		return 2
	case t.Has(HasParam):
		return 1
	}
	return 0
}

// IsContextKey reports whether a field's name was made by ContextKey.
func IsContextKey(name string) bool { return strings.HasPrefix(name, contextPrefix) }
