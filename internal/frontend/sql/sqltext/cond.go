package sqltext

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A cond is a condition on the rows of several relations, with its negations
// moved to the leaves. It may say less than the SQL does, but never more.
// Values are terms in which parameter i stands for the script's slot i.
type cond struct {
	op    op
	args  []*cond
	a, b  column
	value *ir.Term
	when  []column
}

type op uint8

const (
	all        op = iota // of args
	some                 // of args
	guarded              // args hold if any of when is present
	present              // a is not NULL, so its row is there
	same                 // a = b
	selects              // a, of a query, is b, even if that is NULL
	equal                // a = value
	unequal              // a <> value
	contains             // a, a document, contains value
	null                 // a IS NULL
	empty                // value is NULL, zero or empty
	opaque               // value decides, and cannot be read
	privileged           // the session passes a test that is about no row
)

func always() *cond { return &cond{op: all} }

func never() *cond { return &cond{op: some} }

func (c *cond) isAlways() bool { return c.op == all && len(c.args) == 0 }

func (c *cond) add(arg *cond) { c.args = append(c.args, arg) }

// allOf keeps its arguments as they are, since they may still grow.
func allOf(args ...*cond) *cond { return &cond{op: all, args: args} }

func guard(when []column, c *cond) *cond { return &cond{op: guarded, when: when, args: []*cond{c}} }

// junction joins finished conditions by all or some.
func junction(op op, args ...*cond) *cond {
	if op == all {
		args = slices.DeleteFunc(args, (*cond).isAlways)
	}
	if len(args) == 1 {
		return args[0]
	}
	return &cond{op: op, args: args}
}

// selected returns the condition that a query's column is an expression.
func selected(c column, o operand) *cond {
	if o.of != nil {
		return &cond{op: selects, a: c, b: o.column}
	}
	if o.branches == nil {
		return compareColumn(c, o, true)
	}
	var arms []*cond
	for _, branch := range o.branches {
		arms = append(arms, junction(all, branch.when, selected(c, branch.then)))
	}
	return junction(some, arms...)
}

// An operand is what an expression is known to be. At most one field is set.
type operand struct {
	column
	value    *ir.Term
	hole     *ir.Term // a column's name or a value
	row      []operand
	branches []branch
	// isDefault marks the value of DEFAULT, which is otherwise taken for NULL.
	isDefault bool
}

// A branch is one result of CASE or COALESCE.
type branch struct {
	when *cond
	then operand
}

// nullValue is the literal NULL.
var nullValue = ir.Unknown("NULL")

// unknownValue is what the database computes in a way that is not followed.
var unknownValue = ir.Unknown("expression")

// compare returns what a = b says, or a <> b if equals is false.
func compare(a, b operand, equals bool) *cond {
	if b.branches != nil || b.of != nil && a.of == nil && a.branches == nil {
		a, b = b, a
	}
	switch {
	case a.branches != nil && equals && b.branches == nil:
		var arms []*cond
		for _, branch := range a.branches {
			if fallback := branch.then.value; b.of != nil && fallback != nil && fallback.IsZero() && words.IsID(b.name) {
				continue // no row has an empty id
			}
			arms = append(arms, junction(all, branch.when, compare(branch.then, b, true)))
		}
		return junction(some, arms...)
	case a.row != nil && len(a.row) == len(b.row) && equals:
		var pairs []*cond
		for i := range a.row {
			pairs = append(pairs, compare(a.row[i], b.row[i], true))
		}
		return junction(all, pairs...)
	case a.row != nil && b.value != nil && equals: // (a, b) IN (hole)
		return compare(a, operand{row: slices.Repeat([]operand{b}, len(a.row))}, true)
	case a.of != nil:
		return compareColumn(a.column, b, equals)
	case a.hole != nil && equals:
		return &cond{op: opaque, value: a.hole}
	case b.hole != nil && equals:
		return &cond{op: opaque, value: b.hole}
	case a.value != nil && b.value != nil:
		return compareValues(a.value, b.value, equals)
	}
	return always()
}

func compareColumn(a column, b operand, equals bool) *cond {
	if b.hole != nil {
		b.value = b.hole
	}
	switch {
	case b.column == a:
		return always()
	case b.of != nil && equals:
		return &cond{op: same, a: a, b: b.column}
	case b.value == nullValue:
		return &cond{op: null, a: a}
	case b.value != nil && equals:
		return &cond{op: equal, a: a, value: b.value}
	case b.value != nil:
		return &cond{op: unequal, a: a, value: b.value}
	case equals:
		return &cond{op: equal, a: a, value: unknownValue}
	}
	return always()
}

func compareValues(a, b *ir.Term, equals bool) *cond {
	if isVariable(b) {
		a, b = b, a
	}
	x, aKnown := a.Literal()
	y, bKnown := b.Literal()
	switch {
	case aKnown && bKnown:
		if isPlain(x) && isPlain(y) && (x == y) != equals {
			return never()
		}
	case bKnown && isBlank(y):
		if equals {
			return isEmpty(a)
		}
	case isOfSession(a), isOfSession(b):
		return &cond{op: privileged}
	}
	return always()
}

// isVariable reports whether the caller or the session gives a value.
func isVariable(value *ir.Term) bool {
	_, isSetting := settingName(value)
	return isSetting || value.Has(ir.HasParam)
}

// isBlank reports whether a literal is empty, zero, or a UUID or an array of that kind.
func isBlank(literal string) bool { return strings.Trim(literal, "0-{}") == "" }

// isPlain reports whether a literal is a number that has no other spelling.
func isPlain(literal string) bool {
	return strings.Trim(literal, "0123456789") == "" && !strings.HasPrefix(literal, "0")
}

// isEmpty returns the test of a parameter, which may be wrapped as in
// cardinality($1) or trim($1), for being empty.
func isEmpty(value *ir.Term) *cond {
	if value.Kind == ir.KindDerived && len(value.Args) == 1 {
		value = value.Inner()
	}
	if !isVariable(value) {
		return always()
	}
	return &cond{op: empty, value: value}
}

// isNull returns what IS NULL says, or IS NOT NULL if positive is false.
func isNull(o operand, positive bool) *cond {
	switch {
	case o.of != nil && positive:
		return &cond{op: null, a: o.column}
	case o.of != nil:
		return &cond{op: present, a: o.column}
	case o.value != nil && positive:
		return isEmpty(o.value)
	}
	return always()
}
