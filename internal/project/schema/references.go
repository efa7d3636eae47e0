package schema

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Reference is a column that says whose a row is or what it is part of, with the tables that have it.
type Reference struct {
	Column string
	Tables []string
}

// A Rival is a column that marks far more tables than the tenant words do, and so may be the real tenant's.
type Rival struct {
	Column string
	// Tables counts the tables with the column that hold no known tenant's data, and Owned those with a tenant column.
	Tables, Owned int
}

// references returns the references by what they name: account for account_id, and
// namespace for a column of that name which leads keys. Tables count whatever their class.
func (c *classifier) references() map[string]Reference {
	all, leads := map[string]Reference{}, map[string]int{}
	bare := map[string][]string{}
	c.eachOpen(func(d *ddl.Table, _ *Table) {
		table := strings.ToLower(d.Name)
		for _, column := range slices.Concat(d.Columns, c.compared[table]) {
			if noun := c.referent(column); noun != "" && words.MayNameOwner(noun) {
				all[noun] = Reference{cmp.Or(all[noun].Column, column), append(all[noun].Tables, table)}
			} else if parts := words.Split(column); len(parts) == 1 && words.MayNameOwner(parts[0]) {
				bare[parts[0]] = append(bare[parts[0]], table)
			}
		}
		for _, k := range d.Keys {
			if k.Kind != ddl.Foreign && len(k.Columns) > 1 {
				leads[strings.ToLower(k.Columns[0])]++
			}
		}
	})
	for noun, tables := range bare {
		isKnown := slices.Contains(words.DefaultTenants(), noun) || words.IsGroup(noun) || len(c.byNoun[nounKey(noun)]) > 0
		if isKnown || leads[noun] > 1 && 2*leads[noun] >= len(tables) {
			all[noun] = Reference{cmp.Or(all[noun].Column, noun), append(all[noun].Tables, tables...)}
		}
	}
	for noun, r := range all {
		all[noun] = Reference{r.Column, slices.Compact(slices.Sorted(slices.Values(r.Tables)))}
	}
	return all
}

// referent returns the account of account_id, or "" for a column that is no id of something else.
func (c *classifier) referent(column string) string {
	if hasQualifier(column, pointerQualifiers) {
		return ""
	}
	if parts := words.Split(column); words.IsParentID(column) {
		return strings.Join(parts[:len(parts)-1], "_")
	}
	// Where names are folded to lower case, only a table tells accountid from valid.
	if noun, ok := strings.CutSuffix(strings.ToLower(column), "id"); ok && noun != "" && len(c.byNoun[nounKey(noun)]) > 0 {
		return noun
	}
	return ""
}

// rival returns the column that suggests that the tenant words are wrong, or nil.
func (c *classifier) rival() *Rival {
	const fewest, factor = 3, 2
	isShared := func(name string) bool { return c.Tables[name] == nil || c.Tables[name].Class == Shared }
	best := new(Rival)
	for _, t := range c.Tables {
		if t.Class == Owned {
			best.Owned++
		}
	}
	for _, noun := range slices.Sorted(maps.Keys(c.References)) {
		r := c.References[noun]
		shared := slices.DeleteFunc(slices.Clone(r.Tables), func(name string) bool { return !isShared(name) })
		if len(shared) > best.Tables && c.vocab.Tenant(r.Column) == 0 && !words.IsPersonsRole(noun) {
			best.Column, best.Tables = r.Column, len(shared)
		}
	}
	if best.Tables < fewest || best.Tables <= factor*best.Owned || c.cfg.EnforcedBy == config.ByConnection {
		return nil
	}
	return best
}
