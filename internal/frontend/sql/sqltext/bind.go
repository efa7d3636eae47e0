package sqltext

import (
	"reflect"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A binding gives each slot of a template its value in one rendering.
type binding struct {
	*rendering
	values  []argument
	claimed map[*ir.Term]bool
	// firstRun and lastRun are the positions of arguments of unknown length, or -1.
	firstRun, lastRun int
	substitution      ir.Substitution
}

type argument struct {
	value *ir.Term
	// unseen is set if value is not the argument, but what hides it.
	unseen bool
	// uncounted is set if value is a guess at what a computed number names.
	uncounted bool
	spliced   bool
}

func newBinding(slots []sqlparse.Slot, r *rendering) *binding {
	b := &binding{rendering: r, values: make([]argument, len(slots)), claimed: map[*ir.Term]bool{}, firstRun: -1, lastRun: -1}
	b.substitution = ir.Substitution{Traits: ir.HasParam, Leaf: b.leaf}
	for i, arg := range slices.Backward(r.args) {
		if arg.Kind == ir.KindSpread {
			b.firstRun, b.lastRun = i, max(i, b.lastRun)
		}
	}
	var names []string
	for i, slot := range slots {
		switch slot.Role {
		case sqlparse.Numbered:
			b.values[i] = b.fromFront(slot.Index)
		case sqlparse.Named:
			if !slices.Contains(names, slot.Text) {
				names = append(names, slot.Text)
			}
			b.values[i] = b.named(slot.Text, slices.Index(names, slot.Text))
		case sqlparse.Bound:
			b.values[i] = b.claim(r.marks[slot.Index])
		case sqlparse.Positional:
		default:
			b.values[i] = b.spliced(slot)
		}
	}
	b.bindPositional(slots)
	b.bindLists(slots)
	for i, arg := range b.values {
		if isEachOfList(arg.value) {
			b.values[i].value = ir.Marked(ir.Several, "", arg.value) // finding a row by one of them says nothing of the rest
		}
	}
	return b
}

// isEachOfList reports whether an argument stands for all those that a loop has added.
func isEachOfList(value *ir.Term) bool {
	for ; value != nil && value.Bare().IsStep(); value = value.Bare().Inner() {
		if step := value.Bare(); step.Kind == ir.KindElem && step.Under() == nil {
			return ir.Pick(step.Num) == ir.Each
		}
	}
	return false
}

func (b *binding) claim(arg *ir.Term) argument {
	b.claimed[arg] = true
	switch arg.Kind {
	case ir.KindSpread:
		return argument{value: ir.Elem(arg.Inner())}
	case ir.KindOpaque:
		return argument{value: arg.Value(), unseen: true}
	}
	return argument{value: b.settle(arg)}
}

func (b *binding) fromFront(i int) argument {
	switch {
	case b.firstRun >= 0 && i >= b.firstRun:
		return argument{value: b.args[b.firstRun].Inner(), unseen: true}
	case i < 0 || i >= len(b.args):
		return argument{value: ir.Unknown("argument"), unseen: true}
	}
	return b.claim(b.args[i])
}

// bindPositional counts each ? from the end of the text that no hole with
// placeholders of its own lies towards.
func (b *binding) bindPositional(slots []sqlparse.Slot) {
	var positions []int
	firstHole, lastHole := len(slots), -1
	for i, slot := range slots {
		switch slot.Role {
		case sqlparse.Positional:
			positions = append(positions, i)
		case sqlparse.List, sqlparse.Condition, sqlparse.Bracketed, sqlparse.Query, sqlparse.Name:
			if slot.Role != sqlparse.Name || slot.Text == string(sqlparse.HoleMark) && b.lastRun >= 0 {
				firstHole, lastHole = min(firstHole, i), i
			}
		}
	}
	exact := b.firstRun < 0 && len(positions) == len(b.args)
	for n, i := range positions {
		fromBack := len(b.args) - (len(positions) - n)
		switch {
		case exact, i < firstHole && (b.firstRun < 0 || n < b.firstRun):
			b.values[i] = b.fromFront(n)
		case i > lastHole && fromBack > b.lastRun:
			b.values[i] = b.claim(b.args[fromBack])
		case b.firstRun >= 0:
			b.values[i] = b.fromFront(b.firstRun)
		default:
			b.values[i] = argument{value: b.values[firstHole].value, unseen: true}
		}
	}
}

// bindLists gives holes that may be placeholders the arguments that nothing else takes.
func (b *binding) bindLists(slots []sqlparse.Slot) {
	var rest []*ir.Term
	for _, arg := range b.args {
		if !b.claimed[arg] {
			rest = append(rest, arg)
		}
	}
	if len(rest) == 0 {
		return
	}
	// Computed numbers nearly always count up through the arguments.
	var uncounted []int
	for i, slot := range slots {
		if slot.Role == sqlparse.Uncounted {
			uncounted = append(uncounted, i)
		}
	}
	if len(uncounted) == len(rest) && b.firstRun < 0 {
		for n, i := range uncounted {
			b.values[i] = b.claim(rest[n])
		}
		return
	}
	value := ir.Derived(0, rest...)
	if len(rest) == 1 {
		value = b.claim(rest[0]).value
	}
	for i, slot := range slots {
		if slot.Role == sqlparse.List || slot.Role == sqlparse.Uncounted {
			b.values[i] = argument{value: value, uncounted: slot.Role == sqlparse.Uncounted && len(rest) > 1}
		}
	}
}

// spliced returns the value of a token with holes in it.
func (b *binding) spliced(slot sqlparse.Slot) argument {
	arg := argument{unseen: slot.Role == sqlparse.Operator || slot.Role == sqlparse.Uncounted}
	var parts []*ir.Term
	rest := slot.Text
	for mark := slot.Index; ; mark++ {
		i := strings.IndexAny(rest, markBytes)
		if i < 0 {
			break
		}
		hole := b.marks[mark]
		_, constant := hole.Literal()
		arg.spliced = arg.spliced || !constant && hole.Bare().Kind != ir.KindDerived
		parts, rest = append(parts, ir.Const(rest[:i]), hole), rest[i+1:]
	}
	arg.value = ir.Concat(append(parts, ir.Const(rest))...)
	return arg
}

// named finds a named argument. Without any, names are numbered as they occur.
func (b *binding) named(name string, position int) argument {
	byName := false
	for _, arg := range b.args {
		switch bare := b.settle(arg).Bare(); {
		case bare.Kind == ir.KindCall && strings.HasSuffix(bare.Text, "#Named") && len(bare.Arguments()) == 2:
			byName = true
			key, value := bare.Argument(0), bare.Argument(1)
			if text, _ := key.Literal(); text == name {
				return b.claim(value)
			}
		case len(b.args) == 1 && arg.Kind != ir.KindSpread && !isScalar(arg):
			return b.member(b.settle(arg), name)
		}
	}
	if byName && b.firstRun < 0 {
		return argument{value: ir.Unknown(name), unseen: true}
	} else if byName {
		position = b.firstRun
	}
	return b.fromFront(position)
}

// isScalar reports whether an argument is known to be no struct or map.
func isScalar(arg *ir.Term) bool {
	if arg.Kind == ir.KindTyped && (len(arg.Shape().Args) > 0 || arg.Num&ir.Many != 0) {
		return false
	}
	mark := arg.Mark()
	return arg.Kind == ir.KindTyped && arg.Num&ir.Textual != 0 || arg.Bare().Kind == ir.KindConst ||
		mark.Boundary() != 0 && mark&ir.Holder == 0 && arg.Bare().Kind != ir.KindRecord
}

// member returns a struct's field by its db tag or its name, or a map's entry.
func (b *binding) member(holder *ir.Term, name string) argument {
	hasFields := false
	for field, value := range holder.Fields {
		hasFields = true
		tag, _, _ := strings.Cut(reflect.StructTag(field.Tag).Get("db"), ",")
		if tag == name || field.Name() == name || tag == "" && strings.EqualFold(field.Name(), strings.ReplaceAll(name, "_", "")) {
			return b.claim(value)
		}
	}
	if list := holder.Bare(); list.Kind == ir.KindList && !list.IsPair() {
		holder = ir.Elem(list)
	}
	value := b.settle(ir.Field(holder, name))
	_, rest := holder.Entries()
	// An unknown value without a type may be a struct, whose tags a caller knows.
	if hasFields || holder.Kind != ir.KindTyped && rest == holder.Bare() && rest.Kind != ir.KindChoice {
		return argument{value: holder, unseen: true}
	}
	if value.Bare().Kind == ir.KindField {
		value = ir.Marked(ir.Mark(b.vocab.Tenant(name)), name, value)
	}
	return argument{value: value}
}

func (b *binding) leaf(t *ir.Term) *ir.Term {
	switch t.Kind {
	case ir.KindParam:
		return b.values[t.Num].value
	case ir.KindEquals:
		return b.equals(t)
	case ir.KindAnd:
		var preds []*ir.Term
		for _, arg := range t.Args {
			if pred := b.substitution.Apply(arg); !pred.Is(ir.Anything) {
				preds = append(preds, pred)
			}
		}
		return ir.And(preds...)
	case ir.KindOr:
		arms := make([]*ir.Term, len(t.Args))
		for i, arg := range t.Args {
			arms[i] = b.substitution.Apply(arg)
		}
		return ir.Or(arms...)
	case ir.KindOptional:
		value, pred := b.substitution.Apply(t.Value()), b.substitution.Apply(t.Predicate())
		if pred.Kind == ir.KindOptional && pred.Value().Is(value) {
			return pred // $1 IS NULL OR $1 = '' is one test
		}
		return ir.Optional(ir.ByAuthor, value, pred)
	}
	return nil
}

// hidden returns what keeps a value from being known, or nil.
func (b *binding) hidden(value *ir.Term, exactly bool) (cause *ir.Term) {
	value.Walk(ir.HasParam, func(t *ir.Term) bool {
		if t.Kind == ir.KindParam && cause == nil {
			if arg := b.values[t.Num]; arg.unseen || exactly && arg.uncounted {
				cause = arg.value
			}
		}
		return true
	})
	return cause
}

func (b *binding) equals(t *ir.Term) *ir.Term {
	class := t.Column()
	if cause := b.hidden(t.Value(), class.Boundary() != 0); cause != nil {
		if class == 0 {
			return ir.Anything // whatever the value is
		}
		return ir.Opaque(cause)
	}
	t.Value().Walk(ir.HasParam, func(v *ir.Term) bool {
		if v.Kind == ir.KindParam && b.values[v.Num].spliced {
			class |= ir.Spliced
		}
		return true
	})
	return ir.Equals(class, t.Text, b.substitution.Apply(t.Value()))
}

func (b *binding) site(a access) ir.Site {
	site := a.Site
	site.Filter = b.substitution.Apply(site.Filter)
	if site.Partition != nil {
		site.Partition = b.substitution.Apply(site.Partition)
		if site.Name == "" && site.Partition.FromCaller() && !site.Partition.Has(ir.HasTenant) {
			// A caller may know which table it is.
			site.Filter = ir.And(site.Filter, ir.Opaque(site.Partition))
		}
	}
	for _, pattern := range a.patterns {
		if _, constant := b.substitution.Apply(pattern).Literal(); !constant {
			site.Flags |= ir.Like
		}
	}
	return site
}
