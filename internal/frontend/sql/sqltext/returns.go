package sqltext

import (
	"slices"

	"github.com/sqlc-dev/oliphant/ast"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// An item is one entry of a select list or of RETURNING.
type item struct {
	// column is set if the item is a column as it is stored.
	column
	// star is set for the * of a table.
	star *relation
	// summary is "count", "exists", [ir.OwnerTest] or [ir.CountTest] if the item says only that much of the rows of summed.
	summary string
	summed  []*relation
}

var otherColumn = ir.Equals(0, "", ir.Zero)

// probe stands for the value that a returned column is compared with.
var probe = ir.Unknown("returned")

// itemOf describes an entry of a select list, given what its expression is known to be.
func (b *builder) itemOf(expr *ast.Node, out output, s *scope) item {
	switch {
	case isPositiveCount(expr):
		return item{summary: "exists", summed: s.relations}
	case b.testsOwner(expr, s):
		return item{summary: ir.OwnerTest, summed: s.relations}
	case isCount(comparedWithArgument(expr)):
		return item{summary: ir.CountTest, summed: s.relations}
	case isCount(expr):
		return item{summary: "count", summed: s.relations}
	case expr.GetSubLink().GetSubLinkType() == ast.SubLinkType_EXISTS_SUBLINK:
		return item{summary: "exists", summed: []*relation{b.subqueries[expr.GetSubLink().Subselect]}}
	case expr.GetSubLink().GetSubLinkType() == ast.SubLinkType_EXPR_SUBLINK:
		if inner := b.subqueries[expr.GetSubLink().Subselect].arms; len(inner) == 1 && len(inner[0].items) == 1 {
			return inner[0].items[0]
		}
	case out.picked:
	case expr.GetCoalesceExpr() != nil && len(out.branches) == 2 && out.branches[1].then.isZero():
		return item{column: out.branches[0].then.column} // COALESCE(column, '')
	case expr.GetCoalesceExpr() != nil && len(out.branches) == 2 && b.isAttribute(out.branches[0].then.column):
		return item{column: out.branches[0].then.column} // a default does not change what it is
	default:
		return item{column: out.column}
	}
	return item{}
}

// isAttribute reports whether a column is a table's, and identifies nothing.
func (b *builder) isAttribute(c column) bool {
	return c.of != nil && c.of.ref != nil && b.meaningOf(c).class == 0
}

// testsOwner reports whether an expression compares an argument with a tenant column, of one row or of each.
func (b *builder) testsOwner(expr *ast.Node, s *scope) bool {
	if call := expr.GetFuncCall(); len(call.GetArgs()) == 1 && slices.Contains([]string{"bool_and", "every"}, lastName(call.Funcname)) {
		return b.testsOwner(call.Args[0], s)
	}
	if args := expr.GetCoalesceExpr().GetArgs(); len(args) == 2 {
		return b.testsOwner(args[0], s)
	}
	compared := comparedWithArgument(expr)
	if compared.GetColumnRef() == nil {
		return false
	}
	left := b.operand(compared, s)
	return left.of != nil && left.of.ref != nil && b.meaningOf(left.column).class.Boundary()&ir.Outer != 0
}

// comparedWithArgument returns the left side of an equality whose right side is no column or constant, or nil.
func comparedWithArgument(expr *ast.Node) *ast.Node {
	e := expr.GetAExpr()
	if e.GetKind() != ast.A_Expr_Kind_AEXPR_OP || lastName(e.Name) != "=" || e.Rexpr.GetColumnRef() != nil || e.Rexpr.GetAConst() != nil {
		return nil
	}
	return e.Lexpr
}

func (o operand) isZero() bool { return o.value != nil && o.value.IsZero() }

func isCount(expr *ast.Node) bool {
	return isAggregate(expr.GetFuncCall()) && lastName(expr.GetFuncCall().Funcname) == "count"
}

// isPositiveCount recognises count(*) > 0.
func isPositiveCount(expr *ast.Node) bool {
	e := expr.GetAExpr()
	bound := e.GetRexpr().GetAConst().GetIval()
	isZero := bound != nil && bound.Ival == 0
	return isZero && lastName(e.Name) == ">" && isCount(e.Lexpr)
}

// returned lists the items of an arm with each * written out. It fails if the
// columns of a *, or their order, are not known.
func (a *arm) returned() ([]item, bool) {
	var items []item
	for _, it := range a.items {
		switch r := it.star; {
		case r == nil:
			items = append(items, it)
		case a.scope.mergesColumns:
			return nil, false
		case r.ref != nil:
			if r.ref.table == nil || !r.ref.table.Ordered {
				return nil, false
			}
			for _, name := range r.ref.table.Columns {
				items = append(items, item{column: r.column(name)})
			}
		case len(r.arms) != 1:
			return nil, false
		default:
			inner, ok := r.arms[0].returned()
			if !ok {
				return nil, false
			}
			items = append(items, inner...)
		}
	}
	return items, len(items) > 0
}

// stored follows a column of a query to the table's column that it copies.
func (c column) stored() column {
	for c.of != nil && c.of.ref == nil {
		if len(c.of.arms) != 1 {
			return column{}
		}
		out, _ := c.of.arms[0].output(slices.Index(c.of.names, c.name), c.name)
		if out.picked {
			return column{}
		}
		c = out.column
	}
	return c
}

// returns lists what a statement's result says of a table's rows, or is nil.
func (b *builder) returns(result *relation, ref *reference) *ir.Term {
	if b.script.HidesColumns || len(result.arms) != 1 {
		return nil
	}
	items, ok := result.arms[0].returned()
	if !ok {
		return nil
	}
	columns := make([]*ir.Term, len(items))
	for i, it := range items {
		columns[i] = otherColumn
		if len(ref.rows) == 1 {
			columns[i] = b.returnedColumn(it, ref.rows[0])
		}
	}
	return ir.List(columns...)
}

func (b *builder) returnedColumn(it item, row *relation) *ir.Term {
	for _, r := range it.summed {
		if slices.Contains(r.required(), row) {
			return ir.Equals(0, it.summary, ir.Zero)
		}
	}
	c := it.stored()
	if c.of == nil {
		return otherColumn
	}
	m := b.meaningOf(c)
	if c.of == row {
		return ir.Equals(m.class, m.spelling, ir.Zero)
	}
	if m.class.Boundary() == 0 {
		return otherColumn
	}
	// The tenant of a row that is joined to this one is this row's too.
	pred := b.project(row).restriction(&cond{op: equal, a: it.column, value: probe})
	for _, leaf := range conjuncts(pred) {
		if leaf.Kind == ir.KindEquals && leaf.Value().Is(probe) {
			return ir.Equals(leaf.Column(), m.spelling, ir.Zero)
		}
	}
	return otherColumn
}

// required returns the rows of tables without which a relation has no row.
func (r *relation) required() []*relation {
	switch {
	case r.optional:
	case r.ref != nil:
		return []*relation{r}
	case len(r.arms) == 1 && !r.arms[0].total:
		var rows []*relation
		for _, inner := range r.arms[0].scope.relations {
			rows = append(rows, inner.required()...)
		}
		return rows
	}
	return nil
}
