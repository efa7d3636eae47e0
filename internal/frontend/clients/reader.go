package clients

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// A reader lowers one call.
type reader struct {
	*Lowerer
	entry *catalog.Entry
	call  *ir.Term

	steps  int // values read so far
	splits int // records that are being taken apart
}

// A readFunc returns the predicate of a value.
type readFunc func(*ir.Term) *ir.Term

const (
	// maxSteps bounds the work on one call. What is left then is opaque.
	maxSteps = 50_000
	// maxSplits bounds the conditions that one record is split on.
	maxSplits = 4
)

// cases reads each alternative of a value.
func (r *reader) cases(t *ir.Term, read readFunc) *ir.Term {
	return catalog.MapValues(t, func(t *ir.Term) *ir.Term {
		if r.steps++; r.steps > maxSteps {
			return ir.Opaque(t)
		}
		if b := t.Bare(); b.Kind == ir.KindChoice {
			return r.cases(b, read)
		}
		cond := sharedCondition(t)
		if cond == nil || r.splits == maxSplits {
			return read(t)
		}
		r.splits++
		defer func() { r.splits-- }()
		return catalog.Either(cond, r.cases(assume(t, cond, (*ir.Term).Then), read), r.cases(assume(t, cond, (*ir.Term).Else), read))
	})
}

// optional reads a value that restricts nothing when it is not set.
func (r *reader) optional(t *ir.Term, read readFunc) *ir.Term {
	return catalog.MapValues(t, func(t *ir.Term) *ir.Term {
		if t.Untyped().Kind == ir.KindZero {
			return ir.Anything
		}
		return read(t)
	})
}

// all is the conjunction of a list's elements. A lone object counts as a list.
func (r *reader) all(list *ir.Term, read readFunc) *ir.Term {
	return r.cases(list, func(list *ir.Term) *ir.Term {
		var preds []*ir.Term
		for _, item := range list.Items() {
			if item.Kind == ir.KindSpread && item.Inner().Bare().Kind == ir.KindChoice {
				preds = append(preds, r.all(item.Inner(), read))
			} else {
				preds = append(preds, readItem(item, read))
			}
		}
		return and(preds...)
	})
}

// every is the disjunction of a list's elements: what a call does to each.
func (r *reader) every(list *ir.Term, read readFunc) *ir.Term { return r.anyOf(list, read, ir.Nothing) }

// anyOf is the disjunction of a list's elements, or empty if it has none.
func (r *reader) anyOf(list *ir.Term, read readFunc, empty *ir.Term) *ir.Term {
	return r.cases(list, func(list *ir.Term) *ir.Term {
		items := list.Items()
		optional := func(item *ir.Term) bool {
			return item.Kind == ir.KindSpread && item.Inner().Bare().Kind == ir.KindChoice
		}
		if len(items) == 0 {
			return empty
		}
		if optional(items[0]) && !empty.Is(ir.Nothing) {
			choice, rest := items[0].Inner().Bare(), ir.List(items[1:]...)
			return catalog.Either(choice.Cond(),
				r.anyOf(ir.Append(choice.Then(), rest), read, empty), r.anyOf(ir.Append(choice.Else(), rest), read, empty))
		}
		preds := make([]*ir.Term, len(items))
		for i, item := range items {
			if optional(item) {
				preds[i] = r.every(item.Inner(), read)
			} else {
				preds[i] = readItem(item, read)
			}
		}
		return ir.Or(preds...)
	})
}

func readItem(item *ir.Term, read readFunc) *ir.Term {
	if item.Kind != ir.KindSpread {
		return read(item)
	}
	if inner := item.Inner(); !isKnown(inner) {
		return ir.Opaque(inner)
	}
	return read(item.Inner())
}

// isKnown reports whether something of a value's structure is in sight.
func isKnown(t *ir.Term) bool {
	switch t = t.Bare(); t.Kind {
	case ir.KindZero, ir.KindRecord, ir.KindOverlay, ir.KindList, ir.KindCall:
		return true
	}
	return isText(t)
}

func isText(t *ir.Term) bool {
	kind := t.Bare().Kind
	return kind == ir.KindConst || kind == ir.KindConcat || kind == ir.KindJoin
}

// and is ir.And without the parts that are not there.
func and(preds ...*ir.Term) *ir.Term {
	return ir.And(slices.DeleteFunc(slices.Clone(preds), ir.Anything.Is)...)
}

// not is the negation of a predicate, where Nothing stands for an empty list.
func not(pred *ir.Term) *ir.Term {
	if pred.Is(ir.Nothing) || pred.Is(ir.Anything) {
		return ir.Anything
	}
	return ir.Not(pred)
}

// built reads a catalogued constructor or builder step by its entry.
func (r *reader) built(call *ir.Term, read readFunc) *ir.Term {
	call = call.Bare()
	entry := r.cat.Lookup(call.Text)
	if entry == nil {
		return ir.Opaque(call)
	}
	pred, value := ir.Anything, entry.Value.Of(call)
	switch {
	case entry.Format == catalog.EqualTo && len(entry.Key) == 0:
		pred = id(value)
	case entry.Format == catalog.EqualTo:
		pred = r.equals(entry.Key[0].Of(call), value)
	case entry.Format == catalog.AllOf:
		pred = r.all(value, read)
	case entry.Format == catalog.AnyOf:
		pred = r.every(value, read)
	}
	return and(r.optional(call.Receiver(), read), pred)
}

// set returns the tree of what the latest of the named calls on a builder set.
func set(builder *ir.Term, names string, argument int) *ir.Term {
	return catalog.Find(builder, catalog.Last, func(call *ir.Term) *ir.Term {
		if !catalog.Named(call, names) {
			return nil
		}
		return arg(call, argument)
	})
}

// arg returns the i-th argument of a call that may be marked or in an interface.
func arg(call *ir.Term, i int) *ir.Term { return call.Bare().Argument(i) }
