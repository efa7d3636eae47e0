package schema

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// addReferrers counts declared foreign keys as references to their targets, whatever their columns are called.
func (c *classifier) addReferrers(all map[string]Reference) {
	referrers := c.referrers()
	for _, target := range slices.Sorted(maps.Keys(referrers)) {
		noun := c.wordFor(target, referrers[target])
		for _, r := range referrers[target] {
			known, table := all[noun], strings.ToLower(r.table.Name)
			// A usual word for an owner stays one of its own, which the configuration must list.
			hasOwnWord := slices.ContainsFunc(words.Split(c.referent(r.table, r.column)), isUsualOwner)
			if words.MayNameOwner(noun) && !hasOwnWord && !slices.Contains(known.Tables, table) {
				all[noun] = Reference{cmp.Or(known.Column, r.column), target, append(known.Tables, table)}
			}
		}
	}
}

// A referrer is a column that is declared as a foreign key.
type referrer struct {
	table  *ddl.Table
	column string
}

// referrers returns, by their target, the declared foreign keys that may say whose a row is.
func (c *classifier) referrers() map[string][]referrer {
	all := map[string][]referrer{}
	c.eachOpen(func(d *ddl.Table, t *Table) {
		for _, k := range d.Keys {
			if k.Kind != ddl.Foreign || len(k.Columns) != 1 || key(k.Table) == t.Name {
				continue
			}
			if column := c.plain(d, k.Columns[0]); !hasQualifier(column, pointerQualifiers) && !words.IsAuthorship(column) {
				all[key(k.Table)] = append(all[key(k.Table)], referrer{d, k.Columns[0]})
			}
		}
	})
	return all
}

// wordFor returns what most foreign keys call a table, as org_id may organizations, or else its own name.
func (c *classifier) wordFor(target string, referrers []referrer) string {
	counts := map[string]int{}
	for _, r := range referrers {
		noun := c.referent(r.table, r.column)
		if column := strings.ToLower(r.column); c.shortKeys[column] != nil {
			noun = cmp.Or(noun, column)
		}
		if counts[noun]++; noun != "" && 2*counts[noun] > len(referrers) {
			return noun
		}
	}
	return strings.Join(words.Split(words.Singular(c.plainTable(target))), "_")
}
