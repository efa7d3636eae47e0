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
	// Target is the table that is referred to, if some foreign keys to it are not named like Column.
	Target string
	Tables []string
}

// A Rival is a column that marks far more tables than the tenant words do, and so may be the real tenant's.
type Rival struct {
	Column string
	// Target is as in a Reference.
	Target string `json:",omitempty"`
	// Tables counts the tables with the column that hold no known tenant's data, and Owned those with a tenant column.
	Tables, Owned int
}

// references returns the references by what they name: account for account_id, and
// namespace for a column of that name which leads keys. Tables count whatever their class.
func (c *classifier) references() map[string]Reference {
	all, leads := map[string]Reference{}, map[string]int{}
	bare, spellings := map[string][]string{}, map[string]int{}
	c.eachOpen(func(d *ddl.Table, _ *Table) {
		table := strings.ToLower(d.Name)
		for _, column := range slices.Concat(d.Columns, c.compared[table]) {
			if noun := c.referent(d, column); noun != "" {
				r := all[noun]
				if spellings[column]++; spellings[column] > spellings[r.Column] {
					r.Column = column
				}
				all[noun] = Reference{Column: r.Column, Tables: append(r.Tables, table)}
			} else if parts := words.Split(column); len(parts) == 1 && words.MayNameOwner(parts[0]) {
				bare[parts[0]] = append(bare[parts[0]], table)
			}
		}
		for _, k := range d.Keys {
			if (k.Kind == ddl.Primary || k.Kind == ddl.Unique) && len(k.Columns) > 1 {
				leads[strings.ToLower(k.Columns[0])]++
			}
		}
	})
	for noun, tables := range bare {
		isKnown := isUsualOwner(noun) || len(c.byNoun[nounKey(noun)]) > 0 || c.shortKeys[noun] != nil
		if isKnown || leads[noun] > 1 && 2*leads[noun] >= len(tables) {
			all[noun] = Reference{Column: cmp.Or(all[noun].Column, noun), Tables: append(all[noun].Tables, tables...)}
		}
	}
	c.addReferrers(all)
	for noun, r := range all {
		r.Tables = slices.Compact(slices.Sorted(slices.Values(r.Tables)))
		all[noun] = r
	}
	return all
}

// referent returns the account of account_id, or "" for a column that is no id of a possible owner.
func (c *classifier) referent(d *ddl.Table, column string) string {
	column = c.plain(d, column)
	if hasQualifier(column, pointerQualifiers) || !words.IsParentID(column) {
		return ""
	}
	parts := words.Split(column)
	if noun := strings.Join(parts[:len(parts)-1], "_"); words.MayNameOwner(noun) {
		return noun
	}
	return ""
}

// rival returns the column that suggests that the tenant words are wrong, or nil.
func (c *classifier) rival() *Rival {
	const fewest, factor = 3, 2
	isShared := func(name string) bool { return c.Tables[name] == nil || c.Tables[name].Class == Shared }
	isOwned := func(name string) bool { return c.Tables[name] != nil && c.Tables[name].Class == Owned }
	best, both := &Rival{Owned: count(slices.Collect(maps.Keys(c.Tables)), isOwned)}, 0
	for _, noun := range slices.Sorted(maps.Keys(c.References)) {
		r := c.References[noun]
		isTenant := c.vocab.Tenant(noun) != 0 || c.vocab.Tenant(r.Column) != 0
		if shared := count(r.Tables, isShared); shared > best.Tables && !isTenant && !words.IsPersonsRole(noun) {
			best.Column, best.Target, best.Tables, both = r.Column, r.Target, shared, count(r.Tables, isOwned)
		}
	}
	// A table with both columns speaks for neither.
	if best.Tables < fewest || best.Tables <= factor*(best.Owned-both) || c.cfg.EnforcedBy == config.ByConnection {
		return nil
	}
	return best
}

func count(names []string, holds func(string) bool) int {
	n := 0
	for _, name := range names {
		if holds(name) {
			n++
		}
	}
	return n
}
