package sqltext

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqlparse"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// keysOfView returns the columns in which a view passes on a key of tenant data, under
// whatever name. Such a column is a foreign key, if the whole row is tied to it.
func (l *Lowerer) keysOfView(name string) map[string]meaning {
	view, isView := l.tables.Views[name]
	if keys, done := l.viewKeys[name]; done || !isView {
		return keys
	}
	l.viewKeys[name] = nil // for a view that reads itself
	source := "(" + view.Query + "\n) AS v"
	if len(view.Columns) > 0 {
		source += " (" + strings.ToLower(quoted(view.Columns...)) + ")"
	}
	query := l.definition("SELECT * FROM " + source)
	if query == nil {
		return nil
	}
	b := l.newBuilder(new(sqlparse.Script))
	result, _ := b.query(query, nil, nil, nil)
	columns := result.names
	if table := l.tables.Table(name); table != nil {
		columns = table.Columns
	}
	keys := map[string]meaning{}
	for _, column := range columns {
		if key := b.passedKey(result.column(column)); key.refers != "" && l.confines(source, column) {
			keys[column] = key
		}
	}
	l.viewKeys[name] = keys
	return keys
}

func quoted(names ...string) string { return `"` + strings.Join(names, `", "`) + `"` }

// passedKey returns the key that a column holds in every arm of its query, if there is one.
func (b *builder) passedKey(c column) (key meaning) {
	if c.of.ref != nil {
		if key = b.meaningOf(c); key.class.Boundary() == 0 {
			key.class = ir.ParentID
		}
		return key
	}
	sources := c.of.exported[c.name]
	for i, source := range sources {
		next := b.passedKey(source)
		if len(sources) != len(c.of.arms) || i > 0 && next.refers != key.refers {
			return meaning{}
		}
		key = next
	}
	return key
}

// confines reports whether one value of a query's column holds each table that it reads to one tenant.
func (l *Lowerer) confines(source, column string) bool {
	t := l.analyse("SELECT 1 FROM " + source + " WHERE v." + quoted(column) + " = $1")
	return t.err == nil && !slices.ContainsFunc(t.accesses, func(a access) bool { return !a.Is(ir.Shared) && !isByKey(a.Filter) })
}

// isByKey reports whether a filter lets only those rows pass whose id or tenant is an argument.
func isByKey(filter *ir.Term) bool {
	switch filter.Kind {
	case ir.KindAnd:
		return slices.ContainsFunc(filter.Args, isByKey)
	case ir.KindOr:
		return len(filter.Args) > 0 && !slices.ContainsFunc(filter.Args, func(arm *ir.Term) bool { return !isByKey(arm) })
	case ir.KindEquals:
		class := filter.Column()
		return filter.Has(ir.HasParam) && (class&(ir.RowID|ir.ParentID|ir.GlobalKey) != 0 || class.Boundary()&ir.Outer != 0)
	}
	return false
}
