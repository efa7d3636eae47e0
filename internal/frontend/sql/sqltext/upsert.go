package sqltext

import (
	"maps"
	"slices"
	"strings"

	"github.com/sqlc-dev/oliphant/ast"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// upsert adds the change of the row that an insert collides with, if it can.
func (b *builder) upsert(stmt *ast.InsertStmt, columns []string, source *relation, s *scope) {
	conflict := stmt.OnConflictClause
	candidates, sure := b.conflictKeys(stmt)
	candidates = slices.DeleteFunc(candidates, func(key []string) bool {
		return slices.ContainsFunc(key, func(name string) bool { return !slices.Contains(columns, name) })
	})
	if b.hidesColumns(columns) || len(columns) == 0 {
		candidates, sure = nil, false
	}
	if len(candidates) == 0 && sure {
		return
	}
	old := b.overwritten(conflict.Location, stmt.Relation, source, s)
	s.where.add(collision(old, candidates, sure, valuesOf(source, columns)))
	s.where.add(b.condition(conflict.WhereClause, s, true))
	b.visitAll(conflict.TargetList, s)
}

// overwritten adds the row of a table whose place a source's row takes.
func (b *builder) overwritten(location int32, table *ast.RangeVar, source *relation, s *scope) *relation {
	r := b.tableAt(location, table, ir.Update, s)
	r.ref.site.Flags |= ir.Upsert
	s.relations = append(s.relations, source)
	return r
}

// valuesOf returns the function that gives what a source has for one of an insert's columns.
func valuesOf(source *relation, columns []string) func(column string) operand {
	return func(column string) operand { return source.at(slices.Index(columns, column)) }
}

// conflictKeys returns the keys on which an upsert updates. If sure is not
// set, it is only one of them, or one that the schema lacks.
func (b *builder) conflictKeys(stmt *ast.InsertStmt) (candidates [][]string, sure bool) {
	infer := stmt.OnConflictClause.Infer
	var key []string
	for _, node := range infer.GetIndexElems() {
		if name := node.GetIndexElem().Name; name != "" {
			key = append(key, name)
		}
		walk(node.GetIndexElem().Expr, func(n *ast.Node) bool {
			if ref := n.GetColumnRef(); ref != nil {
				key = append(key, lastName(ref.Fields))
			}
			return true
		})
	}
	table := b.tables.Table(stmt.Relation.Relname)
	switch {
	case b.hidesColumns(key):
		return nil, false
	case key != nil:
		return [][]string{key}, true
	case table == nil || len(keys(table)) == 0:
		return nil, false
	case strings.HasSuffix(infer.GetConname(), "_pkey") && len(table.Primary) > 0:
		return [][]string{table.Primary}, true
	}
	return slices.Clone(keys(table)), infer == nil
}

// collision returns the condition that a row has a new row's values in one of some keys.
func collision(r *relation, candidates [][]string, sure bool, newValue func(column string) operand) *cond {
	unknownKey := &cond{op: opaque, value: ir.Unknown("constraint")}
	if len(candidates) == 0 {
		return unknownKey
	}
	alternatives := make([]*cond, len(candidates))
	for i, key := range candidates {
		alternatives[i] = always()
		for _, name := range key {
			alternatives[i].add(compare(operand{column: r.column(name)}, newValue(name), true))
		}
		if !sure && len(candidates) > 1 {
			alternatives[i].add(unknownKey)
		}
	}
	return junction(some, alternatives...)
}

// replacingKey is sharedReplacingKey for a relation. One whose name is not known may be any table.
func (b *builder) replacingKey(r *relation, columns []string) []string {
	if r.ref.site.Name != "" {
		return sharedReplacingKey(r.ref.table, columns)
	}
	for _, name := range slices.Sorted(maps.Keys(b.tables.Tables)) {
		if key := sharedReplacingKey(b.tables.Tables[name], columns); key != nil {
			return key
		}
	}
	return nil
}

// sharedReplacingKey returns the columns of an insert by which it can replace another tenant's row, or nil.
func sharedReplacingKey(table *schema.Table, columns []string) []string {
	keepsApart := func(name string) bool { return table.Scopes[name] != 0 || !slices.Contains(columns, name) }
	if table == nil || table.Class != schema.Owned || slices.ContainsFunc(table.ReplacedBy, keepsApart) {
		return nil
	}
	return table.ReplacedBy
}
