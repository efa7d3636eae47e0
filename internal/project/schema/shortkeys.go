package schema

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// findShortKeys finds the primary keys that are short for their table's name, as
// uid is for users, and that other tables refer to under that same name.
func (c *classifier) findShortKeys() {
	c.shortKeys = map[string]*ddl.Table{}
	c.eachOpen(func(d *ddl.Table, t *Table) {
		name := words.Split(c.plainTable(d.Name))
		if len(t.Primary) != 1 || len(name) != 1 || d.View != nil {
			return
		}
		column := t.Primary[0]
		stem, isID := strings.CutSuffix(column, "id")
		if isID && stem != "" && strings.HasPrefix(name[0], stem) && c.isRepeated(column) {
			if _, taken := c.shortKeys[column]; taken {
				d = nil // it could be either's
			}
			c.shortKeys[column] = d
		}
	})
}

// isRepeated reports whether most tables with a column may have a value in many rows.
// Where they may not, each table has a uid of its own.
func (c *classifier) isRepeated(column string) bool {
	balance := 0
	c.eachOpen(func(d *ddl.Table, t *Table) {
		if t.isUnique([]string{column}) {
			balance--
		} else if d.Has(column) {
			balance++
		}
	})
	return balance > 0
}

// foreignKeys returns those that a table declares, and those that short keys imply.
func (c *classifier) foreignKeys(d *ddl.Table) []ddl.Key {
	keys := slices.DeleteFunc(slices.Clone(d.Keys), func(k ddl.Key) bool { return k.Kind != ddl.Foreign })
	for _, column := range lower(d.Columns) {
		isDeclared := func(k ddl.Key) bool { return slices.Contains(lower(k.Columns), column) }
		if target := c.shortKeys[column]; target != nil && target != d && !slices.ContainsFunc(keys, isDeclared) {
			keys = append(keys, ddl.Key{Kind: ddl.Foreign, Columns: []string{column}, Table: target.Name})
		}
	}
	return keys
}
