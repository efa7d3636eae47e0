package ddl

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

// create reads CREATE TABLE and CREATE VIEW from the name on.
func (a *applier) create(c, modifiers cursor) {
	spelling, replaces := c.peek(0).Text, !modifiers.has("view") && replacingEngine.MatchString(a.text)
	q := c.qualified()
	name := q.name
	if name == "" && replaces {
		name = spelling // no statement names it so, but one on an unknown table may mean it
	}
	if name == "" {
		a.fail("the table has no name")
		return
	}
	t := &Table{Name: name, Temporary: modifiers.has("temp") || modifiers.has("temporary"), space: q.space}
	t.notNull = dialect.ClickHouse.Marks(a.text)
	c.skipCluster()
	for c.peek(0).Kind == lexer.Hole {
		c.next()
	}
	if c.accept("using") { // a virtual table's module
		c.next()
	}
	list, listed := c.group()
	for _, item := range list.items() {
		a.element(t, item)
	}
	t.Partitioned = c.has("partition", "by") && !modifiers.has("view")
	if replaces {
		setReplacingKey(t, c)
	}
	if modifiers.has("view") {
		t.View = a.view(c, modifiers)
		t.View.Columns = slices.Clone(t.Columns)
	}
	switch {
	case c.accept("partition", "of"):
		a.inherit(t, c.name(), true)
	case c.accept("inherits"):
		for _, item := range c.nextGroup().items() {
			a.inherit(t, item.name(), true)
		}
	case c.accept("like"), c.at("as") && c.peek(1).isName() && !c.peek(1).in(" select with values ") && c.accept("as"):
		c.accept("table")
		a.inherit(t, c.name(), false)
	case c.at("select") || c.seek("as"):
		a.selected(t, c, listed && modifiers.has("view"))
	case !listed && !modifiers.has("virtual") && !c.peek(0).in(" of engine clone "):
		a.fail("cannot read the columns of %s", shorten(name))
		return
	}
	t.Partial = t.Partial || len(t.Columns) == 0 || a.err != nil
	a.db.declare(t, modifiers.has("replace") || t.View != nil)
}

var replacingEngine = regexp.MustCompile(`(?i)\bengine\s*=?\s*\S*ReplacingMergeTree\b`)

// setReplacingKey reads the sorting key behind ORDER BY, if there is one.
func setReplacingKey(t *Table, c cursor) {
	if !c.seek("order", "by") {
		return
	}
	key, isList := c.group()
	if !isList {
		key = c.until(" partition primary sample ttl settings comment ")
	}
	t.Keys = append(slices.DeleteFunc(t.Keys, isReplacing), Key{Kind: Replacing, Columns: keyColumns(t, key)})
}

func isReplacing(key Key) bool { return key.Kind == Replacing }

// view reads CREATE VIEW from behind its columns.
func (a *applier) view(c, modifiers cursor) *View {
	view := &View{Materialized: modifiers.has("materialized"), Invoker: modifiers.has("security", "invoker")}
	if c.accept("with") {
		setInvoker(view, c, false)
	}
	c.seek("as")
	for i := max(0, len(c)-4); i < len(c); i++ {
		if c[i].is("with") && c[len(c)-1].in(" option data ") {
			c = c[:i]
		}
	}
	view.Query = a.source(c)
	return view
}

// setInvoker reads the options behind WITH, SET or RESET.
func setInvoker(view *View, c cursor, reset bool) {
	for _, option := range c.nextGroup().items() {
		if option.accept("security_invoker") {
			option.accept("=")
			view.Invoker = !reset && (len(option) == 0 || slices.Contains([]string{"true", "on", "yes", "1"}, strings.ToLower(option[0].Text)))
		}
	}
}

// inherit copies another table's columns and keys. If lasting, columns that it gains later count too.
func (a *applier) inherit(t *Table, from string, lasting bool) {
	source := a.db.Table(from)
	if source == nil {
		t.Partial = true
		return
	}
	t.Learn(source.Columns...)
	t.Partial = t.Partial || source.Partial
	for _, key := range source.Keys {
		key.Name = ""
		a.addKey(t, key)
	}
	if lasting {
		t.parents, source.Partitioned = append(t.parents, source), true
	}
}

// element reads a column or a constraint.
func (a *applier) element(t *Table, c cursor) {
	var key Key
	if c.accept("constraint") {
		if c.skipGuard(); !c.peek(0).in(" primary unique foreign check ") {
			key.Name = c.name()
		}
		if !c.peek(0).in(" primary unique foreign ") {
			return
		}
	}
	switch {
	case c.accept("primary", "key"):
		key.Kind = Primary
	case c.accept("unique"):
		key.Kind = Unique
		if c.acceptAny("key", "index"); c.peek(0).isName() && !c.peek(0).in(" nulls using ") {
			c.skipGuard()
			key.Name = c.name()
		}
	case c.accept("foreign", "key"):
		columns := keyColumns(t, c.nextGroup())
		if c.accept("references") {
			a.reference(t, key.Name, columns, &c)
		} else {
			a.fail("a foreign key of %s references nothing", shorten(t.Name))
		}
		return
	case c.accept("like"):
		a.inherit(t, c.name(), false)
		return
	case declaresNoColumn(t, c):
		return
	default:
		a.column(t, c)
		return
	}
	if c.accept("using", "index") {
		index := c.name()
		if i := slices.IndexFunc(t.Keys, func(k Key) bool { return strings.EqualFold(k.Name, index) }); i >= 0 {
			key.Columns = t.Keys[i].Columns
			t.dropKey(index)
		}
	} else {
		key.Columns = keyColumns(t, c.nextGroup())
	}
	a.addKey(t, key)
}

// declaresNoColumn recognises checks, plain indexes and options. Most of their
// keywords are also good names for columns.
func declaresNoColumn(t *Table, c cursor) bool {
	switch first := c.next(); {
	case first.is("check"), c.at("="):
		return true
	case first.in(" key index fulltext spatial vector exclude projection period "):
		if c.has("granularity") || c.peek(0).in(" key index using for ") {
			return true
		}
		c.skipGuard()
		c.name()
		list, _ := c.group()
		return list.at("select") || list.at("(") || t.Has(list.name())
	}
	return false
}

func (a *applier) column(t *Table, c cursor) {
	if c.peek(0).Kind == lexer.Hole {
		t.Partial = true
		return
	}
	name := c.name()
	if name == "" {
		a.fail("cannot read a column of %s at %q", shorten(t.Name), shorten(c.peek(0).Text))
		return
	}
	t.add(name)
	t.Describe(name, !c.has("not", "null"), a.fallback(c))
	for constraint := ""; len(c) > 0; {
		switch {
		case c.accept("constraint"):
			constraint = c.name()
			continue
		case c.accept("primary", "key"):
			a.addKey(t, Key{Kind: Primary, Name: constraint, Columns: []string{name}})
		case c.accept("unique"):
			a.addKey(t, Key{Kind: Unique, Name: constraint, Columns: []string{name}})
		case c.accept("references"):
			a.reference(t, constraint, []string{name}, &c)
		default:
			c.skip()
		}
		constraint = ""
	}
}

// fallback returns the expression behind DEFAULT in a column's definition.
func (a *applier) fallback(c cursor) string {
	if !c.seek("default") {
		return ""
	}
	return a.source(c.until(" not null constraint check primary unique references collate comment on after first "))
}

func (a *applier) reference(t *Table, name string, columns []string, c *cursor) {
	key := Key{Kind: Foreign, Name: name, Columns: columns, Table: c.name()}
	if list, ok := c.group(); ok {
		key.References = keyColumns(new(Table), list)
	}
	key.target = a.db.Table(key.Table)
	if strings.EqualFold(key.Table, t.Name) {
		key.target = t
	}
	a.addKey(t, key)
}

// addKey gives a key without a name the one that PostgreSQL would, by which it may be dropped.
func (a *applier) addKey(t *Table, key Key) {
	switch stem := t.Name + "_" + strings.Join(key.Columns, "_"); {
	case key.Name != "":
	case key.Kind == Primary:
		key.Name = t.Name + "_pkey"
	case key.Kind == Unique:
		key.Name = stem + "_key"
	default:
		key.Name = stem + "_fkey"
	}
	t.AddKey(key)
	if existing := a.db.find(qualifiedName{t.space, t.Name}); existing != nil && existing.space == t.space {
		t = existing
	}
	a.db.indexes[strings.ToLower(key.Name)] = t
}

// keyColumns returns the columns of a key. An expression, such as
// lower(email), stands for the column in it. If one has none, there is no key.
func keyColumns(t *Table, list cursor) []string {
	var columns []string
	for _, item := range list.items() {
		i := slices.IndexFunc(item, func(tok token) bool { return tok.isName() && t.Has(tok.Text) })
		for j := 0; i < 0 && j < len(item); j++ {
			if item[j].isName() && (!item.peek(j+1).is("(") || item.peek(j+2).Kind == lexer.Number) {
				i = j
			}
		}
		if i < 0 {
			return nil
		}
		columns = append(columns, item[i].Text)
	}
	return columns
}

// selected gives a view, or a table made from a query, the query's columns.
func (a *applier) selected(t *Table, query cursor, listed bool) {
	refs := references(query)
	for _, ref := range refs {
		t.Sources = append(t.Sources, ref.table)
	}
	if query.at("(") {
		query, _ = query.group()
	}
	if listed || !query.seek("select") {
		return
	}
	if query.accept("distinct", "on") {
		query.skip()
	}
	query.acceptAny("distinct", "all")
	for _, item := range query.until(" from ").items() {
		last := item[len(item)-1]
		if last.isName() {
			t.add(last.Text)
		} else if last.is("*") {
			for _, ref := range refs {
				if len(item) > 1 && !strings.EqualFold(item[0].Text, ref.alias) {
					continue
				}
				if source := a.db.Table(ref.table); source != nil {
					t.Learn(source.Columns...)
				}
			}
		}
	}
	if len(refs) > 0 && t.Has("id") {
		t.AddKey(Key{Kind: Primary, Columns: []string{"id"}})
	}
}
