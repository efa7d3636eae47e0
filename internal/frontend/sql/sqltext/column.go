package sqltext

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// TableSite returns an access to a table, without its filter. A nil table is
// one that the schema does not have.
func TableSite(table *schema.Table, name string, action ir.Action) ir.Site {
	site := ir.Site{Store: ir.Table, Action: action, Name: name, Needs: ir.Outer}
	if table == nil {
		site.Flags = ir.Unlisted
		return site
	}
	site.Name = table.Name
	for _, column := range slices.Sorted(maps.Keys(table.Scopes)) {
		site.Needs |= table.Scopes[column]
		if site.Column == "" || table.Scopes[column] == ir.Outer && table.Scopes[site.Column] != ir.Outer {
			site.Column = column
		}
	}
	switch {
	case table.Class == schema.Shared:
		site.Flags |= ir.Shared
	case table.Class == schema.Root:
		site.Flags |= ir.Root
		site.Column = rootKey(table)
	case table.IsDetail():
		site.Column = rootKey(table)
	case site.Column == "" && len(table.Parents) > 0 && len(table.Parents[0].Columns) > 0:
		site.Column = table.Parents[0].Columns[0]
	}
	return site
}

func rootKey(table *schema.Table) string {
	if len(table.Primary) == 1 {
		return table.Primary[0]
	}
	return "id"
}

// Column returns the class of a column that is compared on its own. A nil
// table is one that the schema does not have, so the name decides.
func Column(table *schema.Table, vocab *words.Vocabulary, name string) ir.Column {
	byName := vocab.Field(name) &^ ir.Schemaless
	if table == nil {
		return byName
	}
	name = strings.ToLower(name)
	switch {
	case table.Scopes[name] != 0:
		return ir.TenantColumn(table.Scopes[name])
	case table.Class == schema.Root && name == rootKey(table):
		return ir.TenantColumn(ir.Outer)
	case byName.Boundary() != 0 && !slices.Contains(table.Columns, name):
		return byName
	}
	key := keyClass(table, name, func(column string) bool { return column == name })
	switch {
	case table.ForeignKey(name) != nil && table.ForeignKey(name).IsLocal:
		return cmp.Or(key, ir.LocalKey)
	case table.ForeignKey(name) != nil:
		return ir.ParentID | key&^ir.LocalKey
	case key != 0:
		return key
	case byName&ir.RowID != 0 && (len(table.Primary) == 0 || slices.Contains(table.Primary, name)):
		return ir.RowID
	case byName&ir.ParentID != 0:
		return ir.ParentID
	}
	return 0
}

func keys(table *schema.Table) [][]string {
	if len(table.Primary) == 0 {
		return table.Unique
	}
	return append([][]string{table.Primary}, table.Unique...)
}

// keyClass returns the class that a column has as part of a unique key whose
// other columns are compared too, or are tenant columns.
func keyClass(table *schema.Table, name string, compared func(column string) bool) ir.Column {
	var class ir.Column
	for i, key := range keys(table) {
		if !slices.Contains(key, name) || slices.ContainsFunc(key, func(c string) bool { return table.Scopes[c] == 0 && !compared(c) }) {
			continue
		}
		switch {
		case slices.ContainsFunc(key, func(c string) bool { return c != name && table.Scopes[c] == 0 && table.ForeignKey(c) != nil }):
			// The parent's id says whose row it is.
		case slices.ContainsFunc(key, func(c string) bool { return table.Scopes[c] != 0 }):
			class = ir.LocalKey
		case !words.IsID(name) && slices.ContainsFunc(key, words.IsID):
			// So does an id, beside a version or a partition's time.
		case i == 0 && len(table.Primary) > 0:
			return ir.RowID
		default:
			return ir.GlobalKey
		}
	}
	return class
}
