package catalog

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Slot names a value of a call. It starts with "recv" or with the index of an
// argument, not counting contexts. Selectors may follow:
//
//	.Name      a field, or a constant key of a map
//	[]         each element
//	.Name(N)   argument N, or recv, of the call Name in a builder's history or
//	           in a list of options; Name may be A|B and may contain *
//
// "a or b" is b where a is not set.
type Slot string

const alternative = " or "

// Operand returns the index, in a call term's Args, of the value that the slot
// starts from, or -1 for no slot.
func (s Slot) Operand() int {
	return operand(rootSyntax.FindString(string(s)))
}

func operand(root string) int {
	if root == "recv" {
		return 0
	}
	if n, err := strconv.Atoi(root); err == nil {
		return n + 1
	}
	return -1
}

// Of returns the slot's value in a call, or Zero if it has none. Where a
// builder's history is out of sight, the value is that builder.
func (s Slot) Of(call *ir.Term) *ir.Term { return Settle(s.Trace(call, Last)) }

// Each is Of for a slot with [], and returns one value for each element. Without [] it returns the one value.
func (s Slot) Each(call *ir.Term) []*ir.Term {
	list, rest, ok := strings.Cut(string(s), "[]")
	if !ok {
		return []*ir.Term{s.Of(call)}
	}
	var values []*ir.Term
	for _, item := range Slot(list).Of(call).Items() {
		switch {
		case item.Kind == ir.KindSpread && item.Inner().Kind == ir.KindRouter:
			item = item.Inner() // it stands for the routes that it was made of
		case item.Kind == ir.KindSpread && rest != "":
			item = Slot("0[]" + rest).Of(ir.Call("", ir.Zero, item.Inner()))
		case rest != "":
			item = Slot("0" + rest).Of(ir.Call("", ir.Zero, item))
		}
		values = append(values, item)
	}
	return values
}

// Trace is like Of, but keeps what is uncertain about the value. The result is a
// tree of values under these nodes: a choice; And for options that add up;
// Nothing for the elements of an empty list; Opaque for a history that is out of
// sight; and Replaceable for a value that unknown options follow.
func (s Slot) Trace(call *ir.Term, repeat Repeat) *ir.Term {
	first, rest, more := strings.Cut(string(s), alternative)
	start, steps, err := parsePath(first)
	if err != nil {
		return ir.Zero
	}
	value := argument(call, start)
	for i, step := range steps {
		owner := ""
		if i == 0 && start == 0 {
			owner = Owner(call)
		}
		value = MapValues(value, func(t *ir.Term) *ir.Term { return step.apply(t, owner, repeat) })
	}
	if !more {
		return value
	}
	return orElse(value, Slot(rest).Trace(call, repeat))
}

func argument(call *ir.Term, operand int) *ir.Term {
	if operand < 0 || operand >= len(call.Args) {
		return ir.Zero
	}
	return call.Args[operand]
}

// A step is one selector of a slot.
type step struct {
	name    string // empty for each element
	operand int    // of the call that name matches, or -1 for a field
}

func (s step) apply(t *ir.Term, owner string, repeat Repeat) *ir.Term {
	switch {
	case s.name == "" && t.IsZero():
		return ir.Nothing
	case s.name == "":
		return ir.Elem(t)
	case s.operand < 0:
		return ir.Field(t, s.name)
	}
	return find(t, owner, repeat, func(call *ir.Term) *ir.Term {
		if !Named(call, s.name) {
			return nil
		}
		return argument(call, s.operand)
	})
}

var (
	rootSyntax     = regexp.MustCompile(`^(recv|\d{1,3})`)
	selectorSyntax = regexp.MustCompile(`^(?:\[\]|\.([\pL\d_*|]+)\((recv|\d{1,3})\)|\.([\pL\d_#$-]+))`)
)

func parsePath(text string) (start int, steps []step, err error) {
	root := rootSyntax.FindString(text)
	if root == "" {
		return 0, nil, fmt.Errorf("%q must start with recv or the index of an argument", text)
	}
	for rest := text[len(root):]; rest != ""; {
		m := selectorSyntax.FindStringSubmatch(rest)
		if m == nil {
			return 0, nil, fmt.Errorf("%q in %q is not .Field, [] or .Call(N)", rest, text)
		}
		steps = append(steps, step{name: m[1] + m[3], operand: operand(m[2])})
		rest = rest[len(m[0]):]
	}
	return operand(root), steps, nil
}

func (s Slot) validate() error {
	for path := range strings.SplitSeq(string(s), alternative) {
		if _, _, err := parsePath(path); err != nil {
			return err
		}
	}
	return nil
}
