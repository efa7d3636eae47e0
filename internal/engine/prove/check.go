package prove

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// checked reports whether a subject passed an owner check on every way through a
// path. A check is in the path only if its failure leads elsewhere.
func (p *Prover) checked(wanted facts.Subject, path *ir.Path) bool {
	return p.Passed(facts.Check{
		Of:      wanted.Value,
		Vouches: func(literal *ir.Term) bool { return p.vouches(literal, wanted, path) },
		Excuses: func(literal *ir.Term) bool { return facts.SaysEmpty(literal, wanted.Value) },
	}, path)
}

func (p *Prover) vouches(literal *ir.Term, wanted facts.Subject, path *ir.Path) bool {
	switch literal.Kind {
	case ir.KindSame:
		return p.compared(literal.Left(), literal.Right(), wanted, path) || p.compared(literal.Right(), literal.Left(), wanted, path)
	case ir.KindFound:
		return p.found(literal, wanted, path)
	case ir.KindApproved:
		return facts.IsDeclared(literal) && slices.ContainsFunc(facts.Atoms(literal.Inner()), func(passed *ir.Term) bool {
			return p.Covers(facts.Subject{Value: passed}, wanted) || facts.SourceOf(passed) == facts.Row && p.CoversRow(passed, wanted)
		})
	}
	return false
}

// compared reports whether a value being equal to another shows that a subject is the tenant's.
func (p *Prover) compared(value, against *ir.Term, wanted facts.Subject, path *ir.Path) bool {
	column, isColumn := facts.ColumnOf(value)
	if isColumn && facts.RootOf(against).Is(facts.RootOf(value)) {
		return false // a row says nothing for itself
	}
	switch {
	case isColumn && column.IsCount():
		return p.allFound(column, against, wanted, path)
	case isColumn && facts.IsPersonColumn(column.Name) && column.Class.Boundary() == 0:
		// One of a tenant's members is the person who is signed in.
		return wanted.Table == facts.Tenants && facts.IsPerson(against) && p.selects(column.Site, wanted, facts.Tenants)
	case !p.Covers(facts.Subject{Value: value}, wanted):
		return false
	case isColumn && column.Class.Boundary() == 0 && column.Class&(ir.RowID|ir.ParentID) != 0:
		return p.owned(facts.Subject{Value: against, Table: p.Refers(column.Site.Name, column.Name)}, path)
	case isColumn && column.Class.Boundary() == 0:
		return false
	case isColumn || wanted.Table == facts.Tenants || value.Mark().Boundary() != 0:
		return !p.isAnyonesRow(against, path) && p.trusted(against, cmp.Or(column.Class.Boundary(), value.Mark().Boundary(), ir.Outer), path)
	}
	return p.owned(facts.Subject{Value: against, Table: wanted.Table}, path)
}

// isAnyonesRow reports whether a value is read from rows that nothing ties to the actor.
// A sweep may go on with such a row's tenant, but being equal to it shows nothing.
func (p *Prover) isAnyonesRow(value *ir.Term, path *ir.Path) bool {
	root := facts.RootOf(value)
	return facts.SourceOf(value) == facts.Row && p.rowStandsAlone(root) && !facts.IsActors(value) && !p.rowOwned(root, path)
}

// allFound reports whether a scoped count of a list of ids found them all.
func (p *Prover) allFound(count facts.Column, against *ir.Term, wanted facts.Subject, path *ir.Path) bool {
	length := against.Core()
	return length.Kind == ir.KindLen && !countsChildren(count, length.Inner()) && slices.ContainsFunc(p.Selectors(count.Site, true), func(ids facts.Subject) bool {
		return ids.Value.Identity() == length.Inner().Identity() && p.Covers(ids, wanted) && p.rowOwned(facts.RootOf(count.Row), path)
	})
}

// countsChildren reports whether a count has several rows for one id of a list, which can make up for the ids that have none.
func countsChildren(count facts.Column, ids *ir.Term) bool {
	return slices.ContainsFunc(slices.Collect(facts.RootOf(count.Row).Sites), func(site ir.Site) bool {
		return !site.Is(ir.Incidental) && slices.ContainsFunc(facts.Required(site.Filter), func(leaf *ir.Term) bool {
			return leaf.Column()&(ir.RowID|ir.GlobalKey) == 0 && !strings.Contains(leaf.Text, ".") && leaf.Value().Identity() == ids.Identity()
		})
	})
}

// found reports whether finding a row shows that a subject is the tenant's: the
// row was read scoped, or it makes the person who is signed in a member of the tenant.
func (p *Prover) found(literal *ir.Term, wanted facts.Subject, path *ir.Path) bool {
	for site := range facts.RootOf(literal.Inner()).Sites {
		isOfUnknownTable := site.Store == ir.Table && site.Name == ""
		if !facts.Finds(literal, site) || site.Is(ir.Incidental) || site.Is(ir.BySignature) && literal.OnlySucceeded() || isOfUnknownTable {
			continue
		}
		if site.Action != ir.Insert && p.selects(site, wanted, facts.Tenants) && facts.ByPerson(site) && wanted.Table == facts.Tenants {
			return true
		}
		if p.selects(site, wanted, "") && p.ask(ir.List(literal, facts.RootOf(wanted.Value)), site.Name, path, func() bool { return p.scopedApartFrom(wanted, site, path) }) {
			return true
		}
	}
	return false
}

// scopedApartFrom reports whether a site is scoped other than by the subject's own row.
func (p *Prover) scopedApartFrom(wanted facts.Subject, site ir.Site, path *ir.Path) bool {
	outcome := p.restrict(site, ir.Outer, path)
	return p.enforced(site) || outcome.Level == facts.Tied && !outcome.RestsOn(facts.RootOf(wanted.Value))
}

// selects reports whether a site goes by one id that covers a subject. The id must be of a table, unless that is "".
func (p *Prover) selects(site ir.Site, wanted facts.Subject, table string) bool {
	return slices.ContainsFunc(p.Selectors(site, false), func(id facts.Subject) bool {
		return (table == "" || id.Table == table) && p.Covers(id, wanted)
	})
}
