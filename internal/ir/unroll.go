package ir

import "slices"

// The largest item that is repeated, and the most times.
const (
	maxRepeated = 200
	maxRepeats  = 8
)

// unrolled rewrites a list or a map that a loop has made from a list of structs, if the substitution shows these one by one.
// Otherwise the name in one of them could not be told from the value in the next. It returns nil for any other term.
func (s *Substitution) unrolled(t *Term) *Term {
	if t.Kind != KindList || !t.Has(HasElem) || s.Traits&HasParam == 0 || t.Has(HasResult) || t.size > maxRepeated {
		return nil
	}
	if t.IsPair() {
		return s.repeated(t, func(m, entry *Term) *Term { return Overlay(Replaces, m, entry) })
	}
	var items []*Term
	for i, item := range t.Args {
		if list := s.repeated(item, func(list, item *Term) *Term { return List(Spread(list), item) }); list != nil {
			if items == nil {
				items = slices.Clone(s.All(t.Args))
			}
			items[i] = Spread(list)
		}
	}
	if items == nil {
		return nil
	}
	return List(items...)
}

// repeated gathers what a round of a loop adds for each of the structs that it goes through, or returns nil if they are not known.
func (s *Substitution) repeated(added *Term, gather func(all, one *Term) *Term) *Term {
	element := elementOfRound(added)
	if element == nil || s.Leaf(element) != nil {
		return nil
	}
	over := s.Apply(element.Inner()).Bare()
	if over.Kind != KindList || over.IsPair() || len(over.Args) < 2 || len(over.Args) > maxRepeats || !slices.ContainsFunc(over.Args, isStruct) {
		return nil
	}
	var through func(all, list *Term) *Term
	through = func(all, list *Term) *Term {
		for _, item := range list.Items() {
			if item.Kind != KindSpread {
				all = gather(all, s.with(element, item).Apply(added))
			} else if more := item.Inner().Bare(); more.Kind == KindChoice && more.size < maxRepeated {
				all = Choice(more.Cond(), through(all, more.Then()), through(all, more.Else()))
			} else {
				all = gather(all, s.with(element, Elem(item.Inner())).Apply(added))
			}
		}
		return all
	}
	return through(Zero, over)
}

func isStruct(t *Term) bool {
	return (t.Bare().Kind == KindRecord || t.Bare().Kind == KindClosure) && !t.Has(HasElem)
}

// elementOfRound returns the element whose fields a term is made of, leaving out the lists in it, which other loops have made.
func elementOfRound(added *Term) (element *Term) {
	added.Walk(HasElem, func(t *Term) bool {
		if (t.Kind == KindField && t.Text != RangeKey || t.Kind == KindTyped) && t.Inner().Bare().IsPicked(Each) && t.Has(HasParam) {
			element = t.Inner().Bare()
		}
		return element == nil && (t.Kind != KindList || t == added && t.IsPair())
	})
	return element
}

// with returns the substitution that also replaces one term.
func (s *Substitution) with(old, replacement *Term) *Substitution {
	return &Substitution{Traits: s.Traits, Result: s.Result, depth: s.depth, Leaf: func(t *Term) *Term {
		if t.Is(old) {
			return replacement
		}
		return s.Leaf(t)
	}}
}
