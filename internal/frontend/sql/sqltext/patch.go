package sqltext

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

const patchColumn = "columns_of_patch"

// Patch returns the text of an assignment that sets a column for each entry of a map.
func Patch(entries *ir.Term) *ir.Term { return ir.Concat(ir.Const(patchColumn+" = "), Bound(entries)) }

// Patched returns the access to the rows of the tenant that an update's map can move its rows to.
func (l *Lowerer) Patched(update ir.Site, entries *ir.Term) (moved ir.Site, ok bool) {
	p := patch{column: update.Column}
	if update.Is(ir.Root | ir.Shared) {
		return moved, false
	}
	update.Filter.Flows(0, func(t *ir.Term) bool {
		isTenant := t.Kind == ir.KindEquals && t.Column().Boundary()&ir.Outer != 0
		if isTenant && (p.column == "" || strings.EqualFold(p.column, t.Text)) {
			p.column = t.Text // a document's field is spelt as the filter has it
		}
		return t.Kind != ir.KindEquals
	})
	table := l.tables.Table(update.Name)
	if p.class = Column(table, l.vocab, p.column); p.class.Boundary()&ir.Outer == 0 {
		return moved, false
	}
	// Waiting for the callers would make a function without a tenant their wrapper.
	p.waits = update.Filter.Has(ir.HasTenant)
	moved = TableSite(table, update.Name, ir.Update)
	moved.Column, moved.Filter, moved.Policy = p.column, p.tenants(entries), l.Policy(update.Name, ir.Insert)
	// The engine pairs the sites of a call with those at its callers, so their number must not depend on the map.
	return moved, p.waits || !moved.Filter.Is(ir.Nothing)
}

// A patch finds what a map of columns can write to a tenant column.
type patch struct {
	column string
	class  ir.Column
	// waits is set if a map that a caller supplies is to be read there.
	waits bool
}

// tenants returns the predicate of the rows that a map moves: Nothing, unless the client has a say in its keys.
func (p patch) tenants(entries *ir.Term) *ir.Term {
	return ir.Rewrite(entries, func(m *ir.Term, tenants ir.Rewriter) *ir.Term {
		switch t := m.Bare(); {
		case m.Kind == ir.KindTyped && (len(m.Shape().Args) > 0 || m.Num&ir.Generic != 0): // it may be a struct
			return ir.Nothing
		case t.Kind == ir.KindRecord:
			own, rest := t.Entries()
			if i := slices.IndexFunc(own, p.isColumn); i >= 0 {
				return p.set(own[i].Inner())
			}
			return tenants(rest)
		case t.Kind == ir.KindOverlay:
			return ir.Or(tenants(t.Base()), tenants(t.Source()))
		case t.Kind == ir.KindChoice:
			either := ir.Choice(t.Cond(), tenants(t.Then()), tenants(t.Else()))
			if either.Has(ir.HasInput) && !either.Is(ir.Nothing) && testsKeys(t.Cond()) {
				return p.doubtful()
			}
			return either
		case t.IsPair():
			return p.picked(t.PairKey())
		case t.Root().Kind == ir.KindInput:
			return p.set(ir.Field(t, p.column))
		}
		return p.picked(m)
	})
}

func (p patch) isColumn(entry *ir.Term) bool {
	return strings.EqualFold(strings.ReplaceAll(entry.Text, "_", ""), strings.ReplaceAll(p.column, "_", ""))
}

// set is for the map's entry under the tenant column.
func (p patch) set(value *ir.Term) *ir.Term {
	if !value.IsClients() {
		return ir.Nothing
	}
	return ir.Choice(ir.IsEmpty(value), ir.Nothing, ir.Equals(p.class, p.column, value))
}

// picked is for a key, or a whole map, that is not known.
func (p patch) picked(value *ir.Term) *ir.Term {
	switch root := value.Root(); {
	case root.Kind == ir.KindInput, root.Kind == ir.KindDerived && root.Has(ir.HasInput) && !root.Has(ir.HasResult):
		return p.doubtful()
	case p.waits && root.Kind == ir.KindParam:
		// It matches no row, and has the call lowered again with each caller's map.
		return ir.And(ir.Nothing, ir.Opaque(value.Untyped()))
	}
	return ir.Nothing
}

// doubtful is for keys that come from the client, by a way that may keep the tenant column out.
func (p patch) doubtful() *ir.Term { return ir.Equals(p.class, p.column, ir.Unknown(p.column)) }

// testsKeys reports whether a condition is about the keys of a map.
func testsKeys(cond *ir.Term) (found bool) {
	cond.Walk(ir.HasElem, func(t *ir.Term) bool {
		found = found || t.Kind == ir.KindField && t.Text == ir.RangeKey
		return !found
	})
	return found
}

// Moving returns the access to the tenant or parent that an update sets, if the client chose that or a caller may have let it.
// No other value puts the row among another tenant's.
func Moving(site ir.Site) (_ ir.Site, ok bool) {
	if site.Filter.IsClients() {
		return site, true
	}
	site.Flags |= ir.Assigned
	return site, site.Filter.Has(ir.HasParam) && !site.Filter.Has(ir.HasResult)
}
