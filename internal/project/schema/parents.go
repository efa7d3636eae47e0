package schema

import (
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// findParents records the declared foreign keys, and the columns that are named like one.
func (c *classifier) findParents(d *ddl.Table, t *Table) {
	declared := map[string]bool{}
	for _, k := range c.foreignKeys(d) {
		fk := ForeignKey{Columns: lower(k.Columns), Table: key(k.Table), Key: lower(k.References)}
		target := c.db.Table(k.Table)
		if target == nil {
			continue
		}
		// The key may have been renamed since.
		if len(fk.Key) == 0 || !target.Partial && slices.ContainsFunc(fk.Key, func(column string) bool { return !target.Has(column) }) {
			fk.Key = c.Tables[fk.Table].Primary
		}
		for _, column := range fk.Columns {
			declared[column] = true
		}
		known := slices.ContainsFunc(t.Parents, func(p ForeignKey) bool { return p.Table == fk.Table && slices.Equal(p.Columns, fk.Columns) })
		if !known && len(fk.Key) == len(fk.Columns) {
			t.Parents = append(t.Parents, fk)
		}
	}
	for _, column := range d.Columns {
		name, column := strings.ToLower(column), c.apart(column)
		if declared[name] || !words.IsParentID(column) || hasQualifier(column, foreignQualifiers) {
			continue
		}
		if parent := c.Tables[c.namedTable(d, column)]; parent != nil && !isPolymorphic(d, column, parent) && (parent != t || !slices.Equal(t.Primary, []string{name})) {
			t.Parents = append(t.Parents, ForeignKey{Columns: []string{name}, Table: parent.Name, Key: []string{parent.idColumn(name)}})
		}
	}
}

// markLocalParents sets IsLocal.
func (c *classifier) markLocalParents(t *Table) {
	for i, fk := range t.Parents {
		parent := c.Tables[fk.Table]
		id := slices.DeleteFunc(slices.Clone(fk.Key), func(column string) bool { return parent.Scopes[column] != 0 })
		isBesideTenant := slices.ContainsFunc(parent.Primary, func(column string) bool { return parent.Scopes[column] == ir.Outer })
		t.Parents[i].IsLocal = t.Class == Owned && isBesideTenant && len(id) == 1 && parent.identifiedBy(id[0]) && !parent.isUnique(id)
	}
}

// isPolymorphic reports whether another column says which table an id is of, as subject_type does for subject_id.
func isPolymorphic(d *ddl.Table, column string, guess *Table) bool {
	parts := words.Split(column)
	noun := strings.Join(parts[:len(parts)-1], "_")
	return nounKey(guess.Name) != nounKey(noun) && slices.ContainsFunc([]string{"", "_type", "_kind"}, func(suffix string) bool { return d.Has(noun + suffix) })
}

// idColumn returns the column that another table's column of that name would refer to.
func (t *Table) idColumn(from string) string {
	switch {
	case slices.Contains(t.Primary, from):
		return from
	case len(t.Primary) == 1:
		return t.Primary[0]
	}
	return "id"
}

// vagueNouns end the names of too many tables to say which one is meant.
const vagueNouns = " key type provider model event log item record entry client request source config setting "

// vendorWords qualify an id that another system has given out.
const vendorWords = " external remote provider gcp google vertex aws azure github gitlab slack stripe jira "

// namedTable returns the table that an id column is named after, or "":
// documents for document_id and source_document_id, and chat_sessions for
// session_id in chat_messages, or anywhere if no other table ends so.
func (c *classifier) namedTable(d *ddl.Table, column string) string {
	parts := words.Split(column)
	parts = parts[:max(0, len(parts)-1)]
	self, own := strings.ToLower(d.Name), words.Split(d.Name)
	for i := range parts {
		if i > 0 && strings.Contains(vendorWords, " "+parts[i-1]+" ") {
			break
		}
		for n := len(own); n >= 0; n-- {
			name := strings.Join(slices.Concat(own[:n], parts[i:]), "_")
			if tables := c.byNoun[nounKey(name)]; len(tables) > 0 && (n == 0 || tables[0] != self) {
				return tables[0]
			}
		}
	}
	noun := strings.Join(parts, "_")
	if tables := c.byEnding[nounKey(noun)]; len(tables) == 1 && tables[0] != self &&
		c.vocab.Tenant(column) == 0 && !strings.Contains(vagueNouns, " "+noun+" ") {
		return tables[0]
	}
	return ""
}

// children returns, for each table, those whose rows belong to its rows.
func (c *classifier) children() map[string][]string {
	children := map[string][]string{}
	c.eachOpen(func(d *ddl.Table, t *Table) {
		for _, fk := range t.Parents {
			// A user's default_org_id does not make users an org's data.
			isMention := func(column string) bool { return strings.EqualFold(column, fk.Columns[0]) && c.isMention(d, column) }
			if c.Tables[fk.Table].Class != Root || !slices.ContainsFunc(d.Columns, isMention) {
				children[fk.Table] = append(children[fk.Table], t.Name)
			}
		}
	})
	return children
}

// findChildren spreads tenant data along foreign keys, in the direction in which a row has one owner.
func (c *classifier) findChildren() {
	children := c.children()
	var owned []string
	c.eachOpen(func(_ *ddl.Table, t *Table) {
		if t.Class != Shared {
			owned = append(owned, t.Name)
		}
	})
	for ; len(owned) > 0; owned = c.details() {
		for name := range reachable(owned, children) {
			if t := c.Tables[name]; t.Class == Shared {
				t.Class = Child
			}
		}
	}
}

// details returns the shared tables to which tenant data refers, and only by unique keys.
func (c *classifier) details() []string {
	single := map[string]bool{}
	c.eachOpen(func(d *ddl.Table, t *Table) {
		for _, fk := range t.Parents {
			if t.Class != Shared && d.View == nil && c.isOpenShared(c.Tables[fk.Table]) {
				soFar, seen := single[fk.Table]
				single[fk.Table] = (soFar || !seen) && t.isUnique(fk.Columns)
			}
		}
	})
	maps.DeleteFunc(single, func(_ string, isSingle bool) bool { return !isSingle })
	return slices.Collect(maps.Keys(single))
}

// isOpenShared reports whether a table is shared for want of evidence, and not by declaration.
func (c *classifier) isOpenShared(t *Table) bool { return t.Class == Shared && !c.fixed[t.Name] }

func (t *Table) isUnique(columns []string) bool {
	return slices.Equal(t.Primary, columns) || slices.ContainsFunc(t.Unique, func(key []string) bool { return slices.Equal(key, columns) })
}

// mayBeDetail reports whether each row of a table may be for one row that refers
// to it, though no key says so: it is named after the other, and is no fixed list.
func (c *classifier) mayBeDetail(t, owner *Table) bool {
	parts := words.Split(t.Name)
	isNamedAfter := len(parts) > 1 && nounKey(strings.Join(parts[:len(parts)-1], "_")) == nounKey(owner.Name)
	return c.isOpenShared(t) && isNamedAfter && c.filled[t.Name]
}

// findDoubtful finds the tables that may hold tenant data without showing it, with their children and views.
func (c *classifier) findDoubtful() {
	dependents := c.children()
	var doubtful []string
	c.eachOpen(func(d *ddl.Table, t *Table) {
		for _, source := range d.Sources {
			dependents[key(source)] = append(dependents[key(source)], t.Name)
		}
		if t.Class == Shared && c.mayBeOwned(d) {
			doubtful = append(doubtful, t.Name)
		}
		for _, fk := range t.Parents {
			if t.Class != Shared && c.mayBeDetail(c.Tables[fk.Table], t) {
				doubtful = append(doubtful, fk.Table)
			}
		}
	})
	c.doubtful = reachable(doubtful, dependents)
}

func reachable(queue []string, edges map[string][]string) map[string]bool {
	seen := map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		if name := queue[0]; !seen[name] {
			seen[name] = true
			queue = append(queue, edges[name]...)
		}
	}
	return seen
}

// mayBeOwned reports whether a table without a tenant column could hold tenant data all the same.
func (c *classifier) mayBeOwned(d *ddl.Table) bool {
	readsTenants := slices.ContainsFunc(d.Sources, func(name string) bool { return c.Table(name) == nil || c.Table(name).Class != Shared })
	isUnread := d.Partial || d.View != nil && len(d.Sources) == 0
	mayGainOwner := slices.ContainsFunc(d.MayHave, func(column string) bool {
		column = c.apart(column)
		parent := c.Tables[c.namedTable(d, column)]
		isParentID := words.IsParentID(column) && parent != nil && parent.Class != Shared
		return isParentID || c.vocab.Tenant(column)&ir.Outer != 0
	})
	if readsTenants || isUnread || mayGainOwner {
		return true
	}
	return slices.ContainsFunc(d.Columns, func(column string) bool {
		name := c.apart(column)
		return c.vocab.MayName(name) && (!words.IsID(name) || !c.isMention(d, column))
	})
}
