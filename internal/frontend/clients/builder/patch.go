package builder

import (
	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// Patch makes an update set a column for each entry of a map.
func (q Query) Patch(entries *ir.Term) Query {
	if IsStruct(entries) || entries.IsZero() {
		return q
	}
	return q.Add(Mentioned, ", {}", sqltext.Patch(entries))
}

// WritesTenant reports whether a write may set the tenant column, given the lists of [Row.Written].
// Lists that are not known are taken to be there to keep it out.
func (t Table) WritesTenant(selected, omitted *ir.Term) bool {
	column := sqltext.TableSite(t.Known, t.Name, ir.Update).Column
	if column == "" {
		return selected.IsZero() && omitted.IsZero()
	}
	_, ok := Row{{Mapping: Mapping{Column: column}, Field: GoName(column)}}.Written(selected, omitted).Cell(column)
	return ok
}

// Patched is [sqltext.Lowerer.Patched] for a store that takes no SQL.
func (p *Project) Patched(update ir.Site, entries *ir.Term) (ir.Site, bool) {
	return p.sql.Patched(update, entries)
}
