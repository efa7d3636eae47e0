package gorm

import (
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

const clausePackage = "gorm/clause"

// inline adds the conditions that follow the destination of First, Find or Delete.
func (r *reader) inline(q builder.Query, conditions *ir.Term) builder.Query {
	items := conditions.Items()
	switch {
	case len(items) == 0:
		return q
	case items[0].Kind == ir.KindSpread:
		return q.Doubt(items[0])
	case len(items) == 1 && items[0].TypeName() == "" && isKey(items[0], ir.Zero):
		q = q.OrderBy(items[0]) // a string is written as SQL, unless it is a number
	}
	return and(q, r.condition(items[0], ir.List(items[1:]...)))
}

// condition returns the text of what Where is given.
func (r *reader) condition(query, args *ir.Term) *ir.Term {
	return builder.Cases(query, func(query *ir.Term) *ir.Term {
		t := query.Bare()
		switch kind := builder.TypeIn(query, clausePackage); {
		case t.Kind == ir.KindZero && (query.TypeName() == "string" || query.Kind == ir.KindZero || builder.IsMany(query)):
			return builder.True
		case isChain(query):
			return builder.Text("({})", r.group(query))
		case t.Kind == ir.KindCall, kind != "":
			return r.expression(query)
		case builder.IsStruct(query):
			return r.example(query, args)
		case t.Kind == ir.KindRecord, t.Kind == ir.KindOverlay, t.IsPair():
			return builder.Matching(query, func(key string, value *ir.Term) *ir.Term { return r.equal(r.column(key), value) })
		case isKey(query, args) && builder.IsMany(query) && t.Kind == ir.KindResult:
			return builder.Equal(r.column(r.primary()), builder.UnlessZero(query)) // an empty list is no condition
		case isKey(query, args):
			return builder.Equal(r.column(r.primary()), query)
		case query.TypeName() == "string", t.Kind == ir.KindConst, t.Kind == ir.KindConcat:
			return r.written(query, args)
		}
		return builder.Unread(query)
	})
}

// group returns the conditions of a chain that is itself a condition.
func (r *reader) group(chain *ir.Term) *ir.Term { return r.fold.Of(chain).Nested().Condition() }

func isChain(value *ir.Term) bool {
	_, receiver, name := builder.Symbol(builder.Head(value))
	return builder.TypeIn(value, "gorm") == "DB" ||
		builder.Head(value).Kind == ir.KindCall && (receiver == "DB" || name == "G" || strings.HasSuffix(receiver, "Interface"))
}

// isKey reports whether a condition is the value of the primary key. gorm takes
// a string for SQL unless it is a number, so for one that is not known its
// origin and its name decide.
func isKey(query, args *ir.Term) bool {
	t := query.Bare()
	if t.Kind == ir.KindConst {
		_, err := strconv.Atoi(t.Text)
		return err == nil
	}
	switch query.TypeName() {
	case "", "string", "any", "interface{}":
		if !args.IsZero() || t.Kind == ir.KindConcat || t.Kind == ir.KindJoin {
			return false
		}
		return t.Kind == ir.KindList || t.Has(ir.HasInput|ir.HasResult) || query.Mark().Boundary() != 0 || words.IsID(t.Text)
	}
	return true
}

func (r *reader) primary() string {
	if key := builder.RowOf(r.model, mapping).Key(); len(key) > 0 {
		if id, ok := key.Cell("id"); ok {
			return id.Column
		}
		return key[0].Column
	}
	return "id"
}

// written returns a condition that is SQL. gorm brackets it only if it finds
// AND or OR between two spaces.
func (r *reader) written(query, args *ir.Term) *ir.Term {
	text, whole := builder.Constant(query)
	if whole && len(args.Items()) == 1 && !strings.ContainsAny(strings.TrimSpace(text), " ?@") {
		return r.equal(builder.Ident(strings.TrimSpace(text)), args.Items()[0])
	}
	if upper := strings.ToUpper(text); whole && !r.legacy && !strings.Contains(upper, " AND ") && !strings.Contains(upper, " OR ") {
		return r.bind(query, args)
	}
	return builder.Text("({})", r.bind(query, args))
}

// example returns the conditions of a struct: its fields that are not zero, or
// the fields that are named after it.
func (r *reader) example(value, names *ir.Term) *ir.Term {
	row := builder.RowOf(value, mapping)
	if names.IsZero() {
		return r.table.Example(row, r.alias)
	}
	parts := []*ir.Term{builder.True}
	for _, cell := range row.Written(names, ir.Zero) {
		if cell.Inline {
			parts = append(parts, builder.Unread(cell.Value))
		} else {
			parts = append(parts, builder.Equal(r.column(cell.Column), cell.Value))
		}
	}
	return builder.Text("({})", ir.Join(ir.List(parts...), ir.Const(" AND ")))
}

func (r *reader) equal(column, value *ir.Term) *ir.Term {
	if text := r.inlineText(value); text != nil {
		return builder.Text("{} IN ({})", column, text)
	}
	return builder.Equal(column, value)
}

// expression returns the text of a clause.Expression.
func (r *reader) expression(e *ir.Term) *ir.Term {
	return builder.Cases(e, func(e *ir.Term) *ir.Term {
		t := e.Bare()
		kind, operands := builder.TypeIn(e, clausePackage), ir.Field(t, "Exprs")
		if builder.IsMany(e) {
			kind, operands = "Where", t
		}
		if text := r.inlineText(e); text != nil {
			return builder.Text("({})", text)
		}
		switch kind {
		case "Eq":
			return r.equal(r.columnOf(ir.Field(t, "Column")), ir.Field(t, "Value"))
		case "IN":
			return builder.Equal(r.columnOf(ir.Field(t, "Column")), ir.Field(t, "Values"))
		case "Like":
			return builder.Text("{} LIKE {}", r.columnOf(ir.Field(t, "Column")), r.binder(ir.Zero).Value(ir.Field(t, "Value")))
		case "Where", "AndConditions":
			return builder.All(operands, r.expression)
		case "OrConditions":
			return builder.Any(operands, r.expression)
		case "NotConditions":
			return builder.Text("NOT {}", builder.Any(operands, r.expression))
		case "Neq", "Gt", "Gte", "Lt", "Lte":
			return builder.True
		}
		return builder.Unread(e)
	})
}

// junction returns the text of a call of clause.And, Or or Not.
func (r *reader) junction(call *ir.Term) *ir.Term {
	operands := ir.With(ir.Zero, "Exprs", call.Argument(0))
	return r.expression(ir.Typed(0, clausePackage+"."+catalog.Name(call)+"Conditions", ir.Shape(nil, nil), operands))
}

// columnOf returns the text of a column given as a string or a clause.Column.
func (r *reader) columnOf(column *ir.Term) *ir.Term {
	if builder.TypeIn(column, clausePackage) != "Column" {
		return builder.Name(column)
	}
	name, ok := ir.Field(column, "Name").Literal()
	table, _ := ir.Field(column, "Table").Literal()
	switch {
	case !ok && ir.Field(column, "Raw").IsZero():
		return builder.Name(ir.Field(column, "Name"))
	case !ok:
		return ir.Field(column, "Name")
	case name == "~~~py~~~": // clause.PrimaryKey
		name = r.primary()
	}
	if table == "" || table == "~~~ct~~~" { // clause.CurrentTable
		return r.column(name)
	}
	return builder.Ident(table + "." + name)
}

// clause adds what Clauses is given.
func (r *reader) clause(q builder.Query, e *ir.Term) builder.Query {
	if e.Kind == ir.KindSpread || e.Kind != ir.KindTyped && e.Bare().Kind != ir.KindCall {
		if e.FromCaller() {
			return q.Doubt(e)
		}
		return q
	}
	switch builder.TypeIn(e, clausePackage) {
	case "OnConflict":
		return q.Without(builder.Conflict).Add(builder.Conflict, "{}", r.conflict(e))
	case "OrderBy":
		return r.order(q, e)
	case "Eq", "IN", "Like", "Expr", "NamedExpr", "Where", "AndConditions", "OrConditions", "NotConditions":
	default:
		if e.Bare().Kind != ir.KindCall {
			return q
		}
	}
	return and(q, r.expression(e))
}

func (r *reader) binder(args *ir.Term) builder.Binder {
	return builder.Binder{Inline: r.inlineText, Named: func(sigil byte, name string) *ir.Term {
		if sigil != '@' {
			return nil
		}
		if value := builder.NamedArg(args, name, mapping); value != nil {
			return r.binder(ir.Zero).Value(value)
		}
		return nil
	}}
}

func (r *reader) bind(text, args *ir.Term) *ir.Term { return r.binder(args).Bind(text, args) }

// inlineText returns the text of an argument that is SQL and no value, or nil.
func (r *reader) inlineText(arg *ir.Term) *ir.Term {
	t := arg.Bare()
	switch kind := builder.TypeIn(arg, clausePackage); {
	case catalog.Name(t) == "Expr":
		return r.bind(t.Argument(0), t.Argument(1))
	case kind == "Expr", kind == "NamedExpr":
		return r.bind(ir.Field(t, "SQL"), ir.Field(t, "Vars"))
	case catalog.Owner(t) == "gorm.io/"+clausePackage:
		return r.junction(t)
	case kind == "Column":
		return r.columnOf(arg)
	case kind == "Table":
		return builder.Name(ir.Field(t, "Name"))
	case catalog.Name(t) == "SubQuery":
		return builder.Text("({})", r.subquery(t))
	case isChain(arg):
		return r.subquery(arg)
	}
	return nil
}
