package clients

import (
	"reflect"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// A member is a field of a struct or an entry of a map.
type member struct {
	field, value *ir.Term
}

// name returns the member's name, or "" if it is not constant.
func (m member) name() string { return constant(m.field) }

// key returns the name as Go and JSON have it in common: MustNot and must_not give mustnot.
func (m member) key() string { return strings.ToLower(strings.ReplaceAll(m.name(), "_", "")) }

// members splits a struct or map into what is known of it and the rest, which
// is Zero if there is no more.
func members(t *ir.Term) (known []member, rest *ir.Term) {
	entries, rest := t.Entries()
	tags := map[string]string{}
	for field := range t.Fields {
		tags[field.Name()] = jsonName(field)
	}
	for _, entry := range entries {
		name := entry.Text
		if tag := tags[name]; tag != "" {
			name = tag
		}
		known = append(known, member{ir.Const(name), entry.Inner()})
	}
	switch b := rest.Bare(); {
	case b.IsPair():
		return append(known, member{b.PairKey(), b.PairValue()}), ir.Zero
	case b.Kind == ir.KindOverlay && b.Source().IsPair() && !copies(b.Source()):
		more, rest := members(b.Base())
		return append(append(known, more...), member{b.Source().PairKey(), b.Source().PairValue()}), rest
	}
	return known, rest
}

// copies reports whether an entry's key is a key of another map.
func copies(pair *ir.Term) bool {
	key := pair.PairKey().Bare()
	return key.Kind == ir.KindField && key.Text == ir.RangeKey
}

func jsonName(field ir.ShapeField) string {
	if name, _, _ := strings.Cut(reflect.StructTag(field.Tag).Get("json"), ","); name != "" {
		return name
	}
	return field.Name()
}

// get returns the member with the given Go name, however it is spelled.
func get(t *ir.Term, name string) *ir.Term {
	known, rest := members(t)
	for _, m := range known {
		if m.key() == strings.ToLower(name) {
			return m.value
		}
	}
	return ir.Field(rest, name)
}

// sets reports whether a struct or map is known to have one of the keys.
func sets(t *ir.Term, keys ...string) bool {
	known, _ := members(t)
	return slices.ContainsFunc(known, func(m member) bool { return !m.value.IsZero() && slices.Contains(keys, m.key()) })
}

// object reads a struct or map whose members all apply.
func (r *reader) object(t *ir.Term, read func(t *ir.Term, m member) *ir.Term) *ir.Term {
	return r.cases(t, func(t *ir.Term) *ir.Term {
		known, rest := members(t)
		var preds []*ir.Term
		for _, m := range known {
			preds = append(preds, read(t, m))
		}
		if !rest.IsZero() {
			preds = append(preds, ir.Opaque(rest))
		}
		return and(preds...)
	})
}

// scalar takes a value out of the unions and wrappers that libraries put around it.
func scalar(t *ir.Term) *ir.Term {
	for {
		entries, rest := t.Entries()
		if len(entries) != 1 || rest.Kind != ir.KindZero {
			return t
		}
		t = entries[0].Inner()
	}
}

// sharedCondition returns a condition that several parts of a record depend on.
// A choice between two records is kept as choices in their entries, which must
// be read together.
func sharedCondition(t *ir.Term) *ir.Term {
	if !t.Has(ir.HasChoice) || t.Bare().Kind != ir.KindRecord || t.Size() > maxSteps {
		return nil
	}
	var shared *ir.Term
	seen := map[uint64]bool{}
	var visit func(*ir.Term)
	visit = func(t *ir.Term) {
		entries, _ := t.Entries()
		for _, entry := range entries {
			switch value := entry.Inner().Untyped(); {
			case shared != nil:
			case value.Kind != ir.KindChoice:
				visit(value)
			case seen[value.Cond().Hash()]:
				shared = value.Cond()
			default:
				seen[value.Cond().Hash()] = true
			}
		}
	}
	visit(t)
	return shared
}

// assume returns a record as it is when the choices on cond take one side.
func assume(t, cond *ir.Term, side func(choice *ir.Term) *ir.Term) *ir.Term {
	switch t.Kind {
	case ir.KindTyped:
		return ir.Rebuild(t, []*ir.Term{assume(t.Inner(), cond, side), t.Shape()})
	case ir.KindMarked:
		return ir.Rebuild(t, []*ir.Term{assume(t.Inner(), cond, side)})
	case ir.KindChoice:
		if t.Cond().Is(cond) {
			return side(t)
		}
	case ir.KindRecord:
		entries, result := t.Entries()
		for _, entry := range entries {
			value := assume(entry.Inner(), cond, side)
			if value.Untyped().Kind != ir.KindZero || value.Is(entry.Inner()) {
				result = ir.With(result, entry.Text, value)
			}
		}
		return result
	}
	return t
}

// assemble returns the struct that a builder holds. step applies one call to it.
func (r *reader) assemble(builder *ir.Term, step func(state, call *ir.Term) *ir.Term) *ir.Term {
	done := map[uint64]*ir.Term{}
	var fold func(t *ir.Term, owner string) *ir.Term
	fold = func(t *ir.Term, owner string) *ir.Term {
		if result, ok := done[t.Hash()]; ok {
			return result
		}
		result := t
		switch b := t.Bare(); {
		case b.Kind == ir.KindChoice:
			result = ir.Choice(b.Cond(), fold(b.Then(), owner), fold(b.Else(), owner))
		case b.Kind == ir.KindRecord && b.Base().Kind != ir.KindZero:
			entries, base := b.Entries()
			result = ir.Record(fold(base, owner), entries)
		case b.Kind == ir.KindCall && owner != "" && owner != catalog.Owner(b):
			// A call on another type made the builder.
			result = step(ir.Zero, b)
		case b.Kind == ir.KindCall:
			result = step(fold(b.Receiver(), catalog.Owner(b)), b)
		}
		done[t.Hash()] = result
		return result
	}
	if b := builder.Bare(); b.Is(r.call.Receiver().Bare()) {
		return fold(builder, catalog.Owner(r.call))
	}
	return fold(builder, "")
}
