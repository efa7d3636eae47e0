package chain

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// entryOf returns the entry of a value that a call built, or nil.
func (r *reader) entryOf(value *ir.Term) *catalog.Entry {
	if value = value.Bare(); value.Kind != ir.KindCall {
		return nil
	}
	return r.Catalog.Lookup(value.Text)
}

func (r *reader) formatOf(value *ir.Term) catalog.Format {
	if entry := r.entryOf(value); entry != nil {
		return entry.Format
	}
	return ""
}

// conditions returns the conditions in a call's filter slot, each in the layout.
// With a value slot the filter is one condition, and otherwise it may be a list.
func (r *reader) conditions(s statement, entry *catalog.Entry, call *ir.Term, layout string) *ir.Term {
	if entry.Format != catalog.WhereBare && entry.Format != catalog.Join {
		layout = strings.Replace(layout, "{}", "({})", 1)
	}
	filter, values := textAndValues(entry, call)
	switch {
	case entry.Value == "":
		filter = asList(filter)
	case entry.Filter == entry.Value && !isText(filter):
		filter, values = entry.Filter.Of(call), ir.Zero
	default:
		filter = ir.List(filter)
	}
	return builder.Each(filter, ir.Concat, func(item *ir.Term) *ir.Term { return builder.Text(layout, r.condition(s, item, values)) })
}

func isText(value *ir.Term) bool {
	kind := value.Bare().Kind
	return kind == ir.KindConst || kind == ir.KindConcat || kind == ir.KindJoin
}

// condition returns the text of SQL with its values, a map, a struct, or what a catalogued call built.
func (r *reader) condition(s statement, cond, values *ir.Term) *ir.Term {
	if cond.Kind == ir.KindSpread {
		return builder.Unread(cond)
	}
	return builder.Cases(cond, func(cond *ir.Term) *ir.Term {
		switch t := cond.Bare(); {
		case builder.IsStruct(cond) && r.typeEntry(cond) == nil:
			return s.table.Example(builder.RowOf(cond, mapping), s.alias)
		case t.Kind == ir.KindZero:
			return builder.True
		case r.entryOf(t) != nil:
			return r.built(s, r.entryOf(t), t)
		case r.typeEntry(cond) != nil:
			return r.literal(s, r.typeEntry(cond).Format, cond)
		case t.Kind == ir.KindRecord, t.Kind == ir.KindOverlay:
			return r.literal(s, catalog.AllOf, cond)
		case isText(t):
			return r.bind(s, cond, values)
		}
		return builder.Unread(cond)
	})
}

// typeEntry returns the entry of a library's map or slice type that is a condition, or nil.
func (r *reader) typeEntry(value *ir.Term) *catalog.Entry {
	name := value.TypeName()
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 {
		return nil
	}
	return r.Catalog.Lookup(name[:dot] + "#" + name[dot+1:])
}

// literal returns the text of a map of columns and values, all or any of which hold.
func (r *reader) literal(s statement, format catalog.Format, m *ir.Term) *ir.Term {
	compare := func(key string, value *ir.Term) *ir.Term {
		column, operator, _ := strings.Cut(strings.TrimSpace(key), " ")
		if r.typeEntry(value) != nil {
			return r.operators(s, column, value)
		}
		if operator != "" && operator != "=" && !strings.EqualFold(operator, "in") {
			return builder.True
		}
		return r.equal(s, builder.Ident(column), value)
	}
	switch format {
	case catalog.AllOf:
		return builder.Matching(m, compare)
	case catalog.AnyOf:
		entries, rest := m.Entries()
		text := ir.Const("FALSE")
		for _, entry := range entries {
			text = builder.Text("{} OR {}", text, compare(entry.Text, entry.Inner()))
		}
		if !rest.IsZero() || len(entries) == 0 {
			text = builder.Text("{} OR {}", text, builder.Unread(m))
		}
		return builder.Text("({})", text)
	}
	return builder.True
}

// operators returns the text of a map of operators and operands, any of which holds of a column.
func (r *reader) operators(s statement, column string, m *ir.Term) *ir.Term {
	entries, rest := m.Entries()
	switch {
	case !rest.IsZero():
		return builder.Unread(m)
	case len(entries) == 1 && (strings.EqualFold(entries[0].Text, "eq") || strings.EqualFold(entries[0].Text, "in")):
		return r.equal(s, builder.Ident(column), entries[0].Inner())
	}
	return builder.True
}

func (r *reader) equal(s statement, column, value *ir.Term) *ir.Term {
	if items := value.Items(); isList(value) && len(items) == 1 && items[0].Kind != ir.KindSpread {
		value = items[0]
	}
	switch entry := r.entryOf(value); {
	case r.isQuery(value):
		return builder.Text("{} IN ({})", column, r.subquery(value))
	case entry != nil && entry.Format == "":
		return builder.True // another operator
	case entry != nil:
		return builder.Text("{} = {}", column, r.binder(s).Value(value))
	}
	if other := r.described(s, value); other != nil && value.Root().Kind == ir.KindGlobal && value.Bare().Kind == ir.KindField {
		return builder.Text("{} = {}", column, other)
	}
	return builder.Equal(column, value)
}

// built returns the text of a condition that a call made. One with no format restricts no tenant.
func (r *reader) built(s statement, entry *catalog.Entry, call *ir.Term) *ir.Term {
	each := func(cond *ir.Term) *ir.Term { return builder.Text("({})", r.condition(s, cond, ir.Zero)) }
	value := entry.Value.Of(call)
	switch entry.Format {
	case catalog.EqualTo, catalog.Like:
		column := r.column(s, ir.At(operands(entry.Key, "", call), 0))
		switch {
		case column == nil:
			return builder.Unread(ir.Derived(0, call))
		case entry.Format == catalog.Like:
			return builder.Text("{} LIKE {}", column, r.binder(s).Value(value))
		}
		return r.equal(s, column, value)
	case catalog.AllOf:
		return builder.All(operands(entry.Key, entry.Value, call), each)
	case catalog.AnyOf:
		// Libraries leave out an empty condition, which one starts from.
		alternatives := slices.DeleteFunc(operands(entry.Key, entry.Value, call).Items(), func(cond *ir.Term) bool { return catalog.Name(cond) == "NewCond" })
		if len(alternatives) == 0 {
			return builder.True
		}
		return builder.Any(ir.List(alternatives...), each)
	case catalog.Not:
		return builder.Text("NOT {}", each(value))
	case catalog.Exists:
		return builder.Text("EXISTS ({})", r.subquery(value))
	case catalog.Bound:
		return r.binder(s).Value(value)
	case catalog.Raw:
		return r.bind(s, entry.Filter.Of(call), value)
	case catalog.Where, catalog.OrBare, catalog.Brackets:
		inner := s
		inner.Query = builder.Clean(ir.Zero)
		return r.apply(inner, entry, call).Condition()
	case "":
		return builder.True
	}
	return builder.Unread(ir.Derived(0, call))
}

// isQuery reports whether a value is the chain of a whole statement.
func (r *reader) isQuery(value *ir.Term) bool {
	for call := value.Bare(); call.Kind == ir.KindCall || call.Kind == ir.KindChoice; {
		if call.Kind == ir.KindChoice {
			call = call.Else().Bare()
			continue
		}
		switch r.formatOf(call) {
		case catalog.From, catalog.Select, catalog.Insert, catalog.Update, catalog.Delete, catalog.Where, catalog.WhereBare, catalog.ToSQL:
			return true
		case catalog.Column, catalog.EqualTo, catalog.AllOf, catalog.AnyOf:
			if entry := r.entryOf(call); entry.Discarded != catalog.Kept {
				return false
			}
		}
		call = call.Receiver().Bare()
	}
	return false
}

// inline returns the text of a value that is SQL and no datum, or nil.
func (r *reader) inline(s statement, value *ir.Term) *ir.Term {
	entry := r.entryOf(value)
	switch {
	case entry == nil:
		return nil
	case entry.Format == catalog.Column, entry.Format == catalog.Alias && len(entry.Key) > 0:
		return r.column(s, value)
	case r.isQuery(value):
		return r.subquery(value)
	}
	return r.built(s, entry, value.Bare())
}

func (r *reader) binder(s statement) builder.Binder {
	return builder.Binder{Inline: func(value *ir.Term) *ir.Term { return r.inline(s, value) }}
}

// bind returns a text with its values, and with the conditions and columns that calls wrote into it.
func (r *reader) bind(s statement, text, values *ir.Term) *ir.Term {
	return r.binder(s).Bind(builder.Splice(text, func(call *ir.Term) *ir.Term { return r.inline(s, call) }), values)
}
