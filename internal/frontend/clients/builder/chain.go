// Package builder holds what the adapters of query builders share: reading a
// chain of calls along all of its paths, and writing the SQL that it stands for.
package builder

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// Symbol splits the symbol of a call. The receiver is empty for a function.
func Symbol(call *ir.Term) (pkg, receiver, name string) {
	pkg, name, _ = strings.Cut(call.Text, "#")
	if receiver, method, ok := strings.Cut(name, "."); ok {
		return pkg, receiver, method
	}
	return pkg, "", name
}

// TypeIn returns the name of a value's type if its package path contains part.
func TypeIn(value *ir.Term, part string) string {
	name := value.TypeName()
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 && strings.Contains(name[:dot], part) {
		return name[dot+1:]
	}
	return ""
}

// Head returns the last call of a chain, or the choice or root that stands in
// its place. It looks through assigned fields and embedded structs.
func Head(chain *ir.Term) *ir.Term {
	switch t := chain.Bare(); t.Kind {
	case ir.KindCall:
		return t
	case ir.KindChoice:
		// A nil builder comes with an error, and is never used.
		if t.Then().IsZero() {
			return Head(t.Else())
		} else if t.Else().IsZero() {
			return Head(t.Then())
		}
		return t
	case ir.KindRecord, ir.KindOverlay:
		if !t.Base().IsZero() {
			return Head(t.Base())
		}
	case ir.KindField:
		if base := Head(t.Inner()); base.Kind == ir.KindCall {
			return base
		}
	}
	return chain.Untyped()
}

// A Fold computes a state from a chain of calls, first call first. Paths are
// joined and shared parts are read once, so n optional calls cost n steps.
type Fold[S any] struct {
	Root  func(root *ir.Term) S
	Step  func(before S, call *ir.Term) S
	Merge func(cond *ir.Term, a, b S) S

	done map[uint64]S
}

// Of returns the state at the end of a chain.
func (f *Fold[S]) Of(chain *ir.Term) S {
	head := Head(chain)
	state, ok := f.done[head.Hash()]
	if ok {
		return state
	}
	switch head.Kind {
	case ir.KindCall:
		state = f.Step(f.Of(head.Receiver()), head)
	case ir.KindChoice:
		state = f.Merge(head.Cond(), f.Of(head.Then()), f.Of(head.Else()))
	default:
		state = f.Root(head)
	}
	if f.done == nil {
		f.done = map[uint64]S{}
	}
	f.done[head.Hash()] = state
	return state
}

// Unfollowed is the name of the step that [Through] makes of a function whose
// body is out of sight. That function is its argument.
const Unfollowed = "unfollowed"

// Through returns a chain after each function of a list has extended it.
func Through(functions, chain *ir.Term) *ir.Term {
	return Over(functions, chain, catalog.Either, func(chain, fn *ir.Term) *ir.Term {
		if fn.IsZero() {
			return chain
		}
		if fn.Kind != ir.KindSpread && fn.Has(ir.HasClosure) {
			if result := ir.Applied(fn, 0, chain); extends(result, chain) {
				return result
			}
		}
		return ir.Call("#"+Unfollowed, chain, fn)
	})
}

// extends reports whether every path of a chain starts with another chain.
func extends(chain, start *ir.Term) bool {
	start, seen := Head(start), map[uint64]bool{}
	var reaches func(*ir.Term) bool
	reaches = func(t *ir.Term) bool {
		if t = Head(t); t.Is(start) || seen[t.Hash()] {
			return true
		}
		seen[t.Hash()] = true
		return t.Kind == ir.KindCall && reaches(t.Receiver()) ||
			t.Kind == ir.KindChoice && reaches(t.Then()) && reaches(t.Else())
	}
	return reaches(chain)
}

// maxBranches bounds the choices that are followed in one list or text.
const maxBranches = 4096

// Over folds the items of a list into a state. step is given the parts that are
// not known item by item as items of KindSpread.
func Over[S any](list *ir.Term, state S, merge func(cond *ir.Term, a, b S) S, step func(S, *ir.Term) S) S {
	branches := 0
	var over func(*ir.Term, S) S
	over = func(list *ir.Term, state S) S {
		for _, item := range list.Items() {
			if item.Kind == ir.KindSpread && branches < maxBranches {
				if c := item.Inner().Bare(); c.Kind == ir.KindChoice {
					branches++
					state = merge(c.Cond(), over(c.Then(), state), over(c.Else(), state))
					continue
				}
			}
			state = step(state, item)
		}
		return state
	}
	return over(list, state)
}

// Each lowers the items of a list, as [Over] gives them, and joins the results.
// An optional part of the list gives a choice.
func Each(list *ir.Term, join func(...*ir.Term) *ir.Term, lower func(item *ir.Term) *ir.Term) *ir.Term {
	merge := func(cond *ir.Term, a, b []*ir.Term) []*ir.Term { return MergeParts(cond, a, b, join) }
	return join(Over(list, nil, merge, func(parts []*ir.Term, item *ir.Term) []*ir.Term {
		return append(slices.Clip(parts), lower(item))
	})...)
}

// MergeParts returns what two sequences start with, then a choice between their ends.
func MergeParts(cond *ir.Term, a, b []*ir.Term, join func(...*ir.Term) *ir.Term) []*ir.Term {
	n := 0
	for n < len(a) && n < len(b) && a[n].Is(b[n]) {
		n++
	}
	if n == len(a) && n == len(b) {
		return a
	}
	return append(a[:n:n], catalog.Either(cond, join(a[n:]...), join(b[n:]...)))
}

// Union returns the items that either of two lists has.
func Union(a, b *ir.Term) *ir.Term {
	items := a.Items()
	for _, item := range b.Items() {
		if !slices.ContainsFunc(items, item.Is) {
			items = append(items, item)
		}
	}
	return ir.List(items...)
}

// Cases lowers each value that a choice can be, in its interface type.
func Cases(value *ir.Term, lower func(*ir.Term) *ir.Term) *ir.Term {
	return catalog.MapValues(value, lower)
}

// IfSet lowers the value of a map's entry on the paths that set it, and gives
// absent on the others.
func IfSet(value, absent *ir.Term, lower func(*ir.Term) *ir.Term) *ir.Term {
	if value.Kind != ir.KindChoice {
		return lower(value)
	}
	done := map[uint64]*ir.Term{ir.Zero.Hash(): absent}
	var visit func(*ir.Term) *ir.Term
	visit = func(t *ir.Term) *ir.Term {
		if done[t.Hash()] == nil {
			if t.Kind == ir.KindChoice {
				done[t.Hash()] = catalog.Either(t.Cond(), visit(t.Then()), visit(t.Else()))
			} else {
				done[t.Hash()] = lower(t)
			}
		}
		return done[t.Hash()]
	}
	return visit(value)
}

// Entries splits a map into the entries that were set under constant keys, and
// the unknown maps and pairs that it was made from or that were copied over it.
func Entries(m *ir.Term) (entries, under, over []*ir.Term) {
	switch t := m.Bare(); t.Kind {
	case ir.KindZero:
	case ir.KindRecord:
		entries, under, over = Entries(t.Base())
		own, _ := t.Entries()
		for _, entry := range own {
			entries = slices.DeleteFunc(entries, func(e *ir.Term) bool { return e.Text == entry.Text })
		}
		if len(over) > 0 && len(entries) == 0 {
			under, over = append(under, over...), nil
		}
		entries = append(entries, own...)
	case ir.KindOverlay:
		entries, under, over = Entries(t.Base())
		switch source := t.Source(); {
		case source.IsPair() && source.PairKey().Has(ir.HasInput):
			over = append(over, source.PairKey()) // the client picks the entry that is set
		case source.IsPair(), t.Num == ir.Fills:
			under = append(under, source)
		default:
			over = append(over, source)
		}
	default:
		under = []*ir.Term{m.Untyped()}
	}
	return entries, under, over
}
