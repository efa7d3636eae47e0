package ddl

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

// ErrNotDeclared is the error for a statement about a table that the database
// has never had. Other migrations, or a model, may declare it.
var ErrNotDeclared = errors.New("the table is not declared")

// Apply runs a statement. It fails with ErrNotDeclared or with an *Error.
func (db *Database) Apply(s Statement) error { return (&applier{db: db}).run(s) }

// Amend is like Apply, but takes a table that is not declared to exist.
func (db *Database) Amend(s Statement) error { return (&applier{db: db, assume: true}).run(s) }

// An applier applies one statement.
type applier struct {
	db     *Database
	assume bool
	line   int
	err    error
}

func (a *applier) fail(format string, args ...any) {
	if a.err == nil {
		a.err = &Error{Line: a.line, Reason: fmt.Sprintf(format, args...)}
	}
}

func (a *applier) run(s Statement) error {
	a.line = s.Line
	whole := s.tokens()
	c := whole
	object := c.object()
	modifiers := whole[:len(whole)-len(c)]
	c.accept("concurrently")
	c.skipGuard()
	switch strings.ToLower(whole.peek(0).Text + " " + object.Text) {
	case "create table", "create view":
		a.create(c, modifiers)
	case "alter table", "alter view":
		a.alter(c, object)
	case "drop table", "drop tables", "drop view":
		a.drop(c)
	case "rename table", "rename tables":
		a.renameTables(c)
	case "exchange tables":
		a.exchange(c)
	case "create index":
		if modifiers.has("unique") {
			a.createIndex(c)
		}
	case "alter index":
		a.alterIndex(c)
	case "drop index":
		a.dropIndex(c)
	case "create policy", "alter policy", "drop policy":
		a.policy(c, modifiers)
	}
	// What a template leaves open is not known to be wrong.
	if !errors.Is(a.err, ErrNotDeclared) && whole.hasHole() {
		return nil
	}
	return a.err
}

// table returns the table that a statement changes, or nil if there is nothing to do.
func (a *applier) table(name string) *Table {
	t, known := a.db.tables[strings.ToLower(name)]
	switch {
	case known || name == "":
	case a.assume:
		t = &Table{Name: name, Partial: true}
		a.db.Add(t)
	default:
		a.err = ErrNotDeclared
	}
	return t
}

func (a *applier) drop(c cursor) {
	for _, item := range c.items() {
		name := item.name()
		item.skipCluster()
		// Anything else is prose that starts like a statement.
		if a.db.Table(name) != nil && (len(item) == 0 || item[0].in(" cascade restrict sync no settings ")) {
			a.db.tables[strings.ToLower(name)] = nil
		}
	}
}

func (a *applier) renameTables(c cursor) {
	for _, item := range c.items() {
		if from := item.name(); item.accept("to") {
			if t := a.table(from); t != nil {
				a.db.rename(t, item.name())
			}
		}
	}
}

func (a *applier) exchange(c cursor) {
	first := a.db.Table(c.name())
	c.accept("and")
	if second := a.db.Table(c.name()); first != nil && second != nil {
		first.Name, second.Name = second.Name, first.Name
		a.db.tables[strings.ToLower(first.Name)], a.db.tables[strings.ToLower(second.Name)] = first, second
	}
}

func (a *applier) createIndex(c cursor) {
	key := Key{Kind: Unique}
	if !c.at("on") {
		key.Name = c.name()
	}
	if !c.seek("on") {
		a.fail("CREATE UNIQUE INDEX names no table")
		return
	}
	c.accept("only")
	if t := a.table(c.name()); t != nil {
		key.Columns = keyColumns(t, c.nextGroup())
		a.addKey(t, key)
	}
}

func (a *applier) alterIndex(c cursor) {
	from := c.name()
	if t := a.db.indexes[strings.ToLower(from)]; t != nil && c.accept("rename", "to") {
		a.renameKey(t, from, c.name())
	}
}

func (a *applier) renameKey(t *Table, from, to string) {
	t.renameKey(from, to)
	a.db.indexes[strings.ToLower(to)] = t
}

func (a *applier) dropIndex(c cursor) {
	for _, item := range c.items() {
		name := item.name()
		t := a.db.indexes[strings.ToLower(name)]
		if item.accept("on") {
			t = a.db.Table(item.name())
		}
		if t != nil && name != "" {
			t.dropKey(name)
		}
	}
}

func (a *applier) policy(c, head cursor) {
	c.accept("or", "replace")
	p := Policy{Name: c.name()}
	c.skipCluster()
	if !c.accept("on") {
		a.fail("the policy names no table")
		return
	}
	t := a.table(c.name())
	if t == nil {
		return
	}
	i := slices.IndexFunc(t.Policies, func(other Policy) bool { return strings.EqualFold(other.Name, p.Name) })
	if i >= 0 {
		if head.at("alter") {
			p = t.Policies[i]
		}
		t.Policies = slices.Delete(t.Policies, i, i+1)
	}
	switch {
	case head.at("drop"):
		return
	case c.accept("rename", "to"):
		p.Name = c.name()
	case head.at("create"):
		p.Restrictive, p.InsertOnly = c.has("as", "restrictive"), c.has("for", "insert")
		p.Public = !c.has("to") || c.has("to", "public") || c.has("to", "all")
		// ClickHouse's ROW POLICY needs no switch.
		t.RowSecurity = t.RowSecurity || head.has("row")
	}
	if c.seek("using") || p.Condition == nil && c.seek("check") {
		p.Condition = nil
		for _, t := range c.until(" with to as ") {
			if t.Kind != lexer.Symbol {
				p.Condition = append(p.Condition, t.Text)
			}
		}
	}
	t.Policies = append(t.Policies, p)
}

// otherAlterations start the actions of ALTER TABLE that change no name or key.
const otherAlterations = " algorithm alter analyze apply attach auto_increment character charset check clear cluster" +
	" coalesce collate comment compression convert default delete detach disable discard enable engine exchange" +
	" fetch force freeze import inherit key_block_size lock materialize modify move no not of optimize options order owner partition" +
	" rebuild remove reorganize repair replace replica reset row_format set split truncate unfreeze update validate with without "

func (a *applier) alter(c cursor, object token) {
	c.accept("only")
	name := c.name()
	c.accept("*")
	c.skipCluster()
	if !c.peek(0).in(otherAlterations+"add drop rename change ") && object.is("table") && name != "all" {
		a.fail("cannot read ALTER TABLE %s %s", shorten(name), shorten(c.peek(0).Text))
		return
	}
	t := a.table(name)
	if t == nil {
		return
	}
	for _, action := range c.items() {
		a.alteration(t, action)
	}
}

func (a *applier) alteration(t *Table, c cursor) {
	t.Unordered = t.Unordered || c.has("after") || c.has("first")
	switch {
	case c.at("add", "partition"), c.at("drop", "partition"):
	case c.accept("add"):
		a.addition(t, c)
	case c.accept("drop"):
		dropPart(t, c)
	case c.accept("rename"):
		a.renamePart(t, c)
	case c.accept("change"):
		c.accept("column")
		c.skipGuard()
		from, definition := c.name(), c
		t.renameColumn(from, c.name())
		a.column(t, definition)
	case c.accept("enable", "row", "level", "security"):
		t.RowSecurity = true
	case c.accept("disable", "row", "level", "security"):
		t.RowSecurity = false
	}
}

func (a *applier) addition(t *Table, c cursor) {
	explicit := c.accept("column")
	c.skipGuard()
	switch list, isList := c.group(); {
	case isList:
		for _, item := range list.items() {
			a.element(t, item)
		}
	case explicit || len(c) == 0:
		a.column(t, c)
	default:
		a.element(t, c)
	}
}

func dropPart(t *Table, c cursor) {
	switch {
	case c.at("primary", "key"):
		t.Keys = slices.DeleteFunc(t.Keys, func(key Key) bool { return key.Kind == Primary })
	case c.peek(1).isName() && (c.accept("foreign", "key") || c.acceptAny("constraint", "index", "key", "check", "projection")):
		c.skipGuard()
		t.dropKey(c.name())
	default:
		c.accept("column")
		c.skipGuard()
		t.dropColumn(c.name())
	}
}

func (a *applier) renamePart(t *Table, c cursor) {
	if c.acceptAny("to", "as") || !c.has("to") {
		a.db.rename(t, c.name())
		return
	}
	isKey := !c.peek(1).is("to") && c.acceptAny("constraint", "index", "key")
	c.accept("column")
	c.skipGuard()
	from := c.name()
	c.accept("to")
	if isKey {
		a.renameKey(t, from, c.name())
	} else {
		t.renameColumn(from, c.name())
	}
}
