package builder

import (
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// EveryRelation stands in a path for each relation of the table before it.
const EveryRelation = "*"

// A Load is a table that an eager load or an association reads besides its owner.
type Load struct {
	Table
	// Last is set for the end of the path, to which the load's own conditions apply.
	Last bool
}

// Loads returns the tables on a path of relations, such as Orders.Items, that the
// owner's scope does not cover. A foreign key stays within its tenant, so those
// are the tables of tenant data that are reached from a shared one.
func (p *Project) Loads(owner Table, path string) []Load {
	field, rest, more := strings.Cut(path, ".")
	var loads []Load
	for _, target := range p.related(owner, field) {
		if owner.IsShared() && !target.IsShared() {
			loads = append(loads, Load{target, !more})
		}
		if more {
			loads = append(loads, p.Loads(target, rest)...)
		}
	}
	return loads
}

func (p *Project) related(owner Table, field string) []Table {
	if owner.Known == nil {
		return nil
	}
	relations := p.Schema.Relations[owner.Known.Name]
	if field == EveryRelation {
		var all []Table
		for _, name := range slices.Compact(slices.Sorted(maps.Values(relations))) {
			all = append(all, p.Table(name))
		}
		return all
	}
	if name, ok := relations[Snake(field)]; ok {
		return []Table{p.Table(name)}
	}
	return []Table{p.TableOf(words.Singular(field))}
}

// IsShared reports whether the schema shows that the table holds no tenant data.
func (t Table) IsShared() bool { return t.Known != nil && t.Known.Class == schema.Shared }

// LoadedFor adds to the sites of a load the keys that its shared owner is looked up
// by.
func LoadedFor(owner Table, ownerFilter *ir.Term, sites []ir.Site) []ir.Site {
	if ownerFilter == nil {
		return sites
	}
	for i := range sites {
		sites[i].Filter = Both(sites[i].Filter, owner.keysIn(ownerFilter))
	}
	return sites
}

// keysIn returns what a shared table's rows are looked up by. That proves nothing,
// so it has no class, but it says whose rows are meant.
func (t Table) keysIn(filter *ir.Term) *ir.Term {
	return Rewrite(filter, func(leaf *ir.Term) *ir.Term {
		switch {
		case leaf.Kind != ir.KindEquals:
			return ir.Anything
		case leaf.Column()&ir.RowID != 0:
			return ir.Equals(0, words.Singular(t.Name)+"_id", leaf.Value())
		}
		return ir.Equals(0, leaf.Text, leaf.Value())
	})
}

// FilterOn returns the filter of the first site on a table, or nil.
func FilterOn(table Table, sites []ir.Site) *ir.Term {
	for _, site := range sites {
		if strings.EqualFold(site.Name, table.Name) {
			return site.Filter
		}
	}
	return nil
}
