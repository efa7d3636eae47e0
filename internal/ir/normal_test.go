package ir_test

import (
	"strconv"
	"testing"

	"github.com/tenantvet/tenantvet/internal/ir"
)

var (
	x, y, z = ir.Param(0, "x"), ir.Param(1, "y"), ir.Param(2, "z")
	cond    = ir.Unknown("cond")
	a, b    = ir.Const("a"), ir.Const("b")
)

type sameTerm struct {
	name      string
	got, want *ir.Term
}

func checkSame(t *testing.T, tests []sameTerm) {
	t.Helper()
	for _, test := range tests {
		if !test.got.Is(test.want) {
			t.Errorf("%s:\ngot  %v\nwant %v", test.name, test.got, test.want)
		}
	}
}

// raw builds a term without normalising it.
func raw(kind ir.Kind, args ...*ir.Term) *ir.Term { return ir.New(kind, 0, "", args...) }

func TestRecords(t *testing.T) {
	record := ir.With(x, "A", a)
	checkSame(t, []sameTerm{
		{"a set field", ir.Field(record, "A"), a},
		{"another field", ir.Field(record, "B"), ir.New(ir.KindField, 0, "B", x)},
		{"an unset field", ir.Field(ir.With(ir.Zero, "A", a), "B"), ir.Zero},
		{"the last write wins", ir.With(ir.With(x, "A", b), "A", a), record},
		{"order does not matter", ir.With(record, "B", b), ir.With(ir.With(x, "B", b), "A", a)},
		{"a field of a choice", ir.Field(ir.Choice(cond, record, ir.Zero), "A"), raw(ir.KindChoice, cond, a, ir.Zero)},
		{"a constant key", ir.Lookup(record, ir.Const("A")), a},
		{"a copy replaces", ir.Field(ir.Overlay(ir.Replaces, record, ir.With(ir.Zero, "A", b)), "A"), b},
		{"unseen code only fills", ir.Field(ir.Overlay(ir.Fills, ir.With(ir.Zero, "A", a), y), "A"), a},
	})
}

func TestChoice(t *testing.T) {
	checkSame(t, []sameTerm{
		{"equal sides", ir.Choice(cond, a, a), a},
		{"true", ir.Choice(ir.True, a, b), a},
		{"false", ir.Choice(ir.Zero, a, b), b},
		{"negated", ir.Choice(ir.Not(cond), a, b), raw(ir.KindChoice, cond, b, a)},
		{"the same condition twice", ir.Choice(cond, ir.Choice(cond, a, x), ir.Choice(cond, y, b)), raw(ir.KindChoice, cond, a, b)},
		{"strings", ir.Choice(cond, ir.Concat(x, a), x), raw(ir.KindConcat, x, raw(ir.KindChoice, cond, a, ir.Zero))},
		{"lists", ir.Choice(cond, ir.List(x, a), ir.List(x)), raw(ir.KindList, x, ir.Spread(raw(ir.KindChoice, cond, ir.List(a), ir.Zero)))},
		{"records", ir.Choice(cond, ir.With(ir.Zero, "A", a), ir.Zero), ir.With(ir.Zero, "A", raw(ir.KindChoice, cond, a, ir.Zero))},
	})
}

func TestOptionalPartsKeepSizeLinear(t *testing.T) {
	// Enough parts for long sequences to nest.
	const parts, nodesPerPart = 200, 12
	for name, add := range map[string]func(to *ir.Term, part string) *ir.Term{
		"string": func(to *ir.Term, part string) *ir.Term { return ir.Concat(to, ir.Const(part)) },
		"list":   func(to *ir.Term, part string) *ir.Term { return ir.Append(to, ir.List(ir.Const(part))) },
		"record": func(to *ir.Term, part string) *ir.Term { return ir.With(to, part, a) },
		"list in a record": func(to *ir.Term, part string) *ir.Term {
			return ir.With(to, "Must", ir.Append(ir.Field(to, "Must"), ir.List(ir.Const(part))))
		},
	} {
		for _, start := range []*ir.Term{ir.Zero, x} {
			value := start
			for i := range parts {
				part := strconv.Itoa(i)
				value = ir.Choice(ir.Unknown(part), add(value, part), value)
			}
			if size := value.Size(); size < parts || size > parts*nodesPerPart {
				t.Errorf("%s from %v: %d optional parts have size %d", name, start, parts, size)
			}
		}
	}
}

func TestSequences(t *testing.T) {
	and, or := ir.Const(" AND "), ir.Const(" OR ")
	open := ir.Append(ir.List(a), x)
	checkSame(t, []sameTerm{
		{"nested strings", ir.Concat(ir.Concat(a, x), ir.Zero, b), raw(ir.KindConcat, a, x, b)},
		{"appended lists", ir.Append(ir.List(a), ir.List(b)), raw(ir.KindList, a, b)},
		{"nothing appended", ir.Append(x, ir.Zero), x},
		{"a known length", ir.Sum(ir.Len(ir.List(a, b)), ir.Number(1)), ir.Number(3)},
		{"an open length", ir.Len(open), raw(ir.KindLen, open)},
		{"a known item", ir.At(open, 0), a},
		{"joining nothing", ir.Join(ir.Zero, and), ir.Zero},
		{"joining known items", ir.Join(ir.List(a, x), and), raw(ir.KindConcat, a, and, x)},
		{"joining an open list", ir.Join(open, and), raw(ir.KindJoin, open, and)},
		{"joining one item", ir.Join(ir.List(a), and), a},
		{"one item may be a loop's, so OR stays", ir.Join(ir.List(a), or), raw(ir.KindJoin, ir.List(a), or)},
		{"chains of conversions", ir.Derived(0, ir.Derived(0, y, a), ir.Concat(x, y)), ir.Derived(0, x, y)},
	})
}

func TestSubstitution(t *testing.T) {
	with := func(term *ir.Term, args ...*ir.Term) *ir.Term { return ir.Arguments(args).Apply(term) }
	optional := ir.Choice(ir.IsEmpty(x), a, ir.Concat(a, x))
	checkSame(t, []sameTerm{
		{"all at once", with(ir.Concat(x, y), y, x), ir.Concat(y, x)},
		{"a missing argument", with(y, a), ir.Unknown("y")},
		{"a field", with(ir.Field(x, "A"), ir.With(ir.Zero, "A", a)), a},
		{"a condition that holds", with(optional, ir.Zero), a},
		{"a condition that fails", with(optional, b), ir.Concat(a, b)},
		{"a join", with(ir.Join(x, z), ir.List(a, b), nil, y), ir.Concat(a, y, b)},
		{"a predicate", with(ir.Equals(ir.RowID, "id", x), a), ir.Equals(ir.RowID, "id", a)},
	})
}

func TestClosures(t *testing.T) {
	// func(x) { return y + x } and func(x) { x.A = y }, each with y bound.
	prefix := func(bound *ir.Term) *ir.Term {
		return ir.Closure("prefix", ir.Lambda(1, []*ir.Term{ir.Concat(y, x)}, nil), bound)
	}
	option := func(bound *ir.Term) *ir.Term {
		return ir.Closure("option", ir.Lambda(1, nil, []*ir.Term{ir.With(x, "A", y)}), bound)
	}
	with := func(term, arg *ir.Term) *ir.Term { return ir.Arguments([]*ir.Term{arg}).Apply(term) }
	checkSame(t, []sameTerm{
		{"a call", ir.Applied(prefix(a), 0, b), ir.Concat(a, b)},
		{"one of two functions", ir.Applied(ir.Choice(cond, prefix(a), prefix(b)), 0, z), ir.Choice(cond, ir.Concat(a, z), ir.Concat(b, z))},
		{"substitution reaches bindings but not the body", with(prefix(x), a), prefix(a)},
		{"a function that the caller supplies", with(ir.Applied(x, 0, b), prefix(a)), ir.Concat(a, b)},
		{"a function out of sight", ir.Applied(ir.Global("f"), 0, z), ir.Derived(ir.Unseen, ir.Global("f"), z)},
		{"the last option wins", ir.After(ir.List(option(a), option(b)), 0, ir.Zero), ir.With(ir.Zero, "A", b)},
		{"options that the caller supplies", with(ir.After(ir.Elem(x), 0, ir.Zero), ir.List(option(a))), ir.With(ir.Zero, "A", a)},
		{"no options", with(ir.After(ir.Elem(x), 0, b), ir.Zero), b},
	})
}

func TestSelfApplicationEnds(t *testing.T) {
	self := ir.Closure("self", ir.Lambda(1, []*ir.Term{ir.Applied(x, 0, x)}, nil))
	if got := ir.Applied(self, 0, self); got.Kind != ir.KindDerived || got.Num&ir.Unseen == 0 {
		t.Errorf("got %v, want a value from code out of sight", got)
	}
}
