package ddl

import (
	"fmt"
	"slices"
	"strings"
)

// Apply runs a statement, and fails with an *Error. It returns the statements,
// which are s or those that s runs, about tables that the database has never
// had. Other migrations, or a model, may declare those.
func (db *Database) Apply(s Statement) (deferred []Statement, err error) {
	a := &applier{db: db, run: new(run)}
	err = a.apply(s)
	return a.deferred, err
}

// Amend is like Apply, but takes a table that is not declared to exist.
func (db *Database) Amend(s Statement) error {
	return (&applier{db: db, run: &run{assume: true}}).apply(s)
}

// maxRepeated bounds the bytes of the statements that the loops and routines of one statement run.
const maxRepeated = 4 << 20

// A run is what a statement shares with those that its loops and routines run.
type run struct {
	assume   bool
	spent    int // of maxRepeated
	deferred []Statement
}

// An applier applies one statement.
type applier struct {
	*run
	db    *Database
	depth int // of loops and routines

	text string
	line int
	// unsure is set if the statement may not run, or not on the table at hand.
	unsure bool
	// undeclared is set if the statement is about a table that the database has never had.
	undeclared bool
	err        error
}

// source returns the text of some of the statement's tokens.
func (a *applier) source(c cursor) string { return a.text[c.peek(0).Start:c.end()] }

// inner runs a statement of a loop or a routine.
func (a *applier) inner(s Statement) {
	const deepest = 2 * maxNesting
	a.spent += len(s.Text)
	if a.spent > maxRepeated || a.depth > deepest {
		a.fail("its loops and routines run too many statements")
		return
	}
	if err := (&applier{db: a.db, run: a.run, depth: a.depth + 1}).apply(s); a.err == nil {
		a.err = err
	}
}

// repeat runs a statement for each value of the outermost loop around it.
func (a *applier) repeat(s Statement) {
	loop := s.Loops[0]
	if loop.Catalog && len(a.db.tables) == 0 && !a.assume {
		a.deferred = append(a.deferred, s)
		return
	}
	s.Loops, s.Unsure = s.Loops[1:], s.Unsure || loop.Unsure
	values := loop.values(a.db)
	if values == nil && !loop.Catalog || fill(s.Text, loop.Variable, "") == s.Text {
		a.inner(s)
		return
	}
	for _, value := range values {
		once := s
		once.Text = fill(s.Text, loop.Variable, value)
		a.inner(once)
	}
}

func (a *applier) fail(format string, args ...any) {
	if a.err == nil {
		a.err = &Error{Line: a.line, Reason: fmt.Sprintf(format, args...)}
	}
}

func (a *applier) apply(s Statement) error {
	a.text, a.line, a.unsure = s.Text, s.Line, s.Unsure
	whole := s.tokens()
	if len(s.Loops) > 0 {
		a.repeat(s)
		return a.err
	}
	if whole.isCall() {
		a.call(whole[1:])
		return a.err
	}
	c := whole
	object := c.object()
	modifiers := whole[:len(whole)-len(c)]
	c.accept("concurrently")
	c.skipGuard()
	verb := strings.ToLower(whole.peek(0).Text + " " + object.Text)
	if a.unsure && verb != "alter table" && !object.is("policy") {
		return nil
	}
	switch verb {
	case "create function", "create procedure":
		a.createRoutine(c)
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
	if a.undeclared {
		a.deferred = append(a.deferred, s)
	}
	// What a template leaves open is not known to be wrong.
	if a.undeclared || whole.hasHole() {
		return nil
	}
	return a.err
}

// table returns the table that a statement changes, or nil if there is nothing to do.
func (a *applier) table(q qualifiedName) *Table {
	t := a.db.find(q)
	switch _, known := a.db.tables[strings.ToLower(q.name)]; {
	case known || q.name == "":
	case a.assume:
		t = &Table{Name: q.name, Partial: true}
		a.db.Add(t)
	default:
		a.undeclared = true
	}
	return t
}

// targets is like table, but a name that is not known may be that of any table.
func (a *applier) targets(q qualifiedName) []*Table {
	if q.name != "" {
		return slices.DeleteFunc([]*Table{a.table(q)}, func(t *Table) bool { return t == nil })
	}
	a.unsure = true
	if len(a.db.tables) == 0 && !a.assume {
		a.undeclared = true
	}
	return slices.DeleteFunc(a.db.sorted(), func(t *Table) bool { return t.View != nil })
}

func (a *applier) drop(c cursor) {
	for _, item := range c.items() {
		t := a.db.find(item.qualified())
		item.skipCluster()
		// Anything else is prose that starts like a statement.
		if t != nil && (len(item) == 0 || item[0].in(" cascade restrict sync no settings ")) {
			a.db.remove(t)
		}
	}
}

func (a *applier) renameTables(c cursor) {
	for _, item := range c.items() {
		if from := item.qualified(); item.accept("to") {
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
	if t := a.table(c.qualified()); t != nil {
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

// otherAlterations start the actions of ALTER TABLE that change no name or key.
const otherAlterations = " algorithm alter analyze apply attach auto_increment character charset check clear cluster" +
	" coalesce collate comment compression convert default delete detach disable discard enable engine exchange" +
	" fetch force freeze import inherit key_block_size lock materialize modify move no nocheck not of optimize options order owner partition" +
	" rebuild remove reorganize repair replace replica reset row_format set split truncate unfreeze update validate with without "

const alterations = otherAlterations + "add drop rename change "

func (a *applier) alter(c cursor, object token) {
	c.accept("only")
	q := c.qualified()
	c.accept("*")
	c.skipCluster()
	_ = c.accept("with", "check") || c.accept("with", "nocheck")
	if !c.peek(0).in(alterations) && object.is("table") && q.name != "all" {
		a.fail("cannot read ALTER TABLE %s %s", shorten(q.name), shorten(c.peek(0).Text))
		if t := a.db.find(q); t != nil {
			t.Partial = true
		}
		return
	}
	for _, t := range a.targets(q) {
		for _, action := range c.actions() {
			a.alteration(t, action)
		}
		t.Partial = t.Partial || a.err != nil
	}
}

func (a *applier) alteration(t *Table, c cursor) {
	t.Unordered = t.Unordered || c.has("after") || c.has("first")
	switch {
	case a.switchSecurity(&t.Security, c), c.at("add", "partition"), c.at("drop", "partition"):
	case a.unsure:
		mayAdd(t, c)
	case t.View != nil && (c.at("set", "(") || c.at("reset", "(")):
		setInvoker(t.View, c, c.at("reset"))
	case c.accept("alter"):
		a.alterColumn(t, c)
	case c.at("modify", "order", "by") && slices.ContainsFunc(t.Keys, isReplacing):
		setReplacingKey(t, c)
	case c.accept("modify"):
		c.accept("column")
		if t.Has(c.peek(0).Text) {
			a.column(t, c)
		}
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
	}
}

// mayAdd notes the column that an action would add.
func mayAdd(t *Table, c cursor) {
	if c.accept("add") {
		c.accept("column")
		c.skipGuard()
		t.Suspect(c.name())
	}
}

func (a *applier) alterColumn(t *Table, c cursor) {
	c.accept("column")
	switch name := c.name(); {
	case !t.Has(name):
	case c.at("set", "not", "null"), c.at("drop", "not", "null"):
		t.Describe(name, c.at("drop"), t.Default(name))
	case c.accept("set", "default"):
		t.Describe(name, t.Nullable(name), a.source(c))
	case c.at("drop", "default"):
		t.Describe(name, t.Nullable(name), "")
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
