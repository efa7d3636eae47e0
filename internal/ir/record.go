package ir

import (
	"slices"
	"strings"
)

// Flags in the Num of an overlay.
const (
	// Replaces means that the source's entries win, as after decoding or copying.
	Replaces uint32 = iota
	// Fills means that unseen code may have set what was still unset.
	Fills
)

const maxPath = 6

// Field selects a struct's field, a map's constant key or a context's key.
func Field(t *Term, name string) *Term {
	switch t.Kind {
	case KindZero, KindLost:
		return t
	case KindTyped:
		return Field(t.Args[0], name)
	case KindMarked:
		if kind := t.Inner().Kind; name == "Valid" && t.Mark().Boundary() != 0 && t.Mark()&Holder == 0 && kind != KindRecord && kind != KindChoice {
			return Not(IsEmpty(t)) // a tenant that may be NULL
		}
		mark := Mark(t.Num) &^ (LongLived | Recollects | Tabular | PerTenant | Transcript | RowOwn | Addressed)
		if mark&(Holder|Several) != 0 {
			mark &= Unchecked | First
		}
		return Marked(mark, t.Text, Field(t.Args[0], name))
	case KindRecord:
		if i, ok := findEntry(t.Args[1:], name); ok {
			return t.Args[1+i].Args[0]
		}
		return Field(t.Args[0], name)
	case KindChoice:
		if t.isSeparable() {
			return Choice(t.Args[0], Field(t.Args[1], name), Field(t.Args[2], name))
		}
	case KindOverlay:
		return overlaidField(t, name)
	}
	depth := 0
	for s := t; s.Kind == KindField; s = s.Args[0] {
		depth++
	}
	if depth >= maxPath {
		t = t.Args[0]
	}
	return New(KindField, 0, name, t)
}

// maxDistributed bounds the choices that a selection is pushed into.
const maxDistributed = 4000

// isSeparable reports whether a choice can be taken apart: it is small, or between few values, however large those are.
func (t *Term) isSeparable() bool {
	const few = 16
	sides := 0
	var count func(t *Term) bool
	count = func(t *Term) bool {
		if t = t.Bare(); t.Kind == KindChoice {
			return count(t.Then()) && count(t.Else())
		}
		sides++
		return sides <= few
	}
	return t.span < maxDistributed || count(t)
}

// Present is the condition that what was decoded over a struct had one of its fields.
var Present = Unknown("present")

func overlaidField(t *Term, name string) *Term {
	old, over := Field(t.Args[0], name), Field(t.Args[1], name)
	switch {
	case old.Kind == KindZero:
		return over
	case t.Num == Fills || over.Kind == KindZero:
		return old
	}
	return Choice(Present, over, old)
}

func findEntry(entries []*Term, name string) (int, bool) {
	return slices.BinarySearchFunc(entries, name, func(e *Term, name string) int { return strings.Compare(e.Text, name) })
}

// Entry returns a field or constant key with its value.
func Entry(name string, value *Term) *Term { return New(KindEntry, 0, name, value) }

// With returns the struct, map or context t with one entry set.
func With(t *Term, name string, value *Term) *Term {
	entry := Entry(name, value)
	if t.Kind != KindRecord {
		return New(KindRecord, 0, "", t, entry)
	}
	args := slices.Clone(t.Args)
	if i, ok := findEntry(args[1:], name); ok {
		args[1+i] = entry
	} else {
		args = slices.Insert(args, 1+i, entry)
	}
	return New(KindRecord, 0, "", args...)
}

// WithPath is With for a field within fields.
func WithPath(t *Term, path []string, value *Term) *Term {
	if len(path) > 1 {
		value = WithPath(Field(t, path[0]), path[1:], value)
	}
	return With(t, path[0], value)
}

// Record returns base with the entries, which are sorted by name, set.
func Record(base *Term, entries []*Term) *Term {
	if len(entries) == 0 {
		return base
	}
	if base.Kind != KindRecord {
		return New(KindRecord, 0, "", append([]*Term{base}, entries...)...)
	}
	for _, entry := range entries {
		base = With(base, entry.Text, entry.Args[0])
	}
	return base
}

// EmptyMap is a map that was made and has no entries. Unlike Zero it is not nil.
var EmptyMap = New(KindRecord, 0, "", Zero)

// Entries splits a struct or map into its known entries and the rest, which is
// Zero if there is nothing else. Each entry has a Text and one argument.
func (t *Term) Entries() (entries []*Term, rest *Term) {
	if t = t.Bare(); t.Kind == KindRecord {
		return t.Args[1:], t.Args[0]
	}
	return nil, t
}

// Overlay returns base after source was written over it in the given way.
func Overlay(how uint32, base, source *Term) *Term {
	if base.Kind == KindZero || base.Is(EmptyMap) && how == Replaces && source.Kind != KindZero {
		return source
	}
	if how == Fills {
		switch {
		case base.Kind == KindRecord && base.Args[0].Kind == KindZero:
			return Record(source, base.Args[1:])
		case base.Bare().Kind == KindParam:
			return New(KindOverlay, how, "", base, source)
		}
		return base
	}
	entries, rest := source.Entries()
	if rest.Kind != KindZero {
		base = New(KindOverlay, how, "", base, rest)
	}
	return Record(base, entries)
}

// Pair returns a map with one entry whose key is not constant: a list of the
// key and the value.
func Pair(key, value *Term) *Term {
	if name, ok := key.Literal(); ok {
		return With(Zero, name, value)
	}
	if k, v := key.Bare(), value.Bare(); k.Kind == KindField && k.Text == RangeKey && k.Inner().Kind == KindElem && Picked(k.Inner().Inner(), Pick(k.Inner().Num)).Bare().Is(v) {
		// Each key of a map with its own value is that map.
		return k.Args[0].Args[0]
	}
	return New(KindList, pairFlag, "", key, value)
}

const pairFlag = 1

// IsPair reports whether the term is a map entry made by Pair, whose Args are
// the key and the value.
func (t *Term) IsPair() bool { return t.Kind == KindList && t.Num == pairFlag }

// RangeKey is the field of an element that stands for the key it is under.
const RangeKey = "#key"

// Lookup returns the element of a map under a key.
func Lookup(t, key *Term) *Term {
	if name, ok := key.Literal(); ok {
		return Field(t, name)
	}
	switch b := t.Bare(); {
	case b.Kind == KindOverlay && b.Args[1].IsPair():
		if b.Args[1].Args[0].Is(key) {
			return b.Args[1].Args[1]
		}
		return Lookup(b.Args[0], key)
	case b.IsPair() && b.PairValue().Is(True):
		return Same(key, Repick(b.PairKey(), Each, someMember)) // membership of a set
	case b.IsPair():
		return b.Args[1]
	case b.Kind == KindZero, b.Kind == KindRecord && b.Args[0].Kind == KindZero:
		return Elem(b)
	}
	return New(KindElem, 0, "", t, key)
}

// RowUnder is Lookup for a map of rows by one of their columns. It also returns
// what holds if the map has the key. Both are nil for any other map.
func RowUnder(m, key *Term) (row, found *Term) {
	m = m.Bare()
	if !m.IsPair() || m.PairValue().Is(True) || !m.PairKey().Has(HasResult) || !m.PairKey().Has(HasElem) || key.IsConstant() || key.size > maxLiteral {
		return nil, nil
	}
	pick := NewPick(uint32(key.hash))
	found = Implied(Same(key, Repick(m.PairKey(), Each, pick)), true)
	return Guarded(Repick(m.PairValue(), Each, pick), found), found
}

// A ShapeField is a field of a struct type. Those of embedded structs count as
// the struct's own.
type ShapeField struct {
	Path []string // from the struct to the field, through embedded ones
	Tag  string
}

// Of selects the field from a value of the struct type.
func (f ShapeField) Of(t *Term) *Term {
	for _, name := range f.Path {
		t = Field(t, name)
	}
	return t
}

// Name returns the field's own name.
func (f ShapeField) Name() string { return f.Path[len(f.Path)-1] }

// Shape returns the term that describes a struct type's fields. Each field's
// mark is applied by [Term.Fields].
func Shape(fields []ShapeField, marks []Mark) *Term {
	args := make([]*Term, len(fields))
	for i, f := range fields {
		args[i] = New(KindEntry, uint32(marks[i]), strings.Join(f.Path, "."), Const(f.Tag))
	}
	return New(KindShape, 0, "", args...)
}

// Flags in the Num of a typed value.
const (
	// Many means that the value is a slice, array or map of the named type.
	Many uint32 = 1 << iota
	// Textual means that the value is a string or bytes, and so may hold any character.
	Textual
	// Generic means that the type is a type parameter, which a caller knows more of.
	Generic
)

// Typed returns a value as it is in an interface. name is "path.Name" of its
// type, through pointers and unnamed slices, or the name of a basic type.
func Typed(flags uint32, name string, shape, t *Term) *Term {
	return New(KindTyped, flags, name, t.Untyped(), shape)
}

// TypeName returns the type of a value in an interface, or "".
func (t *Term) TypeName() string {
	if t.Kind != KindTyped {
		return ""
	}
	return t.Text
}

// Fields yields the fields of a struct in an interface, each with its value.
// For a slice of structs the values are those of any one element.
func (t *Term) Fields(yield func(ShapeField, *Term) bool) {
	if t.Kind != KindTyped {
		return
	}
	value := t.Args[0]
	if t.Num&Many != 0 {
		value = Elem(value)
	}
	for _, entry := range t.Args[1].Args {
		field := ShapeField{Path: strings.Split(entry.Text, "."), Tag: entry.Args[0].Text}
		if !yield(field, Marked(Mark(entry.Num), field.Name(), field.Of(value))) {
			return
		}
	}
}

// Key returns any one key of a map.
func Key(t *Term) *Term { return PickedKey(t, Each) }

// PickedKey returns the key of the picked element of a map.
func PickedKey(t *Term, pick Pick) *Term {
	switch entries, rest := t.Entries(); {
	case rest.Kind == KindZero && len(entries) == 0:
		return Zero
	case rest.IsPair() && len(entries) == 0:
		return Repick(rest.PairKey(), Each, pick)
	case len(entries) > 0 || rest.span >= maxDistributed:
	case rest.Kind == KindChoice:
		return either(rest.Cond(), PickedKey(rest.Then(), pick), PickedKey(rest.Else(), pick))
	case rest.Kind == KindOverlay && (rest.Source().IsPair() || rest.Base().IsPair()):
		return anyOf([]*Term{PickedKey(rest.Base(), pick), PickedKey(rest.Source(), pick)})
	}
	return New(KindField, 0, RangeKey, New(KindElem, uint32(pick), "", t))
}
