package catalog

import (
	"cmp"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// Name returns the function or method name of a call term, or "" for any other term.
func Name(call *ir.Term) string {
	if call = call.Bare(); call.Kind != ir.KindCall {
		return ""
	}
	return call.Text[strings.LastIndexAny(call.Text, "#.")+1:]
}

// Named reports whether the term is a call whose name matches one of the
// patterns, which are separated by |.
func Named(call *ir.Term, patterns string) bool {
	name := Name(call)
	for pattern := range strings.SplitSeq(patterns, "|") {
		if name != "" && matchName(pattern, name) {
			return true
		}
	}
	return false
}

// Owner returns the package and type that declare a call's method, or the
// package of a function.
func Owner(call *ir.Term) string {
	symbol := call.Bare().Text
	return symbol[:max(0, strings.LastIndexAny(symbol, "#."))]
}

// Find searches a builder's history, or a list of options, from the latest call
// back. pick returns what a call sets, or nil if it sets nothing of interest.
// The result is a tree as [Slot.Trace] describes, and Zero if nothing was set.
func Find(t *ir.Term, repeat Repeat, pick func(call *ir.Term) *ir.Term) *ir.Term {
	return find(t, "", repeat, pick)
}

// find is Find for a builder whose type is known to be owner.
func find(t *ir.Term, owner string, repeat Repeat, pick func(*ir.Term) *ir.Term) *ir.Term {
	f := finder{repeat: repeat, pick: pick, done: map[query]*ir.Term{}}
	return f.after(ir.Zero, t, owner)
}

// Owners that are no types.
const (
	option = "option" // an item in a list of options, which has no history
	maker  = "maker"  // what a builder was made from, whose history matters only if in sight
)

type finder struct {
	repeat Repeat
	pick   func(*ir.Term) *ir.Term
	done   map[query]*ir.Term
}

type query struct {
	before, term uint64
	owner        string
}

// after returns what is set once the calls in t have followed those that set before.
func (f finder) after(before, t *ir.Term, owner string) *ir.Term {
	key := query{before.Hash(), t.Hash(), owner}
	if f.done[key] == nil {
		f.done[key] = f.search(before, t, owner)
	}
	return f.done[key]
}

func (f finder) search(before, t *ir.Term, owner string) *ir.Term {
	switch b := t.Bare(); b.Kind {
	case ir.KindZero, ir.KindConst:
		return before
	case ir.KindCall:
		return f.call(before, b, owner)
	case ir.KindChoice:
		return Either(b.Cond(), f.after(before, b.Then(), owner), f.after(before, b.Else(), owner))
	case ir.KindRecord:
		return f.after(before, b.Base(), owner)
	case ir.KindSpread:
		return f.after(before, b.Inner(), "")
	case ir.KindList:
		for _, item := range b.Args {
			before = f.after(before, item, option)
		}
		return before
	case ir.KindDerived, ir.KindUnknown:
		// An option that is not catalogued replaces no other, but may be a scope itself.
		if owner == option && fromLibrary(b) && (before.Kind != ir.KindZero || !b.Has(ir.HasTenant|ir.HasContext)) {
			return before
		}
	}
	switch unknown := t.Untyped(); {
	case owner == maker:
		return before
	case before.Kind == ir.KindZero:
		return ir.Opaque(unknown)
	case f.repeat == All:
		return both(before, ir.Opaque(unknown))
	default:
		return ir.Replaceable(unknown, before)
	}
}

// fromLibrary reports whether a derived or unknown value is the result of a call
// outside the catalogue. One of constants is unknown and named after its symbol.
func fromLibrary(t *ir.Term) bool {
	if t.Kind == ir.KindUnknown {
		return strings.Contains(t.Text, "#")
	}
	return t.Num&(ir.Unseen|ir.Collapsed) == 0
}

func (f finder) call(before, call *ir.Term, owner string) *ir.Term {
	value := f.pick(call)
	if value != nil && f.repeat != All {
		return value
	}
	switch owner {
	case option:
	case "", Owner(call):
		before = f.after(before, call.Receiver(), Owner(call))
	default:
		// A method of another type than the builder's made the builder.
		before = f.after(before, call.Receiver(), maker)
	}
	if value == nil {
		return before
	}
	return both(before, value)
}

func both(a, b *ir.Term) *ir.Term {
	if a.Kind == ir.KindZero {
		return b
	}
	return ir.And(a, b)
}

// Either is [ir.Choice] without its factoring, which would move the choice
// into the two values.
func Either(cond, a, b *ir.Term) *ir.Term {
	if a.Is(b) {
		return a
	}
	return ir.New(ir.KindChoice, 0, "", cond, a, b)
}

// MapValues replaces each value in a tree that [Slot.Trace] or [Find] returned.
func MapValues(tree *ir.Term, f func(*ir.Term) *ir.Term) *ir.Term {
	return ir.Rewrite(tree, func(t *ir.Term, visit ir.Rewriter) *ir.Term {
		switch u := t.Untyped(); {
		case u.Kind == ir.KindChoice:
			return Either(u.Cond(), visit(retyped(t, u.Then())), visit(retyped(t, u.Else())))
		case t.Kind == ir.KindAnd && len(t.Args) > 0:
			parts := make([]*ir.Term, len(t.Args))
			for i, part := range t.Args {
				parts[i] = visit(part)
			}
			return ir.And(parts...)
		case t.Kind == ir.KindOpaque && len(t.Args) == 2:
			return ir.Replaceable(t.Value(), visit(t.Predicate()))
		case t.Kind != ir.KindOpaque && !t.Is(ir.Nothing):
			return f(t)
		}
		return t
	})
}

// retyped gives value the interface type of like, if that has one.
func retyped(like, value *ir.Term) *ir.Term {
	if like.Kind != ir.KindTyped || value.Kind == ir.KindTyped {
		return value
	}
	return ir.Typed(like.Num, like.Text, like.Shape(), value)
}

// orElse puts fallback where a tree has no value.
func orElse(tree, fallback *ir.Term) *ir.Term {
	if fallback.Kind == ir.KindZero {
		return tree
	}
	if tree.Kind == ir.KindOpaque && len(tree.Args) == 1 && fallback.Kind != ir.KindOpaque {
		return ir.Replaceable(tree.Value(), fallback)
	}
	return MapValues(tree, func(t *ir.Term) *ir.Term {
		if t.Untyped().Kind == ir.KindZero {
			return fallback
		}
		return t
	})
}

// Settle turns a tree that [Slot.Trace] or [Find] returned into a plain value.
func Settle(tree *ir.Term) *ir.Term {
	return ir.Rewrite(tree, func(t *ir.Term, settle ir.Rewriter) *ir.Term {
		switch t.Kind {
		case ir.KindChoice:
			return ir.Choice(t.Cond(), settle(t.Then()), settle(t.Else()))
		case ir.KindAnd, ir.KindOr:
			items := make([]*ir.Term, len(t.Args))
			for i, item := range t.Args {
				items[i] = settle(item)
			}
			return ir.List(items...)
		case ir.KindOpaque:
			return settle(cmp.Or(t.Predicate(), t.Value()))
		}
		return t
	})
}
