package gorm

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

func (r *reader) step(q builder.Query, call *ir.Term) builder.Query {
	first, rest := call.Argument(0), call.Argument(1)
	switch name := catalog.Name(call); name {
	case "G":
		// The generic API starts a new statement, without the handle's conditions.
		return builder.Over(rest, builder.Clean(r.fold.Of(first).Handle), builder.Merge, r.clause)
	case "Where":
		return and(q, r.condition(first, rest))
	case "Not":
		return and(q, builder.Text("NOT ({})", r.condition(first, rest)))
	case "Or":
		return or(q, r.condition(first, rest))
	case "Having":
		return q.Add(builder.Having, " AND {}", r.condition(first, rest))
	case "Joins", "InnerJoins":
		return r.join(q, first, rest)
	case "Select":
		return q.Without(builder.Selected).Select(r.selected(first, rest))
	case "Order":
		return r.order(q, first)
	case "Clauses":
		return builder.Over(first, q, builder.Merge, r.clause)
	case "Scopes":
		if _, receiver, _ := builder.Symbol(call); receiver != "DB" {
			return builder.Over(first, q, builder.Merge, r.statementScope)
		}
		return r.fold.Of(builder.Through(first, call.Receiver()))
	case "AddClause":
		return r.clause(q, first)
	case builder.Unfollowed:
		return q.Doubt(first)
	}
	if startsAfresh(call) {
		return builder.Clean(q.Handle)
	}
	return q
}

// statementScope adds the clauses that a scope of the generic API adds to its statement.
func (r *reader) statementScope(q builder.Query, fn *ir.Term) builder.Query {
	after := ir.After(fn, 0, ir.Call("gorm.io/gorm#DB.New", ir.Zero))
	if fn.Bare().Kind != ir.KindClosure || !catalog.Named(builder.Head(after), "AddClause") {
		return q.Doubt(fn)
	}
	return and(q, builder.Text("({})", r.group(after)))
}

// and adds a condition. gorm moves it before an Or that the chain starts with,
// which the Note records.
func and(q builder.Query, condition *ir.Term) builder.Query {
	if q.Has(builder.Note) {
		return q.Without(builder.Note).Add(builder.Where, " OR {}", condition)
	}
	return q.Add(builder.Where, " AND {}", condition)
}

func or(q builder.Query, condition *ir.Term) builder.Query {
	if !q.Has(builder.Where) {
		return q.Add(builder.Where, " AND {}", condition).Add(builder.Note, "")
	}
	return q.Add(builder.Where, " OR {}", condition)
}

func (r *reader) join(q builder.Query, target, args *ir.Term) builder.Query {
	text, whole := builder.Constant(target)
	if whole && !strings.ContainsAny(strings.TrimSpace(text), " \n\t") || builder.TypeIn(target, "gorm") != "" || target.Bare().Kind == ir.KindCall {
		r.associations = append(r.associations, text)
		if args.Has(ir.HasTenant) {
			return q.Doubt(args)
		}
		return q
	}
	return q.Add(builder.Joins, " {}", r.bind(target, args))
}

func (r *reader) selected(columns, args *ir.Term) *ir.Term {
	if builder.IsMany(columns) {
		return ir.Join(columns.Untyped(), ir.Const(", "))
	}
	return r.bind(columns, args)
}

func (r *reader) order(q builder.Query, by *ir.Term) builder.Query {
	if builder.TypeIn(by, clausePackage) == "OrderBy" {
		by = ir.Field(by, "Expression")
	}
	if text := r.inlineText(by); text != nil {
		by = text
	} else if by.Kind == ir.KindTyped {
		return q // gorm writes no other type as it is
	}
	return q.OrderBy(by)
}
