package schema

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A classifier decides which tables hold tenant data.
type classifier struct {
	*builder
	*Schema
	declared []*ddl.Table
	// fixed holds the tables that are shared whatever their columns.
	fixed map[string]bool
	// doubtful holds the tables that may hold tenant data without showing it.
	doubtful map[string]bool
	// roles holds the database roles that policies confine to a tenant.
	roles map[string]bool
	// byNoun holds tables by the nounKey of their name, and byEnding by that of its last words.
	byNoun, byEnding map[string][]string
	// tablePrefix starts the names of most tables, and columnPrefixes those of most of a table's columns.
	tablePrefix    string
	columnPrefixes map[*ddl.Table]string
	// shortKeys holds the tables that others refer to by a key such as uid, by that key.
	shortKeys map[string]*ddl.Table
}

func lower(names []string) []string {
	var lowered []string
	for _, name := range names {
		lowered = append(lowered, strings.ToLower(name))
	}
	return lowered
}

func (b *builder) classify() *Schema {
	c := classifier{
		builder: b, Schema: &Schema{Tables: map[string]*Table{}, Models: map[string]string{}, Views: map[string]ddl.View{}},
		declared: b.db.Tables(), fixed: map[string]bool{}, byNoun: map[string][]string{}, byEnding: map[string][]string{},
	}
	for _, name := range b.cfg.Schema.Shared {
		c.fixed[key(name)] = true
		c.Tables[key(name)] = &Table{Name: key(name)}
	}
	for _, d := range c.declared {
		c.add(d)
	}
	c.learnSpelling()
	c.findShortKeys()
	c.eachOpen(c.findRoot)
	c.eachOpen(c.findParents)
	c.eachOpen(c.findScopes)
	c.findChildren()
	c.findDoubtful()
	c.References = c.references()
	c.Rival = c.rival()
	c.roles = c.tenantRoles()
	c.eachOpen(c.finish)
	c.Functions = c.functions(b.db.Routines())
	for name, d := range b.models {
		c.Models[name] = strings.ToLower(d.Name)
	}
	c.Relations, c.OnlyQueries = b.relations, c.onlyQueries()
	c.Problems, c.Migrations = b.problems, b.migrations
	slices.SortStableFunc(c.Problems, func(p, q finding.Problem) int { return p.Pos.Compare(q.Pos) })
	return c.Schema
}

func (c *classifier) onlyQueries() bool {
	isDeclared := func(d *ddl.Table) bool { return c.origins[d] != FromQueries && !d.Temporary }
	isOwned := func(d *ddl.Table) bool { return c.Table(d.Name) != nil && c.Table(d.Name).Class == Owned }
	return len(c.problems) == 0 && !slices.ContainsFunc(c.declared, isDeclared) && slices.ContainsFunc(c.declared, isOwned)
}

// eachOpen visits the tables whose class is not fixed.
func (c *classifier) eachOpen(visit func(*ddl.Table, *Table)) {
	for _, d := range c.declared {
		if name := strings.ToLower(d.Name); !c.fixed[name] {
			visit(d, c.Tables[name])
		}
	}
}

func (c *classifier) add(d *ddl.Table) {
	t := &Table{Name: strings.ToLower(d.Name), Primary: lower(d.PrimaryKey()), Origin: c.origins[d], Partitioned: d.Partitioned}
	if d.View != nil {
		c.Views[t.Name] = *d.View
	}
	if !d.Partial {
		t.Columns, t.Ordered = lower(d.Columns), !d.Unordered
	} else if t.Primary == nil {
		t.Primary = []string{"id"}
	}
	for _, k := range d.Keys {
		columns := lower(k.Columns)
		same := func(other []string) bool { return slices.Equal(other, columns) }
		if k.Kind == ddl.Unique && !same(t.Primary) && !slices.ContainsFunc(t.Unique, same) {
			t.Unique = append(t.Unique, columns)
		}
		if k.Kind == ddl.Replacing {
			t.ReplacedBy = columns
		}
	}
	c.Tables[t.Name] = t
	// A temporary table belongs to one connection.
	c.fixed[t.Name] = c.fixed[t.Name] || d.Temporary
	if d.Temporary {
		return
	}
	parts := words.Split(d.Name)
	c.byNoun[nounKey(d.Name)] = append(c.byNoun[nounKey(d.Name)], t.Name)
	for i := 1; i < len(parts); i++ {
		ending := nounKey(strings.Join(parts[i:], "_"))
		c.byEnding[ending] = append(c.byEnding[ending], t.Name)
	}
}

// findRoot finds the tenant table by its name, or as the target of a plain tenant column.
func (c *classifier) findRoot(d *ddl.Table, t *Table) {
	if c.namedRoot(d) {
		c.makeRoot(t, nil)
	}
	for _, k := range c.foreignKeys(d) {
		if len(k.Columns) != 1 || c.vocab.Exactly(c.plain(d, k.Columns[0])) != ir.Outer {
			continue
		}
		target := c.db.Table(k.Table)
		if target == nil || c.fixed[key(k.Table)] {
			continue
		}
		// A table with a tenant column of its own is no tenant table, unless it or that key is named so.
		isScope := func(column string) bool {
			return c.vocab.Exactly(c.plain(target, column)) == ir.Outer && c.shortKeys[strings.ToLower(column)] != target
		}
		if c.namedRoot(target) || !slices.ContainsFunc(target.Columns, isScope) {
			c.makeRoot(c.Table(k.Table), slices.DeleteFunc(lower(k.References), func(column string) bool { return !target.Has(column) }))
		}
	}
}

// namedRoot reports whether a table's name is a tenant word alone: tenant_keys holds keys.
func (c *classifier) namedRoot(d *ddl.Table) bool {
	return slices.ContainsFunc([]string{d.Name, c.plainTable(d.Name)}, func(name string) bool {
		parts := words.Split(name)
		return c.vocab.Table(name) == ir.Outer && c.vocab.Exactly(strings.Join(parts[:len(parts)-1], "_")) == 0
	})
}

func (c *classifier) makeRoot(t *Table, referenced []string) {
	t.Class = Root
	if t.Primary == nil && slices.Contains(t.Columns, "id") {
		t.Primary = []string{"id"}
	}
	if slices.Contains(t.Columns, "id") {
		t.scope("id", ir.Outer) // also beside a surrogate key
	}
	for _, column := range slices.Concat(t.Primary, referenced) {
		if len(t.Primary) == 1 || slices.Contains(referenced, column) {
			t.scope(column, ir.Outer)
		}
	}
}

func (t *Table) scope(column string, b ir.Boundary) {
	if t.Scopes == nil {
		t.Scopes = map[string]ir.Boundary{}
	}
	t.Scopes[strings.ToLower(column)] = b
}

// Words before a tenant word which show that the column does not say whose the row is.
const (
	// foreignQualifiers mark an id of another system.
	foreignQualifiers = " external remote upstream provider github gitlab slack stripe google azure aws "
	// pointerQualifiers mark a preference, a history or a role.
	pointerQualifiers = foreignQualifiers + "default current active last previous preferred selected by assigned assignee invited "
	// ownerQualifiers are the exception: they say that it does.
	ownerQualifiers = " owner owning owned "
)

func hasQualifier(column, qualifiers string) bool {
	parts := words.Split(column)
	return slices.ContainsFunc(parts[:max(0, len(parts)-2)], func(part string) bool { return strings.Contains(qualifiers, " "+part+" ") })
}

// isMention reports whether a column names a tenant without saying whose the row is.
// One that is qualified and may be left unset is an attribute, as showcase_org_id is.
func (c *classifier) isMention(d *ddl.Table, column string) bool {
	name := c.plain(d, column)
	isQualified := c.vocab.Tenant(name)&ir.Outer != 0 && c.vocab.Exactly(name) == 0
	isAttribute := isQualified && (d.Nullable(column) || d.Default(column) == "0") && !hasQualifier(name, ownerQualifiers)
	return isAttribute || hasQualifier(name, pointerQualifiers)
}

// findScopes finds the tenant columns. For each boundary the plainest win:
// tenant_id, else a foreign key to the tenant table or owner_tenant_id.
func (c *classifier) findScopes(d *ddl.Table, t *Table) {
	var plain ir.Boundary
	for _, column := range d.Columns {
		if b := c.vocab.Exactly(c.plain(d, column)); b != 0 {
			t.scope(column, b)
			plain |= b
		}
	}
	if t.Class == Root {
		return
	}
	for _, column := range d.Columns {
		name := c.apart(column)
		b := c.vocab.Tenant(name)
		if !words.IsID(name) {
			b = 0 // is_org, per_tenant
		}
		for _, fk := range t.Parents {
			if parent := c.Tables[fk.Table]; parent.Class == Root && len(fk.Columns) == 1 && strings.EqualFold(fk.Columns[0], column) {
				b |= parent.Scopes[fk.Key[0]] & ir.Outer
			}
		}
		if b != 0 && b&plain == 0 && !c.isMention(d, column) {
			t.scope(column, b)
		}
	}
	for _, b := range t.Scopes {
		if b&ir.Outer != 0 {
			t.Class = Owned
		}
	}
}

func (c *classifier) finish(d *ddl.Table, t *Table) {
	if t.Class == Shared {
		t.Scopes, t.Parents = nil, nil
		// Shared exempts, so a table that may hold tenant data is better not known at all.
		if c.doubtful[t.Name] {
			delete(c.Tables, t.Name)
		}
		return
	}
	t.Parents = slices.DeleteFunc(t.Parents, func(fk ForeignKey) bool { return c.Tables[fk.Table] == nil || c.Tables[fk.Table].Class == Shared })
	c.markLocalParents(t)
	if len(t.Parents) == 0 {
		t.Parents = nil
	}
	t.Nullable = slices.DeleteFunc(lower(d.Columns), func(column string) bool {
		refers := func(fk ForeignKey) bool { return slices.Contains(fk.Columns, column) }
		return !d.Nullable(column) || t.Scopes[column] == 0 && !slices.ContainsFunc(t.Parents, refers)
	})
	if len(t.Nullable) == 0 {
		t.Nullable = nil
	}
	for column := range t.Scopes {
		if d.Default(column) != "" {
			t.Defaults = union(t.Defaults, map[string]string{column: d.Default(column)})
		}
	}
	t.Grants, t.Forced = grants(d.Security, c.roles), d.Security.Forced
	if c.seemsSecured(t) {
		t.EnforcedBy = config.ByRLS
	}
	if c.hooked[d] != nil && t.Class == Owned {
		t.Hooks, t.EnforcedBy = c.hooked[d], config.ByHook
	}
}

func (b *builder) mentionsTenant(text string) bool { return b.vocab.Mentions(text)&ir.Outer != 0 }
