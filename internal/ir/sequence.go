package ir

import (
	"strconv"
	"strings"
)

// Long sequences nest instead of being copied, so that appending is cheap.
const maxFlat = 32

// List returns a slice of the items. Spread items are inlined where known.
func List(items ...*Term) *Term {
	flat := make([]*Term, 0, len(items))
	for _, item := range items {
		if item.Kind == KindSpread {
			inner := item.Args[0].Untyped()
			if inner.Kind == KindZero {
				continue
			}
			if inner.Kind == KindList && !inner.IsPair() && (len(inner.Args) < maxFlat || len(items) == 1) {
				flat = append(flat, inner.Args...)
				continue
			}
		}
		if item.IsEachItem() {
			flat = append(flat, List(item.Args[1], item.Args[2]).Items()...)
			continue
		}
		flat = append(flat, item)
	}
	switch {
	case len(flat) == 0:
		return Zero
	case len(flat) == 1 && flat[0].Kind == KindSpread:
		return flat[0].Args[0]
	}
	return New(KindList, 0, "", flat...)
}

// Spread returns the item that stands for all items of a list.
func Spread(list *Term) *Term { return New(KindSpread, 0, "", list) }

// Append returns the items of one list followed by those of another.
func Append(list, more *Term) *Term { return List(Spread(list), Spread(more)) }

// Items returns the items of a list. A part that is not known item by item,
// such as a parameter or a choice, is returned as an item of KindSpread.
func (t *Term) Items() []*Term { return t.appendItems(nil) }

func (t *Term) appendItems(items []*Term) []*Term {
	switch b := t.Bare(); {
	case b.Kind == KindZero:
	case b.Kind == KindList && !b.IsPair():
		for _, item := range b.Args {
			if item.Kind == KindSpread {
				items = item.Args[0].appendItems(items)
			} else {
				items = append(items, item)
			}
		}
	default:
		items = append(items, Spread(t.Untyped()))
	}
	return items
}

// A Pick tells the elements of a list apart, so that evidence about one of them
// is not taken for evidence about the others.
type Pick uint32

// Each picks every element in turn.
const Each Pick = 0

// Initial picks the element at index 0.
const Initial Pick = 1

// someMember picks the element of a set that a look-up has found.
const someMember Pick = 1 << 15

// NewPick returns the pick that a serial number stands for, which is neither Each nor someMember.
func NewPick(serial uint32) Pick { return Pick(serial) | 1<<16 }

// Elem returns any one element of a slice, map or channel.
func Elem(t *Term) *Term { return Picked(t, Each) }

// Picked returns one particular element of a slice, map or channel.
func Picked(t *Term, pick Pick) *Term {
	switch t.Kind {
	case KindZero:
		return t
	case KindTyped:
		return Picked(t.Inner(), pick)
	case KindMarked:
		return Marked(Mark(t.Num)&^(Several|LongLived|Recollects|Tabular|PerTenant|Transcript), t.Text, Picked(t.Inner(), pick))
	case KindList:
		if t.IsPair() {
			return Repick(t.PairValue(), Each, pick)
		}
		if t.span < maxDistributed {
			return Repick(anyOf(t.Args), Each, pick)
		}
	case KindRecord:
		if t.Base().Kind == KindZero {
			return anyOf(t.Args[1:])
		}
	case KindChoice:
		if t.isSeparable() {
			return either(t.Cond(), Picked(t.Then(), pick), Picked(t.Else(), pick))
		}
	}
	return New(KindElem, uint32(pick), "", t)
}

// IsPicked reports whether a value is the element of a pick.
func (t *Term) IsPicked(pick Pick) bool {
	return t.Kind == KindElem && t.Under() == nil && Pick(t.Num) == pick
}

// Repick returns the term with the elements of one pick given another.
func Repick(t *Term, from, to Pick) *Term {
	if from == to {
		return t
	}
	s := &Substitution{Traits: HasElem}
	s.Leaf = func(t *Term) *Term {
		if t.IsPicked(from) {
			return New(KindElem, uint32(to), "", s.Apply(t.Inner()))
		}
		if t.Kind == KindField && t.Text == RangeKey {
			return New(KindField, 0, RangeKey, s.Apply(t.Inner()))
		}
		return nil
	}
	return s.Apply(t)
}

// either is a choice between elements, where an empty side contributes none.
func either(cond, a, b *Term) *Term {
	switch {
	case a.Kind == KindZero:
		return b
	case b.Kind == KindZero:
		return a
	}
	return Choice(cond, a, b)
}

func anyOf(items []*Term) *Term {
	result := Zero
	for i, item := range items {
		switch item.Kind {
		case KindSpread:
			item = Elem(item.Args[0])
		case KindEntry:
			item = item.Args[0]
		}
		result = either(New(KindUnknown, uint32(i), itemCondition), result, item)
	}
	return result
}

const itemCondition = "item"

// IsEachItem reports whether a choice is between the items of a list. A loop
// takes each in turn, so what it accumulates has them all.
func (t *Term) IsEachItem() bool {
	return t.Kind == KindChoice && t.Args[0].Kind == KindUnknown && t.Args[0].Text == itemCondition
}

// IsAboutSomeItem reports whether a condition depends on which item of a list is meant.
func (t *Term) IsAboutSomeItem() bool {
	return t.Find(HasChoice, (*Term).IsEachItem) != nil
}

// At returns the i-th element of a slice.
func At(t *Term, i int) *Term {
	if items := t.Items(); i < len(items) {
		known := true
		for _, item := range items[:i+1] {
			known = known && item.Kind != KindSpread
		}
		if known {
			return Repick(items[i], Each, Pick(i+1))
		}
	}
	element := Picked(t, Pick(i+1))
	if mark := t.Mark(); i == 0 && mark&Several != 0 && mark.Boundary() != 0 {
		return Marked(First, "", element)
	}
	return element
}

// Concat returns the string made of the parts.
func Concat(parts ...*Term) *Term {
	flat := make([]*Term, 0, len(parts))
	for _, part := range parts {
		part = part.Untyped()
		switch {
		case part.Kind == KindZero:
		case part.IsEachItem():
			flat = append(flat, Derived(0, part))
		case part.Kind == KindConcat && len(part.Args) < maxFlat:
			flat = append(flat, part.Args...)
		default:
			flat = append(flat, part)
		}
	}
	switch len(flat) {
	case 0:
		return Zero
	case 1:
		return flat[0]
	}
	return New(KindConcat, 0, "", flat...)
}

// Parts returns the parts of a string in order. Adjacent constants are not merged.
func (t *Term) Parts() []*Term { return t.appendParts(nil) }

func (t *Term) appendParts(parts []*Term) []*Term {
	switch t = t.Untyped(); t.Kind {
	case KindZero:
	case KindConcat:
		for _, part := range t.Args {
			parts = part.appendParts(parts)
		}
	default:
		parts = append(parts, t)
	}
	return parts
}

// Join returns the items of a list with a separator between them.
func Join(list, separator *Term) *Term {
	var parts []*Term
	items := list.Items()
	for i, item := range items {
		// One item may stand for all that a loop added, so a separator that can widen a filter is kept.
		if item.Kind == KindSpread || len(items) == 1 && widens(separator.Text) {
			return New(KindJoin, 0, "", list, separator)
		}
		if i > 0 {
			parts = append(parts, separator)
		}
		parts = append(parts, item)
	}
	return Concat(parts...)
}

func widens(separator string) bool {
	separator = strings.ToUpper(separator)
	return strings.Contains(separator, "OR") || strings.Contains(separator, "UNION") || strings.Contains(separator, "||")
}

// Len returns the length of a list or string.
func Len(t *Term) *Term {
	if t.Kind == KindZero {
		return t
	}
	if t.Kind == KindList && !t.IsPair() {
		for _, item := range t.Args {
			if item.Kind == KindSpread {
				return New(KindLen, 0, "", t)
			}
		}
		return Number(len(t.Args))
	}
	return New(KindLen, 0, "", t)
}

// Int returns the value of an integer constant.
func (t *Term) Int() (int, bool) {
	if t = t.Bare(); t.Kind != KindConst || t.Num == 0 {
		return 0, t.Kind == KindZero
	}
	n, err := strconv.Atoi(t.Text)
	return n, err == nil
}

// PrintedZero is the number 0 in a text, where Zero would be no text at all.
var PrintedZero = New(KindConst, 1, "0")

// Sum returns a + b.
func Sum(a, b *Term) *Term {
	x, xKnown := a.Int()
	y, yKnown := b.Int()
	switch {
	case a.IsZero() && b.Is(PrintedZero):
		return b
	case xKnown && yKnown:
		return Number(x + y)
	}
	return New(KindSum, 0, "", a, b)
}
