// Package bun lowers the queries of github.com/uptrace/bun by writing the SQL
// that they stand for.
package bun

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// Sites returns the accesses of the call that runs a query.
func Sites(p *builder.Project, call *ir.Term) []ir.Site {
	_, receiver, _ := builder.Symbol(call)
	chain := call.Args[0]
	r := newReader(p, chain)
	if !strings.HasSuffix(receiver, "Query") {
		// The database's own Exec and Query take bun's placeholders.
		return p.Sites(builder.Clean(chain), r.bind(builder.Arg(call, 0), builder.Arg(call, 1)), ir.Zero)
	}
	q, text := r.statement(r.fold.Of(chain), receiver)
	if text == nil {
		if receiver == "RawQuery" {
			return q.Unknown(ir.Read, chain)
		}
		return p.Blind(q, action(receiver), r.model)
	}
	return p.Sites(q, text, ir.Zero)
}

// ReadsOne reports whether a call asks for one row. Scan does unless it fills a slice.
func ReadsOne(call *ir.Term) bool {
	if catalog.Name(call) != "Scan" {
		return true
	}
	destination := modelOf(call.Args[0])
	if items := builder.Arg(call, 0).Items(); len(items) > 0 {
		destination = items[0]
	}
	return destination.Kind == ir.KindTyped && !builder.IsMany(destination)
}

func action(queryType string) ir.Action {
	switch queryType {
	case "InsertQuery":
		return ir.Insert
	case "UpdateQuery", "MergeQuery":
		return ir.Update
	case "DeleteQuery", "TruncateTableQuery":
		return ir.Delete
	}
	return ir.Read
}

// A reader reads one chain.
type reader struct {
	*builder.Project
	fold builder.Fold[builder.Query]

	model *ir.Term
	row   builder.Row
	table builder.Table // has no name if the model is not known
	alias string
	// relations holds the fields that Relation was given.
	relations []string
}

func newReader(p *builder.Project, chain *ir.Term) *reader {
	r := &reader{Project: p, model: modelOf(chain)}
	r.fold = builder.Fold[builder.Query]{Root: builder.Lost, Step: r.step, Merge: builder.Merge}
	if !builder.IsStruct(r.model) {
		return r
	}
	typeName := r.model.TypeName()
	r.row, r.table = builder.RowOf(r.model, mapping), p.TableOf(typeName)
	r.alias = builder.Snake(typeName[strings.LastIndexByte(typeName, '.')+1:])
	for field := range r.model.Fields {
		if field.Name() != baseModel {
			continue
		}
		parts := strings.Split(reflect.StructTag(field.Tag).Get("bun"), ",")
		if name, ok := builder.Option(parts, "table"); ok {
			r.table = p.Table(name)
		} else if parts[0] != "" && !strings.Contains(parts[0], ":") {
			r.table = p.Table(parts[0])
		}
		if alias, ok := builder.Option(parts, "alias"); ok {
			r.alias = alias
		}
		break
	}
	return r
}

func modelOf(chain *ir.Term) *ir.Term {
	fold := builder.Fold[*ir.Term]{Root: func(*ir.Term) *ir.Term { return ir.Zero }, Merge: ir.Choice}
	fold.Step = func(model, call *ir.Term) *ir.Term {
		switch catalog.Name(call) {
		case "Model", "NewValues":
			return builder.Arg(call, 0)
		case "Apply":
			return fold.Of(builder.Through(builder.Arg(call, 0), call.Args[0]))
		}
		return model
	}
	return fold.Of(chain)
}

// statement returns the text of a query of that type, or nil if its table is not known.
func (r *reader) statement(q builder.Query, queryType string) (builder.Query, *ir.Term) {
	switch {
	case queryType == "RawQuery" && q.Has(builder.Prefix):
		return q, q.Text(builder.Prefix)
	case queryType == "ValuesQuery" && len(r.row) > 0:
		return q, r.values()
	}
	var from *ir.Term
	switch {
	case q.Has(builder.Target):
		from = q.Text(builder.Target)
	case r.table.Name != "":
		from = r.modelTable()
	default:
		return q, nil
	}
	switch queryType {
	case "InsertQuery":
		return r.insert(q, from)
	case "MergeQuery":
		q = q.Doubt(ir.Unknown("merge"))
	}
	for _, field := range slices.Compact(slices.Sorted(slices.Values(r.relations))) {
		alias := strings.ReplaceAll(builder.Snake(strings.ReplaceAll(field, ".", "Dot")), "_dot_", "__")
		if !builder.Qualifies(q.Condition(), alias) {
			continue
		}
		if join := r.Join(r.table, r.alias, field, alias); join != nil {
			q = q.Add(builder.Joins, "{}", join)
		} else {
			q = q.Doubt(ir.Unknown(field))
		}
	}
	return q, q.Statement(action(queryType), from)
}

func (r *reader) modelTable() *ir.Term {
	return builder.Text("{} AS {}", builder.Ident(r.table.Name), builder.Ident(r.alias))
}

func (r *reader) insert(q builder.Query, into *ir.Term) (builder.Query, *ir.Term) {
	if q.Has(builder.Conflict) {
		if constant, _ := builder.Constant(q.Text(builder.Conflict)); strings.HasSuffix(strings.ToUpper(strings.TrimSpace(constant)), "DO UPDATE") {
			q = q.Add(builder.Conflict, " SET changed = 1 WHERE {}", q.Condition())
		} else if strings.HasSuffix(strings.ToUpper(strings.TrimSpace(constant)), "KEY UPDATE") {
			q = q.Add(builder.Conflict, " changed = 1")
		}
	}
	row := r.row
	switch t := r.model.Bare(); {
	case q.Has(builder.From), builder.IsMany(r.model) && ir.Elem(t).IsZero():
		return q.Doubt(ir.Unknown("rows")).Insert(into, nil)
	case t.Kind == ir.KindList && row == nil:
		row = builder.RowOfMap(ir.Elem(t), strings.ToLower)
	case row == nil:
		row = builder.RowOfMap(r.model, strings.ToLower)
	}
	// Value replaces a field of the model.
	for _, part := range q.Text(builder.Values).Parts() {
		if part.Kind != ir.KindEntry {
			q = q.Doubt(part)
			continue
		}
		row = slices.DeleteFunc(slices.Clone(row), func(c builder.Cell) bool { return c.Column == part.Text })
		row = append(row, builder.Cell{Mapping: builder.Mapping{Column: part.Text}, Value: part.Args[0]})
	}
	return q.Insert(into, row)
}

// values returns a query that selects the model's values.
func (r *reader) values() *ir.Term {
	var list []*ir.Term
	for _, cell := range r.row {
		if !cell.Inline {
			list = append(list, builder.Text("{} AS {}", sqltext.Bound(cell.Value), builder.Ident(cell.Column)))
		}
	}
	return builder.Text("SELECT {}", ir.Join(ir.List(list...), ir.Const(", ")))
}

// subquery returns the text of a query that is an argument of another.
func (r *reader) subquery(chain *ir.Term) *ir.Term {
	queryType := builder.TypeIn(chain, "uptrace/bun")
	if head := builder.Head(chain); queryType == "" && head.Kind == ir.KindCall {
		_, queryType, _ = builder.Symbol(head)
	}
	inner := newReader(r.Project, chain)
	if _, text := inner.statement(inner.fold.Of(chain).Nested(), queryType); text != nil {
		return text
	}
	return ir.Opaque(chain.Untyped())
}

func (r *reader) bind(text, args *ir.Term) *ir.Term {
	binder := builder.Binder{Inline: r.inlineText}
	binder.Named = func(sigil byte, name string) *ir.Term {
		if sigil != '?' {
			return nil
		}
		if i, err := strconv.Atoi(name); err == nil {
			return binder.Value(ir.At(args, i))
		}
		switch name {
		case "TableAlias":
			return builder.Ident(r.alias)
		case "TableName":
			return builder.Ident(r.table.Name)
		case "PKs", "TablePKs":
			return r.row.Key().Names()
		case "Columns", "TableColumns":
			return ir.Const("*")
		}
		if cell, ok := r.row.Cell(name); ok {
			return sqltext.Bound(cell.Value)
		}
		if value := builder.NamedArg(args, name, mapping); value != nil {
			return binder.Value(value)
		}
		return sqltext.Bound(ir.Opaque(ir.Unknown(name))) // from DB.WithNamedArg
	}
	return binder.Bind(text, args)
}

// inlineText returns the text of an argument that is SQL and no value, or nil.
func (r *reader) inlineText(arg *ir.Term) *ir.Term {
	switch kind := builder.TypeIn(arg, "uptrace/bun"); {
	case kind == "Ident", kind == "Name":
		return builder.Name(arg.Untyped())
	case kind == "Safe":
		return arg.Untyped()
	case catalog.Name(arg) == "SafeQuery":
		return r.bind(builder.Arg(arg.Bare(), 0), builder.Arg(arg.Bare(), 1))
	case strings.HasSuffix(kind, "Query"):
		return r.subquery(arg)
	}
	return nil
}

// baseModel is the embedded field whose tag describes the table.
const baseModel = "BaseModel"

func mapping(field string, tag reflect.StructTag) builder.Mapping {
	parts := strings.Split(tag.Get("bun"), ",")
	has := func(key string) bool { _, ok := builder.Option(parts, key); return ok }
	if prefix, ok := builder.Option(parts, "embed"); ok {
		return builder.Mapping{Column: prefix, Inline: true}
	}
	if field == baseModel || parts[0] == "-" || has("rel") || has("m2m") || has("scanonly") {
		return builder.Mapping{}
	}
	column, ok := builder.Option(parts[1:], "column")
	switch {
	case ok:
	case parts[0] != "" && !strings.Contains(parts[0], ":"):
		column = parts[0]
	default:
		column = builder.Snake(field)
	}
	return builder.Mapping{Column: column, Primary: slices.Contains(parts[1:], "pk")}
}
