package gormgen

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/generated"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

func expression(text *ir.Term, values ...*ir.Term) *ir.Term {
	return ir.Call("gorm.io/gorm#Expr", ir.Zero, text, ir.List(values...))
}

func junction(name string, operands *ir.Term) *ir.Term {
	return ir.Call("gorm.io/gorm/clause#"+name, ir.Zero, operands)
}

// condition returns the expression of gorm for one of gen. What it cannot read stays as it is.
func (r *rewriter) condition(cond *ir.Term) *ir.Term {
	return builder.Cases(cond, func(cond *ir.Term) *ir.Term {
		call := cond.Bare()
		if call.IsZero() {
			return expression(builder.True)
		}
		if !isGen(call) {
			return cond
		}
		_, receiver, name := builder.Symbol(call)
		first := call.Argument(0)
		switch {
		case name == "And", name == "Or", name == "Not":
			return junction(name, mapList(first, r.condition))
		case name == "Exists":
			return expression(ir.Const("EXISTS (?)"), r.subquery(first))
		case name == "NewUnsafeFieldRaw":
			return ir.Call("gorm.io/gorm#Expr", ir.Zero, first, call.Argument(1))
		case receiver == "Columns" && (name == "In" || name == "Eq"):
			return r.compared(cond, ir.At(call.Receiver().Bare().Argument(0), 0), "{} IN (?)", r.subquery(first))
		case name == "Eq", name == "In":
			return r.compared(cond, call.Receiver(), "{} = ?", first)
		case name == "Like":
			return r.compared(cond, call.Receiver(), "{} LIKE ?", first)
		case name == "IsNull":
			return r.compared(cond, call.Receiver(), "{} IS NULL")
		case name == "EqCol" && r.column(first) != nil:
			return r.compared(cond, call.Receiver(), "{} = ?", expression(r.column(first)))
		}
		return expression(builder.True)
	})
}

func (r *rewriter) compared(whole, descriptor *ir.Term, layout string, values ...*ir.Term) *ir.Term {
	column := r.column(descriptor)
	if column == nil {
		return ir.Derived(0, whole)
	}
	return expression(builder.Text(layout, column), values...)
}

// on returns the condition of a join, as a value that gorm writes out.
func (r *rewriter) on(conditions *ir.Term) *ir.Term {
	return junction("And", mapList(conditions, r.condition))
}

func (r *rewriter) subquery(chain *ir.Term) *ir.Term {
	if inner := newRewriter(r.Project, chain); inner.model != "" {
		return inner.query(chain)
	}
	return ir.Opaque(chain.Untyped())
}

// column returns the text of the column that a field of a table describes, or nil.
func (r *rewriter) column(descriptor *ir.Term) *ir.Term {
	field, holder := builder.NameOf(descriptor)
	if field == "" {
		if !catalog.Named(holder, "New*") {
			return nil
		}
		table, _ := holder.Argument(0).Literal()
		if name, ok := holder.Argument(1).Literal(); ok {
			return builder.Qualified(table, name)
		}
		return nil
	}
	table, alias := r.described(holder)
	return builder.Qualified(alias, table.ColumnOf(field))
}

// columnName returns a column's own name, or * for what is no plain column.
func (r *rewriter) columnName(descriptor *ir.Term) *ir.Term {
	field, holder := builder.NameOf(descriptor)
	if field == "" || field == "ALL" {
		return ir.Const("*")
	}
	table, _ := r.described(holder)
	return builder.Ident(table.ColumnOf(field))
}

// described returns the table of a generated struct, and the name that qualifies its
// columns. For a struct that is not known it is the chain's table, with no name.
func (r *rewriter) described(descriptor *ir.Term) (table builder.Table, alias string) {
	name, holder := builder.NameOf(descriptor)
	if pkg, _, method := builder.Symbol(holder); name == "" && (method == "As" || method == "Table") {
		alias, _ = holder.Argument(0).Literal()
		return r.TableOf(generated.Model(pkg)), alias
	}
	model := r.model[:strings.LastIndexByte(r.model, '.')+1] + name
	if table = r.TableOf(model); table.Known != nil || model == r.model {
		return table, table.Name
	}
	return r.TableOf(r.model), ""
}

// table returns the text of a joined or renamed table.
func (r *rewriter) table(descriptor *ir.Term) *ir.Term {
	switch table, alias := r.described(descriptor); alias {
	case "":
		return ir.Derived(0, descriptor)
	case table.Name:
		return builder.Ident(alias)
	default:
		return builder.Text("{} AS {}", builder.Ident(table.Name), builder.Ident(alias))
	}
}
