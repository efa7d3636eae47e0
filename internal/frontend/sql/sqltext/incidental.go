package sqltext

import (
	"github.com/sqlc-dev/oliphant/ast"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// markIncidental flags the tables that need have no row for a statement to find one: the optional side of a join,
// each part of a union, and a subquery that is only returned beside other rows, or stands under OR or NOT.
func (b *builder) markIncidental(statement *ast.Node) {
	bodies := map[string]*ast.Node{}
	var mark func(*ast.Node)
	mark = func(node *ast.Node) {
		walk(node, func(n *ast.Node) bool {
			table := n.GetRangeVar()
			if body := bodies[table.GetRelname()]; body != nil {
				delete(bodies, table.Relname)
				mark(body)
			} else if ref := b.references[table.GetLocation()]; table != nil && ref != nil {
				ref.site.Flags |= ir.Incidental
			}
			return true
		})
	}
	var parts []*ast.Node
	walk(statement, func(n *ast.Node) bool {
		if cte := n.GetCommonTableExpr(); cte != nil {
			bodies[cte.Ctename] = cte.Ctequery
		}
		parts = append(parts, dispensableIn(n)...)
		return true
	})
	for _, part := range parts {
		mark(part)
	}
}

// dispensableIn returns the parts of a node that may find nothing while the node finds something.
func dispensableIn(n *ast.Node) []*ast.Node {
	join, query := n.GetJoinExpr(), n.GetSelectStmt()
	switch {
	case join.GetJointype() == ast.JoinType_JOIN_LEFT:
		return []*ast.Node{join.Rarg}
	case join.GetJointype() == ast.JoinType_JOIN_RIGHT:
		return []*ast.Node{join.Larg}
	case join.GetJointype() == ast.JoinType_JOIN_FULL, query.GetLarg() != nil:
		return []*ast.Node{n}
	case n.GetBoolExpr() != nil && n.GetBoolExpr().Boolop != ast.BoolExprType_AND_EXPR:
		return []*ast.Node{n}
	case len(query.GetFromClause()) > 0:
		return query.TargetList
	}
	return nil
}
