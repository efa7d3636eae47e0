// Package ir holds the plain data that the analysis works on: terms, which say
// where a value came from; the predicate tree; sites; function bodies; and
// summaries. It knows nothing of go/ssa or of any library.
package ir

import (
	"fmt"
	"math"
	"strings"
)

// A Term is a symbolic value. Terms are immutable, share their arguments and
// are compared by [Term.Hash]. Pointers are transparent: a pointer's term is
// that of what it points to. Build terms with this package's constructors,
// which keep them in normal form.
type Term struct {
	Kind Kind
	Num  uint32
	Text string
	Args []*Term

	hash   uint64
	size   uint32
	traits Trait
	span   uint16
}

// Kind says what a Term stands for, and so what its other fields mean.
type Kind uint8

// Values.
const (
	KindZero    Kind = iota // nil, "", 0, false or an unset field
	KindConst               // Text is the literal; Num is 1 unless it is a string
	KindParam               // Num is the index and Text the name; see IsReceiver
	KindGlobal              // the package variable Text
	KindUnknown             // a value of unknown origin, named Text
	KindLost                // a fresh context, or what is read from one
	KindInput               // chosen by the client or the model; Num is the Origin
	KindField               // the field or constant key Text of Args[0]
	KindElem                // an element of Args[0], under the key Args[1] if there is one; Num is its Pick
	KindRecord              // a struct or map: Args[0] with the entries Args[1:] set
	KindEntry               // the key or field Text has the value Args[0]
	KindOverlay             // Args[0] after Args[1] was decoded or copied over it
	KindList                // a slice of the items Args
	KindSpread              // an item that stands for all items of Args[0]
	KindConcat              // a string of the parts Args
	KindJoin                // the items of Args[0] joined by Args[1]
	KindLen                 // the length of Args[0]
	KindSum                 // Args[0] + Args[1], for counting placeholders
	KindChoice              // Args[1] if the condition Args[0] holds, else Args[2]
	KindDerived             // computed from Args in some way
	KindMarked              // Args[0], whose name or type gives it the Mark in Num
	KindTyped               // Args[0] in an interface; Text is its type and Args[1] its shape
	KindCall                // the catalogued call Text; Args[0] is the receiver; contexts are left out
	KindResult              // what an access returned; Args are its sites, or its call while that is open; Num is its RowsID
	KindClosure             // the function Text: the lambda Args[0] with the bindings Args[1:]
	KindLambda              // what a function computes, over parameters of its own
	KindApplied             // result Num of calling Args[0] with Args[1:]
	KindAfter               // argument Num after calling Args[0] with Args[1:]
	KindRef                 // a place in the memory of one evaluation; never in a summary
	KindShape               // the fields of a struct type
	KindGuarded             // Args[0], which got here only where the formula Args[1] held
	KindRouter              // the router numbered Num: a group of Args[0] with the middleware Args[1]
)

// Conditions.
const (
	KindIsEmpty  Kind = iota + 40 // Args[0] is zero or has no elements
	KindSame                      // Args[0] equals Args[1]
	KindFailed                    // the error Args[0] is not nil
	KindStatus                    // an ok or error result; see Status
	KindFound                     // the access whose result is Args[0] found or changed a row
	KindApproved                  // the code Text, which is out of sight, agreed to Args
	KindMissing                   // the function Text found the tenant Args[0] empty, and went on
	KindAll                       // a formula: all of Args hold
	KindAny                       // a formula: one of Args holds
)

// The predicate tree, with KindChoice as its Either, and sites.
const (
	KindAnd Kind = iota + 60
	KindOr
	KindNot // also negates a condition
	KindEquals
	KindOptional
	KindOpaque
	KindSite
)

// IsValue reports whether the kind is that of a value, and IsPredicate whether it is that of a node of the predicate tree.
func (k Kind) IsValue() bool     { return k < KindIsEmpty }
func (k Kind) IsPredicate() bool { return k >= KindAnd && k != KindSite }

// Trait is a set of things that occur somewhere in a term.
type Trait uint16

// The traits.
const (
	HasParam Trait = 1 << iota
	HasRef
	HasTenant // a value marked as a tenant, or as holding one
	HasInput
	HasResult
	HasContext // a value read from a context
	HasClosure // a function value or a router
	HasChoice
	HasElem
	HasCheck // a condition that can be an owner check
	HasGuard
	HasMissing // the mark of a path on which a tenant is empty
	HasGeneric // a value in an interface whose type is a type parameter
)

const maxSize = 1 << 30

// Zero is the zero value of every type.
var Zero = New(KindZero, 0, "")

// New returns a term exactly as given, without normalising it.
func New(kind Kind, num uint32, text string, args ...*Term) *Term {
	t := &Term{Kind: kind, Num: num, Text: text, Args: args, size: 1}
	h := Mix(uint64(kind)<<32|uint64(num), HashText(text))
	span := 1
	for _, arg := range args {
		span += int(arg.span)
		h = Mix(h, arg.hash)
		t.size = min(t.size+arg.size, maxSize)
		t.traits |= arg.traits
	}
	t.hash, t.span = h, uint16(min(span, math.MaxUint16))
	switch kind {
	case KindParam:
		t.traits |= HasParam
	case KindRef:
		t.traits |= HasRef
	case KindInput:
		t.traits |= HasInput
	case KindResult:
		t.traits, t.span = t.traits|HasResult, min(t.span, resultSpan)
	case KindClosure, KindRouter:
		t.traits |= HasClosure
	case KindElem:
		t.traits |= HasElem
	case KindFound, KindApproved:
		t.traits |= HasCheck
	case KindMissing:
		t.traits |= HasMissing
	case KindTyped:
		if num&Generic != 0 {
			t.traits |= HasGeneric
		}
	case KindSame:
		if !t.Left().IsConstant() && !t.Right().IsConstant() {
			t.traits |= HasCheck
		}
	case KindGuarded:
		// The formula is rewritten with the value, but is no part of it.
		t.traits = HasGuard | t.Inner().traits | t.Guard().traits&(HasParam|HasResult|HasElem)
	case KindChoice:
		t.traits |= HasChoice
	case KindMarked:
		if Mark(num).Boundary() != 0 {
			t.traits |= HasTenant
		}
	case KindField:
		if strings.HasPrefix(text, contextPrefix) {
			t.traits |= HasContext
		}
	case KindLambda, KindShape:
		// Closed terms: their parameters are not ours.
		t.size, t.span, t.traits = 1, 1, 0
	}
	return t
}

// Hash identifies the term by its structure, the same in every process.
func (t *Term) Hash() uint64 { return t.hash }

// Is reports whether the two terms have the same structure.
func (t *Term) Is(u *Term) bool { return t.hash == u.hash }

// Has reports whether any of the traits occurs in the term.
func (t *Term) Has(traits Trait) bool { return t.traits&traits != 0 }

// Size is the number of nodes that the term would have as a tree.
func (t *Term) Size() int { return int(t.size) }

// Span is Size for the work that does not look at how results were read. It stops at math.MaxUint16.
func (t *Term) Span() int { return int(t.span) }

const resultSpan = 24

// HashText is the 64-bit FNV-1a hash of s.
func HashText(s string) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(s) {
		h = (h ^ uint64(s[i])) * 1099511628211
	}
	return h
}

// Mix combines two hashes.
func Mix(a, b uint64) uint64 {
	h := (a<<27 | a>>37) ^ b*0x9e3779b97f4a7c15
	h = (h ^ h>>32) * 0xd6e8feb86659fd93
	return h ^ h>>29
}

// Bits packs some flags, for Mix.
func Bits(flags ...bool) (all uint64) {
	for i, isSet := range flags {
		if isSet {
			all |= 1 << i
		}
	}
	return all
}

// Walk calls visit once for each distinct subterm that has one of the traits,
// or for all of them if traits is 0. It descends where visit returns true.
func (t *Term) Walk(traits Trait, visit func(*Term) bool) { walk{traits: traits}.start(t, visit) }

// Flows is like Walk, but visits only what can flow into the value. That leaves
// out the conditions of choices and guards.
func (t *Term) Flows(traits Trait, visit func(*Term) bool) {
	walk{traits: traits, onlyFlows: true}.start(t, visit)
}

type walk struct {
	traits    Trait
	onlyFlows bool
	// seen is nil for a term so small that its shared parts may be visited again.
	seen *visited
}

func (w walk) start(t *Term, visit func(*Term) bool) {
	const smallTree = 64
	if t.size > smallTree && (w.traits == 0 || t.Has(w.traits)) {
		w.seen = startWalk()
		defer walks.Put(w.seen)
	}
	w.through(t, visit)
}

func (w walk) through(t *Term, visit func(*Term) bool) {
	if w.traits != 0 && !t.Has(w.traits) || t.Kind == KindLambda || t.Kind == KindShape {
		return
	}
	if w.seen != nil && !w.seen.first(t) || !visit(t) {
		return
	}
	parts := t.Args
	switch {
	case !w.onlyFlows:
	case t.Kind == KindChoice:
		parts = t.Sides()
	case t.Kind == KindGuarded:
		parts = parts[:1]
	case t.Kind == KindStatus:
		return
	}
	for _, part := range parts {
		w.through(part, visit)
	}
}

// Find returns the first thing that flows into the value and matches, or nil.
// It does not look at how a result was read.
func (t *Term) Find(traits Trait, match func(*Term) bool) *Term {
	var found *Term
	t.Flows(traits, func(s *Term) bool {
		if found == nil && match(s) {
			found = s
		}
		return found == nil && s.Kind != KindResult
	})
	return found
}

// Contains reports whether u occurs in t.
func (t *Term) Contains(u *Term) bool {
	found := false
	t.Walk(u.traits, func(s *Term) bool {
		found = found || s.Is(u)
		return !found && s.size > u.size
	})
	return found
}

var kindNames = map[Kind]string{
	KindZero: "zero", KindConst: "const", KindParam: "param", KindGlobal: "global", KindUnknown: "unknown",
	KindLost: "lost", KindInput: "input", KindField: "field", KindElem: "elem", KindRecord: "record",
	KindEntry: "entry", KindOverlay: "overlay", KindList: "list", KindSpread: "spread", KindConcat: "concat",
	KindJoin: "join", KindLen: "len", KindSum: "sum", KindChoice: "choice", KindDerived: "derived",
	KindMarked: "marked", KindTyped: "typed", KindCall: "call", KindResult: "result", KindClosure: "closure",
	KindLambda: "lambda", KindApplied: "applied", KindAfter: "after", KindRef: "ref", KindShape: "shape",
	KindIsEmpty: "empty", KindSame: "same", KindFailed: "failed", KindStatus: "status", KindFound: "found",
	KindAnd: "and", KindOr: "or", KindNot: "not", KindEquals: "equals", KindOptional: "optional",
	KindOpaque: "opaque", KindSite: "site", KindGuarded: "guarded", KindRouter: "router", KindApproved: "approved",
	KindMissing: "missing", KindAll: "all", KindAny: "any",
}

// String prints the term for tests and debugging.
func (t *Term) String() string {
	var b strings.Builder
	t.print(&b)
	return b.String()
}

func (t *Term) print(b *strings.Builder) {
	const limit = 4000
	if b.Len() > limit {
		return
	}
	b.WriteString(kindNames[t.Kind])
	if t.Num != 0 {
		fmt.Fprintf(b, "#%x", t.Num)
	}
	if t.Text != "" {
		fmt.Fprintf(b, "%q", t.Text)
	}
	if len(t.Args) == 0 || t.Kind == KindShape {
		return
	}
	b.WriteByte('(')
	for i, arg := range t.Args {
		if i > 0 {
			b.WriteString(", ")
		}
		arg.print(b)
	}
	b.WriteByte(')')
}
