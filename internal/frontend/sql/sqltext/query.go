package sqltext

import (
	"cmp"
	"slices"

	"github.com/sqlc-dev/oliphant/ast"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// maxRelations bounds how often common table expressions are expanded.
const maxRelations = 1500

// A cte is a common table expression.
type cte struct {
	def       *ast.CommonTableExpr
	scope     *scope // what its body can name
	recursive bool
	used      bool
	open      int // how many of its expansions are under way
}

// with declares common table expressions in a new scope.
func (b *builder) with(clause *ast.WithClause, up *scope) *scope {
	if clause == nil {
		return up
	}
	s := &scope{up: up}
	for _, node := range clause.Ctes {
		c := &cte{def: node.GetCommonTableExpr(), scope: &scope{ctes: s.ctes, up: up}, recursive: clause.Recursive}
		if c.recursive {
			c.scope = s
		}
		s.ctes, b.ctes = append(s.ctes, c), append(b.ctes, c)
	}
	return s
}

func (s *scope) cte(name string) *cte {
	for ; s != nil; s = s.up {
		for _, c := range s.ctes {
			if c.def.Ctename == name {
				return c
			}
		}
	}
	return nil
}

// expand returns a row of a common table expression, and what holds for it.
func (b *builder) expand(c *cte, known *facts) (*relation, *cond) {
	body := c.def.Ctequery
	switch union := body.GetSelectStmt(); {
	case c.open == 1 && union.GetLarg() != nil:
		// The rows that recursion starts from stand for all earlier ones.
		body, known = selectNode(union.Larg), nil
	case c.open > 0, c.used && b.relations > maxRelations:
		b.incomplete = b.incomplete || c.open == 0
		return &relation{}, &cond{op: opaque, value: ir.Unknown(c.def.Ctename)}
	case c.recursive && mentionsTable(body, c.def.Ctename):
		known = nil
	}
	c.used = true
	c.open++
	r, holds := b.query(body, c.scope, known, names(c.def.Aliascolnames))
	c.open--
	return r, holds
}

func mentionsTable(node *ast.Node, name string) bool {
	found := false
	walk(node, func(n *ast.Node) bool {
		found = found || n.GetRangeVar().GetRelname() == name
		return !found
	})
	return found
}

func selectNode(stmt *ast.SelectStmt) *ast.Node {
	return &ast.Node{Node: &ast.Node_SelectStmt{SelectStmt: stmt}}
}

// query returns a row of a statement's result, and what holds if it is there.
func (b *builder) query(node *ast.Node, up *scope, known *facts, aliases []string) (*relation, *cond) {
	b.relations++
	r := new(relation)
	holds := guard([]column{r.row()}, always())
	if stmt := node.GetSelectStmt(); stmt != nil {
		r.arms = b.arms(stmt, up, &facts{holds: &cond{op: present, a: r.row()}, except: holds, up: known})
	} else if a := b.write(node, up); a != nil {
		r.arms = []*arm{a}
	}
	var alternatives []*cond
	for _, a := range r.arms {
		if !a.total {
			a.outward.add(a.scope.where)
		}
		if !a.subtracted {
			alternatives = append(alternatives, a.outward)
		}
	}
	if len(alternatives) > 0 {
		holds.args[0] = junction(some, alternatives...)
	}
	r.rename(aliases)
	return r, holds
}

// subquery returns a row of a query within an expression. matches holds for
// the rows that the expression depends on.
func (b *builder) subquery(node *ast.Node, s *scope, matches *cond) *relation {
	r, holds := b.query(node, s, &facts{holds: matches, up: s.facts}, nil)
	s.where.add(holds)
	b.subqueries[node] = r
	return r
}

func newArm(up *scope, known *facts) *arm {
	a := &arm{outward: always(), inward: always()}
	a.scope = newScope(up, &facts{holds: a.inward, up: known})
	return a
}

func (b *builder) arms(stmt *ast.SelectStmt, up *scope, known *facts) []*arm {
	up = b.with(stmt.WithClause, up)
	var arms []*arm
	switch {
	case stmt.Larg != nil:
		arms = b.arms(stmt.Larg, up, known)
		for _, a := range b.arms(stmt.Rarg, up, known) {
			a.subtracted = a.subtracted || stmt.Op == ast.SetOperation_SETOP_EXCEPT
			arms = append(arms, a)
		}
	case stmt.ValuesLists != nil:
		for _, row := range stmt.ValuesLists {
			arms = append(arms, b.valuesRow(row.GetList().GetItems(), up, known))
		}
	default:
		arms = []*arm{b.selectArm(stmt, up, known)}
	}
	if stmt.LimitCount != nil || stmt.LimitOffset != nil {
		for _, a := range arms {
			a.limited = true
		}
		tail := newScope(up, known)
		b.visit(stmt.LimitCount, tail)
		b.visit(stmt.LimitOffset, tail)
	}
	for _, node := range stmt.SortClause {
		b.visit(node, arms[0].scope)
	}
	return arms
}

func (b *builder) valuesRow(items []*ast.Node, up *scope, known *facts) *arm {
	a := newArm(up, known)
	for _, o := range b.operands(items, a.scope) {
		a.outputs = append(a.outputs, output{operand: o})
	}
	// A list of unknown length hides where it and the values behind it go.
	for i, out := range a.outputs {
		if out.value != nil && out.value.Kind == ir.KindParam && b.script.Slots[out.value.Num].Role == sqlparse.List {
			a.outputs, a.rest = a.outputs[:i], out.value
			break
		}
	}
	return a
}

func (b *builder) selectArm(stmt *ast.SelectStmt, up *scope, known *facts) *arm {
	a := newArm(up, known)
	s := a.scope
	b.from(stmt.FromClause, s)
	s.where.add(b.condition(stmt.WhereClause, s, true))
	s.where.add(b.condition(stmt.HavingClause, s, true))
	b.targets(stmt.TargetList, a)
	for _, node := range slices.Concat(stmt.GroupClause, stmt.DistinctClause, stmt.WindowClause) {
		b.visit(node, s)
	}
	for _, node := range stmt.TargetList {
		walk(node, func(n *ast.Node) bool {
			call := n.GetFuncCall()
			a.total = a.total || isAggregate(call) && len(stmt.GroupClause) == 0
			a.limited = a.limited || call.GetOver() != nil && !b.partitionsByOwner(call.Over, s)
			return n.GetSubLink() == nil
		})
	}
	return a
}

// partitionsByOwner reports whether each window holds the rows of one tenant.
func (b *builder) partitionsByOwner(window *ast.WindowDef, s *scope) bool {
	return slices.ContainsFunc(window.PartitionClause, func(node *ast.Node) bool {
		if node.GetColumnRef() == nil {
			return false
		}
		c := b.operand(node, s).column
		for c.of != nil && len(c.of.exported[c.name]) > 0 {
			c = c.of.exported[c.name][0]
		}
		return c.of != nil && c.of.ref != nil && b.meaningOf(c).class&^ir.LocalKey != 0
	})
}

func (b *builder) targets(nodes []*ast.Node, a *arm) {
	for _, node := range nodes {
		target := node.GetResTarget()
		fields := target.Val.GetColumnRef().GetFields()
		if len(fields) > 0 && fields[len(fields)-1].GetAStar() != nil {
			a.selectAll(lastName(fields[:len(fields)-1]))
			continue
		}
		out := output{name: target.Name, floating: len(a.stars) > 0}
		expr := scalar(target.Val)
		for expr.GetTypeCast() != nil {
			expr = scalar(expr.GetTypeCast().Arg)
		}
		if out.name == "" {
			out.name = lastName(expr.GetColumnRef().GetFields())
		}
		if call := expr.GetFuncCall(); isAggregate(call) && len(call.Args) == 1 && call.Args[0].GetColumnRef() != nil &&
			slices.Contains([]string{"min", "max", "array_agg", "any_value"}, lastName(call.Funcname)) {
			b.visit(expr, a.scope)
			expr, out.picked = call.Args[0], true
		}
		out.operand = b.operand(expr, a.scope)
		a.outputs, a.items = append(a.outputs, out), append(a.items, b.itemOf(expr, out, a.scope))
	}
}

// selectAll adds * or alias.* to the outputs.
func (a *arm) selectAll(alias string) {
	for _, r := range a.scope.relations {
		if alias != "" && r.alias != alias {
			continue
		}
		a.items = append(a.items, item{star: r})
		switch {
		case r.ref != nil || len(r.arms) == 0 || len(r.arms[0].stars) > 0 || r.arms[0].rest != nil:
			a.stars = append(a.stars, r)
		default:
			for _, name := range r.names {
				a.outputs = append(a.outputs, output{name: name, operand: operand{column: column{r, name}}, floating: len(a.stars) > 0})
			}
		}
	}
}

func (b *builder) from(items []*ast.Node, s *scope) {
	for _, item := range items {
		holds := b.fromItem(item, s)
		s.where.add(holds)
	}
}

// fromItem adds an item's relations to the scope, and returns what holds if it has a row.
func (b *builder) fromItem(node *ast.Node, s *scope) *cond {
	var r *relation
	var holds *cond
	var alias *ast.Alias
	switch n := node.Node.(type) {
	case *ast.Node_JoinExpr:
		return b.join(n.JoinExpr, s)
	case *ast.Node_RangeTableSample:
		return b.fromItem(n.RangeTableSample.Relation, s)
	case *ast.Node_RangeVar:
		c := s.cte(n.RangeVar.Relname)
		if c == nil || n.RangeVar.Schemaname != "" {
			r = b.table(n.RangeVar, ir.Read, s)
			return allOf(&cond{op: present, a: r.row()}, b.unseenQuery(n.RangeVar))
		}
		r, holds = b.expand(c, s.facts)
		r.alias, alias = n.RangeVar.Relname, n.RangeVar.Alias
		if len(alias.GetColnames()) > 0 {
			r.rename(names(alias.Colnames))
		}
	case *ast.Node_RangeSubselect:
		alias = n.RangeSubselect.Alias
		visible := s.up
		if n.RangeSubselect.Lateral {
			visible = &scope{relations: slices.Clone(s.relations), up: s.up}
		}
		r, holds = b.query(n.RangeSubselect.Subquery, visible, s.facts, names(alias.GetColnames()))
	default:
		alias = node.GetRangeFunction().GetAlias()
		r, holds = b.function(node, s)
	}
	if alias != nil {
		r.alias = alias.Aliasname
	}
	s.relations = append(s.relations, r)
	return allOf(&cond{op: present, a: r.row()}, holds)
}

// unseenQuery returns the conditions of a table that is, or may be, a query out of sight.
func (b *builder) unseenQuery(table *ast.RangeVar) *cond {
	if slot, ok := b.script.SlotNamed(table.Relname); ok && b.script.Slots[slot].Role == sqlparse.Query {
		return &cond{op: opaque, value: ir.Param(slot, "")}
	}
	if b.script.HidesTables && table.Schemaname == "" && b.tables.Table(table.Relname) == nil && !isCatalog(table) {
		return &cond{op: opaque, value: ir.Unknown(table.Relname)}
	}
	return always()
}

// function returns a row of a function in FROM, such as unnest($1, $2).
func (b *builder) function(node *ast.Node, s *scope) (*relation, *cond) {
	a := newArm(s, nil)
	r := &relation{arms: []*arm{a}}
	f := node.GetRangeFunction()
	var call *ast.Node
	if len(f.GetFunctions()) == 1 {
		call = f.Functions[0].GetList().GetItems()[0]
	}
	aliases := names(f.GetAlias().GetColnames())
	if lastName(call.GetFuncCall().GetFuncname()) == "unnest" {
		for _, o := range b.operands(call.GetFuncCall().Args, s) {
			a.outputs = append(a.outputs, output{name: f.Alias.GetAliasname(), operand: o})
		}
	} else {
		a.rest = cmp.Or(b.visit(node, s).value, unknownValue)
	}
	r.rename(aliases)
	return r, a.outward
}

func (b *builder) join(join *ast.JoinExpr, s *scope) *cond {
	start := len(s.relations)
	leftHolds := b.fromItem(join.Larg, s)
	middle := len(s.relations)
	rightHolds := b.fromItem(join.Rarg, s)
	left, right := s.relations[start:middle], s.relations[middle:]

	on := allOf(b.condition(join.Quals, s, true))
	using := names(join.UsingClause)
	s.mergesColumns = s.mergesColumns || join.IsNatural || len(using) > 0
	if join.IsNatural && right[0].ref != nil && right[0].ref.table != nil {
		using = right[0].ref.table.Columns
	}
	for _, name := range using {
		if x, y := owner(left, name, !join.IsNatural), owner(right, name, true); x != nil {
			on.add(&cond{op: same, a: x.column(name), b: y.column(name)})
		}
	}
	switch join.Jointype {
	case ast.JoinType_JOIN_LEFT:
		return allOf(leftHolds, ifPresent(right, allOf(rightHolds, on)))
	case ast.JoinType_JOIN_RIGHT:
		return allOf(rightHolds, ifPresent(left, allOf(leftHolds, on)))
	case ast.JoinType_JOIN_FULL:
		return allOf(ifPresent(left, allOf(leftHolds, ifPresent(right, on))), ifPresent(right, rightHolds))
	}
	return allOf(leftHolds, rightHolds, on)
}

// ifPresent makes one side of an outer join optional.
func ifPresent(side []*relation, holds *cond) *cond {
	rows := make([]column, len(side))
	for i, r := range side {
		r.optional, rows[i] = true, r.row()
	}
	return guard(rows, holds)
}
