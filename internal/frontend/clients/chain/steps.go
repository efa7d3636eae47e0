package chain

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// step applies a call in a builder's history.
func (r *reader) step(s statement, call *ir.Term) statement {
	entry := r.Catalog.Lookup(call.Text)
	switch {
	case entry == nil:
		s.Query = s.Doubt(ir.List(call.Arguments()...))
		return s
	case entry.Role.IsAccess():
		return begin(builder.Clean(s.Handle)) // running a statement resets its builder
	}
	return r.apply(r.before(entry, call), entry, call)
}

func (r *reader) apply(s statement, entry *catalog.Entry, call *ir.Term) statement {
	value := entry.Value.Of(call)
	switch entry.Format {
	case catalog.From:
		return r.from(s, entry.Table.Of(call))
	case catalog.Select, catalog.Insert, catalog.Update, catalog.Delete:
		s.action = map[catalog.Format]ir.Action{catalog.Insert: ir.Insert, catalog.Update: ir.Update, catalog.Delete: ir.Delete}[entry.Format]
		return r.withColumns(r.from(s, entry.Table.Of(call)), operands(entry.Key, entry.Value, call))
	case catalog.Columns:
		return r.withColumns(s, operands(entry.Key, entry.Value, call))
	case catalog.Omit:
		s.omitted = ir.Append(s.omitted, value)
	case catalog.Values:
		s.row = s.paired(operands(entry.Key, entry.Value, call))
	case catalog.Rows:
		s.row = value
	case catalog.Upsert:
		if columns := entry.Key[0].Of(call); !columns.IsZero() {
			return s.onConflict(ir.List(columns))
		}
	case catalog.Alias:
		s.alias, _ = value.Literal()
		s.Query = s.Add(builder.Target, " AS {}", builder.Name(value))
	case catalog.Raw:
		return r.raw(s, entry, call)
	case catalog.Steps:
		if len(entry.Key) > 0 {
			s.Query = s.Doubt(entry.Key[0].Of(call)) // the rows are related to it, by a key that is not known
		}
		return r.steps(r.from(s, r.tableOf(entry, call)), value)
	case catalog.Scope:
		return r.fold.Of(builder.Through(ir.List(entry.Callback.Of(call)), call.Receiver()))
	case catalog.LoadRelation:
		s.loads = ir.Append(s.loads, ir.List(ir.Call(call.Text, ir.Zero, call.Arguments()...)))
	case catalog.NoExamples:
		s.noExamples = true
	case catalog.Reset:
		s.Query = s.Without(builder.Where)
	case catalog.EqualTo:
		if len(entry.Key) == 0 {
			return s.byKey(asList(value.Untyped()))
		}
		fallthrough
	default:
		s.Query = r.clause(s, entry, call)
	}
	return s
}

// clause applies a call that adds to a clause.
func (r *reader) clause(s statement, entry *catalog.Entry, call *ir.Term) builder.Query {
	switch entry.Format {
	case catalog.Where, catalog.WhereBare:
		return s.Add(builder.Where, "{}", r.conditions(s, entry, call, " AND {}"))
	case catalog.EqualTo, catalog.AllOf, catalog.Like:
		return s.Add(builder.Where, " AND {}", r.built(s, entry, call))
	case catalog.Or, catalog.OrBare:
		other := builder.Text("TRUE{}", r.conditions(s, entry, call, " AND {}"))
		switch {
		case !s.Has(builder.Where):
			return s.Add(builder.Where, " AND {}", other)
		case entry.Format == catalog.OrBare:
			return s.Add(builder.Where, " OR {}", other)
		}
		return s.Without(builder.Where).Add(builder.Where, " AND (TRUE{} OR {})", s.Text(builder.Where), other)
	case catalog.Brackets:
		inner := s
		inner.Query = builder.Clean(ir.Zero)
		return s.Add(builder.Where, " AND ({})", r.steps(inner, entry.Value.Of(call)).Nested().Condition())
	case catalog.Having:
		return s.Add(builder.Having, "{}", r.conditions(s, entry, call, " AND {}"))
	case catalog.Join:
		return s.Add(builder.Joins, "{}", r.join(s, entry, call))
	case catalog.BelongsTo:
		owner := entry.Value.Of(call)
		name := owner.TypeName()[strings.LastIndexByte(owner.TypeName(), '.')+1:]
		if id, ok := builder.RowOf(owner, mapping).Cell("id"); ok {
			return s.Add(builder.Where, " AND {}", builder.Equal(builder.Ident(builder.Snake(name)+"_id"), id.Value))
		}
		return s.Doubt(owner)
	case catalog.Union:
		return s.Add(builder.Suffix, " UNION {}", r.subquery(entry.Value.Of(call)))
	case catalog.With:
		return s.Add(builder.With, ", {} AS ({})", builder.Name(entry.Key[0].Of(call)), r.subquery(entry.Value.Of(call)))
	case catalog.Suffix:
		return s.Add(builder.Suffix, " {}", r.bind(s, entry.Filter.Of(call), ir.Zero))
	case catalog.Text:
		return s.Doubt(ir.Derived(0, call.Arguments()...))
	}
	return s.Query
}

// steps applies each option of a list as a step.
func (r *reader) steps(s statement, options *ir.Term) statement {
	// Once sqlboiler is given a group, it brackets no condition.
	grouped := false
	options.Walk(0, func(t *ir.Term) bool {
		grouped = grouped || r.formatOf(t) == catalog.Brackets
		return !grouped
	})
	var option func(s statement, item *ir.Term) statement
	option = func(s statement, item *ir.Term) statement {
		call := item.Bare()
		entry := r.entryOf(call)
		switch {
		case call.Kind == ir.KindChoice:
			return merge(call.Cond(), option(s, call.Then()), option(s, call.Else()))
		case entry == nil:
			s.Query = s.Doubt(item)
			return s
		case grouped && entry.Format == catalog.Where:
			bare := *entry
			bare.Format = catalog.WhereBare
			entry = &bare
		}
		return r.apply(s, entry, call)
	}
	return builder.Over(options, s, merge, option)
}

// raw replaces the statement with a text.
func (r *reader) raw(s statement, entry *catalog.Entry, call *ir.Term) statement {
	text, args := textAndValues(entry, call)
	if written := r.inline(s, text); written != nil {
		text = written
	}
	s.Query = s.Without(builder.Prefix).Add(builder.Prefix, "{}", r.bind(s, text, args))
	return s
}

// textAndValues returns a call's filter and its values. If they have one slot, the filter is that list's first item.
func textAndValues(entry *catalog.Entry, call *ir.Term) (text, values *ir.Term) {
	text, values = entry.Filter.Of(call), entry.Value.Of(call)
	if items := values.Items(); entry.Filter == entry.Value && len(items) > 0 {
		return ir.At(values, 0), ir.List(items[1:]...)
	}
	return text, values
}

// from names the statement's table, or with a list its tables.
func (r *reader) from(s statement, tables *ir.Term) statement {
	for i, item := range asList(tables).Items() {
		table, alias, text := r.source(s, item)
		switch {
		case text == nil:
		case i > 0:
			s.Query = s.Add(builder.From, ", {}", text)
		default:
			s.table, s.alias = table, alias
			s.Query = s.Without(builder.Target).Add(builder.Target, "{}", text)
		}
	}
	return s
}

func (r *reader) join(s statement, entry *catalog.Entry, call *ir.Term) *ir.Term {
	side := catalog.Name(call)
	if len(entry.Key) > 0 {
		side, _ = entry.Key[0].Of(call).Literal()
	}
	keyword := " JOIN "
	for _, outer := range []string{"LEFT", "RIGHT", "FULL"} {
		if strings.Contains(strings.ToUpper(side), outer) {
			keyword = " " + outer + keyword
		}
	}
	if entry.Table == "" {
		return builder.Text(keyword+"{}", r.bind(s, entry.Filter.Of(call), entry.Value.Of(call)))
	}
	_, _, table := r.source(s, entry.Table.Of(call))
	if table == nil {
		table = ir.Derived(0, entry.Table.Of(call))
	}
	return builder.Text(keyword+"{} ON TRUE{}", table, r.conditions(s, entry, call, " AND {}"))
}

// withColumns adds to the select list, or to the columns that are written.
func (r *reader) withColumns(s statement, columns *ir.Term) statement {
	return builder.Over(columns, s, merge, func(s statement, column *ir.Term) statement {
		text := r.column(s, column)
		if text == nil {
			s.columns, s.Query = ir.Append(s.columns, ir.List(ir.Unknown("column"))), s.Select(ir.Const("*"))
			return s
		}
		s.columns, s.Query = ir.Append(s.columns, ir.List(text)), s.Select(text)
		return s
	})
}

// paired returns the row that has the values under the statement's columns.
func (s statement) paired(values *ir.Term) *ir.Term {
	row, items := ir.EmptyMap, values.Items()
	for i, column := range s.columns.Items() {
		name, known := column.Literal()
		if !known || i >= len(items) || slices.ContainsFunc(items[:i+1], func(item *ir.Term) bool { return item.Kind == ir.KindSpread }) {
			return ir.Unknown("values")
		}
		row = ir.With(row, strings.Trim(name[strings.LastIndexByte(name, '.')+1:], `"`), items[i])
	}
	if row.Is(ir.EmptyMap) {
		return ir.Unknown("values")
	}
	return row
}

// written returns the cells that the statement stores.
func (s statement) written() builder.Row {
	row := s.row
	if isList(row) {
		row = ir.Elem(row)
	}
	switch {
	case row.IsZero() && row.Kind != ir.KindTyped, builder.IsMany(row) && ir.Elem(row).IsZero():
		return builder.UnknownRow(ir.Unknown("rows"))
	case builder.IsStruct(row):
		return builder.RowOf(row, mapping).Written(s.columns, s.omitted)
	case isList(row.Bare()):
		row = ir.Elem(row)
	}
	return builder.RowOfMap(row, builder.Snake).Written(s.columns, s.omitted)
}
