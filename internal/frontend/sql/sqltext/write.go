package sqltext

import (
	"maps"
	"slices"
	"strings"

	"github.com/sqlc-dev/oliphant/ast"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// write adds a statement that changes rows, and returns what it returns.
// It runs in full whatever is done with that, so no outer facts hold in it.
func (b *builder) write(node *ast.Node, up *scope) *arm {
	var a *arm
	var returning *ast.ReturningClause
	switch n := node.GetNode().(type) {
	case *ast.Node_InsertStmt:
		stmt := n.InsertStmt
		a, returning = b.insert(stmt, b.with(stmt.WithClause, up)), stmt.ReturningClause
	case *ast.Node_UpdateStmt:
		stmt := n.UpdateStmt
		a, returning = b.change(stmt.Relation, ir.Update, stmt.FromClause, stmt.WhereClause, b.with(stmt.WithClause, up)), stmt.ReturningClause
		b.visitAll(stmt.TargetList, a.scope)
		b.noteMoves(stmt.TargetList, a.scope)
		if stmt.TargetList[0].GetResTarget().Name == sqlparse.Replaces {
			b.replaced(stmt, a.scope)
		}
	case *ast.Node_DeleteStmt:
		stmt := n.DeleteStmt
		a, returning = b.change(stmt.Relation, ir.Delete, stmt.UsingClause, stmt.WhereClause, b.with(stmt.WithClause, up)), stmt.ReturningClause
	case *ast.Node_MergeStmt:
		b.merge(n.MergeStmt, b.with(n.MergeStmt.WithClause, up))
	case *ast.Node_TruncateStmt:
		for _, table := range n.TruncateStmt.Relations {
			b.table(table.GetRangeVar(), ir.Delete, newScope(up, nil)).ref.unsecured = true
		}
	case *ast.Node_CopyStmt:
		b.copy(n.CopyStmt, up)
	case *ast.Node_DeclareCursorStmt:
		b.query(n.DeclareCursorStmt.Query, up, nil, nil)
	case *ast.Node_PrepareStmt:
		b.query(n.PrepareStmt.Query, up, nil, nil)
	}
	if a != nil {
		a.limited = true
		b.targets(returning.GetExprs(), a)
	}
	return a
}

// visitAll visits assignments. The columns of (a, b) = (SELECT ...) share one source.
func (b *builder) visitAll(assignments []*ast.Node, s *scope) {
	for _, node := range assignments {
		if node.GetResTarget().GetVal().GetMultiAssignRef().GetColno() <= 1 {
			b.visit(node, s)
		}
	}
}

// change adds an UPDATE or a DELETE.
func (b *builder) change(table *ast.RangeVar, action ir.Action, from []*ast.Node, where *ast.Node, up *scope) *arm {
	a := newArm(up, nil)
	s := a.scope
	if table.Relname != sqlparse.Joined {
		b.table(table, action, s)
	}
	b.from(from, s)
	if table.Relname == sqlparse.Joined {
		for i, r := range s.relations {
			if r.ref != nil && (table.Alias == nil && i == 0 || slices.Contains(strings.Split(table.Alias.GetAliasname(), ","), r.alias)) {
				r.ref.site.Action = action
			}
		}
	}
	s.where.add(b.condition(where, s, true))
	return a
}

// noteMoves notes the assignments of an argument to the column that says whose a row is, or to another that refers to a parent.
func (b *builder) noteMoves(assignments []*ast.Node, s *scope) {
	i := slices.IndexFunc(s.relations, func(r *relation) bool { return r.ref != nil && r.ref.site.Action == ir.Update })
	if i < 0 || s.relations[i].ref.site.Is(ir.Root) {
		return
	}
	r := s.relations[i]
	for _, node := range assignments {
		target := node.GetResTarget()
		if slot := target.Val.GetParamRef(); slot != nil && target.Name == patchColumn {
			r.ref.patches = append(r.ref.patches, ir.Param(int(slot.Number)-1, ""))
			continue
		}
		m := b.meaningOf(r.column(target.Name))
		isOwner := m.class.Boundary()&ir.Outer != 0 || target.Name == r.ref.site.Column
		if !isOwner && (m.class&ir.ParentID == 0 || m.class.Boundary() != 0) || hasSubquery(target.Val) {
			continue
		}
		if value := b.operand(target.Val, s).value; value != nil && value.Has(ir.HasParam) {
			site := TableSite(r.ref.table, r.ref.site.Name, ir.Update)
			site.Filter, site.Policy = ir.Equals(m.class, m.spelling, value), b.Policy(site.Name, ir.Insert)
			if !isOwner {
				site.Flags |= ir.Assigned
			}
			b.moves = append(b.moves, access{Site: site, alias: target.Name})
		}
	}
}

// replaced adds the deletion of the rows that UPDATE OR REPLACE collides with.
func (b *builder) replaced(stmt *ast.UpdateStmt, update *scope) {
	changed := update.relations[0]
	assigned := map[string]operand{}
	for _, node := range stmt.TargetList {
		target := node.GetResTarget()
		assigned[target.Name] = operand{}
		if !hasSubquery(target.Val) {
			assigned[target.Name] = b.operand(target.Val, update)
		}
	}
	isAssigned := func(name string) bool { _, ok := assigned[name]; return ok }
	var candidates [][]string
	table := changed.ref.table
	sure := table != nil && len(keys(table)) > 0 && !b.hidesColumns(slices.Collect(maps.Keys(assigned)))
	if sure {
		candidates = slices.DeleteFunc(slices.Clone(keys(table)), func(key []string) bool { return !slices.ContainsFunc(key, isAssigned) })
	}
	if sure && len(candidates) == 0 {
		return
	}
	s := newScope(nil, update.facts)
	r := b.tableAt(stmt.Relation.Location+1, stmt.Relation, ir.Update, s)
	r.ref.site.Flags |= ir.Upsert
	s.where.add(collision(r, candidates, sure, func(name string) operand {
		if isAssigned(name) {
			return assigned[name]
		}
		return operand{column: changed.column(name)}
	}))
}

// hidesColumns reports whether a hole is among the names of some columns.
func (b *builder) hidesColumns(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { _, ok := b.script.SlotNamed(name); return ok })
}

func (b *builder) insert(stmt *ast.InsertStmt, up *scope) *arm {
	columns := make([]string, len(stmt.Cols))
	for i, node := range stmt.Cols {
		columns[i] = node.GetResTarget().Name
	}
	if table := b.tables.Table(stmt.Relation.Relname); len(columns) == 0 && stmt.SelectStmt != nil && table != nil {
		columns = table.Columns
	}
	source, holds := new(relation), always()
	if stmt.SelectStmt != nil {
		source, holds = b.query(stmt.SelectStmt, up, nil, columns)
	}
	rows := allOf(&cond{op: present, a: source.row()}, holds)

	a := newArm(up, nil)
	a.scope.where.add(rows)
	r := b.table(stmt.Relation, ir.Insert, a.scope)
	b.assign(r, columns, source, a.scope)
	if conflict := stmt.OnConflictClause; conflict.GetAction() == ast.OnConflictAction_ONCONFLICT_UPDATE {
		source.alias = "excluded"
		s := newScope(up, nil)
		s.where.add(rows)
		if b.upsert(stmt, columns, source, s); len(s.relations) > 0 {
			a.scope = s // the row that is returned may be the old one
		}
	}
	if key := b.replacingKey(r, columns); key != nil && stmt.OnConflictClause == nil {
		s := newScope(up, nil)
		s.where.add(rows)
		old := b.overwritten(stmt.Relation.Location+1, stmt.Relation, source, s)
		s.where.add(collision(old, [][]string{key}, true, valuesOf(source, columns)))
	}
	return a
}

// assign states that a new row's columns come from a source.
func (b *builder) assign(r *relation, columns []string, source *relation, s *scope) {
	if len(columns) == 0 && len(source.arms) > 0 {
		s.where.add(&cond{op: opaque, value: ir.Unknown("columns")})
	} else if table := r.ref.table; table != nil && !b.hidesColumns(columns) {
		for _, name := range slices.Sorted(maps.Keys(table.Defaults)) {
			if i := slices.Index(columns, name); i < 0 || source.isDefault(i) {
				s.where.add(b.defaultOf(r.column(name)))
			}
		}
	}
	for i, name := range columns {
		if slot, ok := b.script.SlotNamed(name); ok {
			s.where.add(&cond{op: opaque, value: ir.Param(slot, "")})
			return
		}
		s.where.add(compare(operand{column: r.column(name)}, source.at(i), true))
		if b.meaningOf(r.column(name)).class.Boundary() == 0 {
			continue
		}
		copied := len(source.arms) > 0
		for _, a := range source.arms {
			out, ok := a.output(i, name)
			if !ok {
				a.outward.add(&cond{op: opaque, value: ir.Unknown(name)})
			}
			copied = copied && out.of != nil && out.column.name == name && out.isStored()
		}
		if copied {
			// The new row has its source's tenant, and the source is judged as a read.
			s.where.add(&cond{op: opaque, value: ir.Unknown(name)})
		}
	}
}

// isDefault reports whether each row of VALUES has DEFAULT at a position.
func (r *relation) isDefault(i int) bool {
	return len(r.arms) > 0 && !slices.ContainsFunc(r.arms, func(a *arm) bool { return i >= len(a.outputs) || !a.outputs[i].isDefault })
}

func (b *builder) merge(stmt *ast.MergeStmt, up *scope) {
	for _, node := range stmt.MergeWhenClauses {
		clause := node.GetMergeWhenClause()
		s := newScope(up, nil)
		if clause.MatchKind != ast.MergeMatchKind_MERGE_WHEN_NOT_MATCHED_BY_SOURCE {
			b.from([]*ast.Node{stmt.SourceRelation}, s)
		}
		switch clause.CommandType {
		case ast.CmdType_CMD_INSERT:
			b.mergeInsert(stmt.Relation, clause, s)
		case ast.CmdType_CMD_UPDATE, ast.CmdType_CMD_DELETE:
			action := ir.Update
			if clause.CommandType == ast.CmdType_CMD_DELETE {
				action = ir.Delete
			}
			b.tableAt(stmt.Relation.Location+int32(action), stmt.Relation, action, s)
			if clause.MatchKind == ast.MergeMatchKind_MERGE_WHEN_MATCHED {
				s.where.add(b.condition(stmt.JoinCondition, s, true))
			}
			s.where.add(b.condition(clause.Condition, s, true))
			b.visitAll(clause.TargetList, s)
		}
	}
}

func (b *builder) mergeInsert(table *ast.RangeVar, clause *ast.MergeWhenClause, from *scope) {
	from.where.add(b.condition(clause.Condition, from, true))
	columns := make([]string, len(clause.TargetList))
	for i, node := range clause.TargetList {
		columns[i] = node.GetResTarget().Name
	}
	source := &relation{arms: []*arm{b.valuesRow(clause.Values, from, from.facts)}}
	source.rename(columns)
	s := newScope(nil, from.facts)
	s.where.add(source.arms[0].outward)
	b.assign(b.table(table, ir.Insert, s), columns, source, s)
}

func (b *builder) copy(stmt *ast.CopyStmt, up *scope) {
	s := newScope(up, nil)
	switch {
	case stmt.Query != nil:
		b.query(stmt.Query, up, nil, nil)
	case stmt.IsFrom:
		a := newArm(up, nil)
		source := &relation{arms: []*arm{a}}
		source.rename(names(stmt.Attlist))
		s.where.add(a.outward)
		b.assign(b.table(stmt.Relation, ir.Insert, s), source.names, source, s)
	default:
		b.table(stmt.Relation, ir.Read, s)
	}
}
