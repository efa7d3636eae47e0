// Package bun lowers the queries of github.com/uptrace/bun, and of its
// predecessor go-pg, by writing the SQL that they stand for.
package bun

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Sites returns the accesses of the call that runs a query.
func Sites(p *builder.Project, entry *catalog.Entry, call *ir.Term) []ir.Site {
	chain, queryType := call.Receiver(), typeOf(call)
	r := newReader(p, chain)
	if entry.Filter != "" {
		// The database's own Exec and Query take bun's placeholders.
		return p.Sites(builder.Clean(r.fold.Of(chain).Handle), r.bind(entry.Filter.Of(call), entry.Value.Of(call)), ir.Zero)
	}
	q := r.fold.Of(chain)
	if !catalog.Named(call, "*Count*|Exists|Rows") {
		q = r.table.WithHook(q, schema.Bun, hooks[queryType], r.alias)
	}
	q, text := r.statement(q, queryType)
	switch {
	case text == nil && queryType == "RawQuery":
		return q.Unknown(ir.Read, chain)
	case text == nil:
		return p.Blind(q, action(queryType), r.model)
	}
	return r.withRelations(q, r.table.TaggedByHook(p.Sites(q, text, ir.Zero), schema.Bun))
}

// hooks holds the hooks of a model that add conditions to each type of query.
var hooks = map[string]schema.Calls{"SelectQuery": schema.Queries, "UpdateQuery": schema.Updates, "DeleteQuery": schema.Deletes}

// typeOf returns bun's type of the query that a call runs. In go-pg the call decides.
func typeOf(call *ir.Term) string {
	switch _, receiver, _ := builder.Symbol(call); {
	case receiver != "Query":
		return receiver
	case catalog.Named(call, "Insert"):
		return "InsertQuery"
	case catalog.Named(call, "Update*"):
		return "UpdateQuery"
	case catalog.Named(call, "*Delete"):
		return "DeleteQuery"
	}
	return "SelectQuery"
}

// withRelations adds the accesses of the relations that the query's own scope does not cover.
func (r *reader) withRelations(q builder.Query, sites []ir.Site) []ir.Site {
	filter := builder.FilterOn(r.table, sites)
	for _, relation := range r.relations {
		if builder.Qualifies(q.Condition(), relation.alias()) {
			continue // it is a join of the statement
		}
		for _, load := range r.Loads(r.table, relation.path) {
			other := newReader(r.Project, ir.Zero)
			other.table, other.alias = load.Table, words.Singular(load.Name)
			own := builder.Clean(q.Handle)
			if load.Last {
				own = other.fold.Of(builder.Through(relation.functions, ir.Call("#NewSelect", q.Handle)))
			}
			own, text := other.statement(load.WithHook(own, schema.Bun, schema.Queries, other.alias), "SelectQuery")
			sites = append(sites, builder.LoadedFor(r.table, filter, r.Sites(own, text, ir.Zero))...)
		}
	}
	return sites
}

// A relation is what Relation was given.
type relation struct {
	path      string
	functions *ir.Term
}

// alias returns the name of the relation's table where it is joined.
func (r relation) alias() string {
	return strings.ReplaceAll(builder.Snake(strings.ReplaceAll(r.path, ".", "Dot")), "_dot_", "__")
}

// ReadsOne reports whether a call asks for one row. Scan does unless it fills a slice.
func ReadsOne(call *ir.Term) bool {
	if !catalog.Named(call, "Scan|Select") {
		return true
	}
	destination := modelOf(call.Receiver())
	if items := call.Argument(0).Items(); len(items) > 0 {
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

	model     *ir.Term
	row       builder.Row
	table     builder.Table // has no name if the model is not known
	alias     string
	relations []relation
	// columns and excluded list the columns that a write is limited to, and that it leaves out.
	columns, excluded *ir.Term
	// named holds what WithNamedArg was given.
	named map[string]*ir.Term
}

func newReader(p *builder.Project, chain *ir.Term) *reader {
	r := &reader{Project: p, table: p.Table(""), model: modelOf(chain), columns: ir.Zero, excluded: ir.Zero, named: map[string]*ir.Term{}}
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
		case "Model", "ModelContext", "NewValues":
			if model := call.Argument(0); model.Kind == ir.KindList {
				return ir.Elem(model) // go-pg takes several
			}
			return call.Argument(0)
		case "Apply":
			return fold.Of(builder.Through(functions(call.Argument(0)), call.Receiver()))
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
	case "UpdateQuery":
		if r.Table(tableName(from)).WritesTenant(r.columns, r.excluded) {
			q = q.Patch(r.model)
		}
	case "MergeQuery":
		q = q.Doubt(ir.Unknown("merge"))
	}
	for _, relation := range r.relations {
		field, alias := relation.path, relation.alias()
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

// tableName returns the first word of a table's text.
func tableName(from *ir.Term) string {
	text, _ := builder.Constant(from)
	name, _, _ := strings.Cut(text, " ")
	return strings.Trim(name, `"`)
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
		row = append(row, builder.Cell{Mapping: builder.Mapping{Column: part.Text}, Value: part.Inner()})
	}
	return q.Insert(into, row.Written(r.columns, r.excluded))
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
	queryType := typeIn(chain)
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
		return sqltext.Bound(r.namedArg(name))
	}
	return binder.Bind(text, args)
}

// namedArg returns the value that the database was given for a placeholder's name.
func (r *reader) namedArg(name string) *ir.Term {
	if value, ok := r.named[name]; ok {
		return value
	}
	return ir.Opaque(ir.Unknown(name))
}

// inlineText returns the text of an argument that is SQL and no value, or nil.
func (r *reader) inlineText(arg *ir.Term) *ir.Term {
	switch kind := typeIn(arg); {
	case kind == "Ident", kind == "Name":
		return builder.Name(arg.Untyped())
	case kind == "Safe":
		return arg.Untyped()
	case catalog.Name(arg) == "SafeQuery":
		return r.bind(arg.Bare().Argument(0), arg.Bare().Argument(1))
	case strings.HasSuffix(kind, "Query"):
		return r.subquery(arg)
	}
	return nil
}

// typeIn returns the name of a value's type if bun or go-pg declares it.
func typeIn(value *ir.Term) string {
	return cmp.Or(builder.TypeIn(value, "uptrace/bun"), builder.TypeIn(value, "go-pg/pg"))
}

// baseModel is the embedded field whose tag describes the table.
const baseModel = "BaseModel"

func mapping(field string, tag reflect.StructTag) builder.Mapping {
	parts := strings.Split(cmp.Or(tag.Get("bun"), tag.Get("pg")), ",")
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
