package bun

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

func (r *reader) step(q builder.Query, call *ir.Term) builder.Query {
	first, rest := call.Argument(0), call.Argument(1)
	switch name := catalog.Name(call); name {
	case "NewSelect", "NewInsert", "NewUpdate", "NewDelete", "NewMerge", "NewValues", "NewTruncateTable":
		return builder.Clean(database(call))
	case "Model", "ModelContext":
		if _, receiver, _ := builder.Symbol(call); !strings.HasSuffix(receiver, "Query") {
			return builder.Clean(database(call))
		}
	case "WithNamedArg", "WithParam":
		key, _ := first.Literal()
		r.named[key] = rest
	case "NewRaw":
		return builder.Clean(database(call)).Add(builder.Prefix, "{}", r.bind(first, rest))
	case "Conn":
		q.Handle = first
	case "Where", "WhereOr":
		return where(q, name == "WhereOr", r.condition(first, rest))
	case "WhereIn", "WhereInOr", "WhereInMulti":
		return where(q, name == "WhereInOr", r.condition(first, ir.List(rest)))
	case "WhereGroup", "WhereOrGroup", "WhereNotGroup", "WhereOrNotGroup":
		if len(call.Arguments()) == 1 {
			return r.group(q, ir.Const(name), first) // go-pg has the separator in the name
		}
		return r.group(q, first, rest)
	case "WherePK", "Bulk":
		return r.keyed(q, first)
	case "Having":
		return q.Add(builder.Having, " AND {}", r.condition(first, rest))
	case "Table":
		return builder.Over(first, q, builder.Merge, func(q builder.Query, name *ir.Term) builder.Query {
			return r.addTable(q, builder.Name(name))
		})
	case "TableExpr":
		return r.addTable(q, r.bind(first, rest))
	case "ModelTableExpr":
		return q.Without(builder.Target).Add(builder.Target, "{}", r.bind(first, rest))
	case "Join":
		return q.Add(builder.Joins, " {}", r.bind(first, rest)).Without(builder.Note)
	case "JoinOn", "JoinOnOr":
		return joinOn(q, name == "JoinOnOr", r.condition(first, rest))
	case "Relation", "RelationWithOpts":
		if path, _ := first.Literal(); !slices.ContainsFunc(r.relations, func(old relation) bool { return old.path == path }) {
			r.relations = append(r.relations, relation{path, functions(rest)})
		}
	case "ExcludeColumn":
		r.excluded = ir.Append(r.excluded, first)
	case "OnConflict":
		return q.Without(builder.Conflict).Add(builder.Conflict, " ON CONFLICT {}", r.bind(first, rest))
	case "Column":
		r.columns = ir.Append(r.columns, first)
		return builder.Over(first, q, builder.Merge, func(q builder.Query, name *ir.Term) builder.Query {
			if text, _ := name.Literal(); strings.HasSuffix(text, "*") {
				return q.Select(name)
			}
			return q.Select(builder.Name(name))
		})
	case "ColumnExpr":
		return q.Select(r.bind(first, rest))
	case "OrderExpr":
		return q.OrderBy(r.bind(first, rest))
	case "Set":
		return q.Mention(r.bind(first, rest))
	case "Value":
		column, _ := first.Literal()
		return q.Add(builder.Values, "{}", ir.New(ir.KindEntry, 0, column, ir.Elem(call.Argument(2))))
	case "On":
		return q.Without(builder.Conflict).Add(builder.Conflict, " ON {}", r.bind(first, rest))
	case "With", "WithRecursive":
		return q.Add(builder.With, ", {} AS ({})", builder.Name(first), r.subquery(rest))
	case "Union", "UnionAll", "Intersect", "IntersectAll", "Except", "ExceptAll":
		return q.Add(builder.Suffix, " UNION {}", r.subquery(first))
	case "Apply", "ApplyQueryBuilder":
		return r.fold.Of(builder.Through(functions(first), call.Receiver()))
	case builder.Unfollowed, "WithQuery":
		return q.Doubt(first)
	}
	return q
}

// database returns the handle that a query is started on, without the values that it was given to bind.
func database(start *ir.Term) *ir.Term {
	handle := start.Receiver()
	for catalog.Named(builder.Head(handle), "WithNamedArg|WithParam") {
		handle = builder.Head(handle).Receiver()
	}
	return handle
}

// functions returns an argument that is one function, or a list of them, as a list.
func functions(arg *ir.Term) *ir.Term {
	if arg.Bare().Kind == ir.KindClosure {
		return ir.List(arg)
	}
	return arg
}

// condition returns a condition in the brackets that bun puts around each.
func (r *reader) condition(text, args *ir.Term) *ir.Term {
	return builder.Cases(text, func(text *ir.Term) *ir.Term {
		if text.IsZero() {
			return builder.True
		}
		return builder.Text("({})", r.bind(text, args))
	})
}

// where adds a condition. The first has no separator, whichever call gave it.
func where(q builder.Query, or bool, condition *ir.Term) builder.Query {
	if or && q.Has(builder.Where) {
		return q.Add(builder.Where, " OR {}", condition)
	}
	return q.Add(builder.Where, " AND {}", condition)
}

func (r *reader) group(q builder.Query, separator, fn *ir.Term) builder.Query {
	inner := r.fold.Of(builder.Through(ir.List(fn), ir.Call("#NewSelect", ir.Zero))).Nested()
	if !inner.Has(builder.Where) && !inner.Has(builder.Key) {
		return q
	}
	text, _ := separator.Literal()
	text = strings.ToUpper(text)
	if strings.Contains(text, "NOT") {
		return where(q, strings.Contains(text, "OR"), builder.Text("NOT ({})", inner.Condition()))
	}
	return where(q, strings.Contains(text, "OR"), builder.Text("({})", inner.Condition()))
}

// keyed adds the model's primary key, or the columns that are named instead.
func (r *reader) keyed(q builder.Query, columns *ir.Term) builder.Query {
	if r.row == nil {
		return q.Doubt(r.model)
	}
	add := func(q builder.Query, cell builder.Cell) builder.Query {
		column := builder.Ident(r.alias + "." + cell.Column)
		if q.Has(builder.Target) {
			column = builder.Ident(cell.Column)
		}
		return q.Add(builder.Key, " AND {}", builder.Equal(column, cell.Value))
	}
	if columns.IsZero() {
		for _, cell := range r.row.Key() {
			q = add(q, cell)
		}
	}
	return builder.Over(columns, q, builder.Merge, func(q builder.Query, column *ir.Term) builder.Query {
		if name, ok := column.Literal(); ok {
			if cell, ok := r.row.Cell(name); ok {
				return add(q, cell)
			}
		}
		return q.Doubt(column)
	})
}

// addTable adds a table to the model's, or to the first that was named.
func (r *reader) addTable(q builder.Query, table *ir.Term) builder.Query {
	if r.table.Name == "" && !q.Has(builder.Target) {
		return q.Add(builder.Target, "{}", table)
	}
	return q.Add(builder.From, ", {}", table)
}

// joinOn adds a condition to the last join. The Note says that it has one.
func joinOn(q builder.Query, or bool, condition *ir.Term) builder.Query {
	switch {
	case !q.Has(builder.Note):
		return q.Add(builder.Joins, " ON {}", condition).Add(builder.Note, "")
	case or:
		return q.Add(builder.Joins, " OR {}", condition)
	}
	return q.Add(builder.Joins, " AND {}", condition)
}
