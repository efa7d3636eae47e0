package ddl

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

// A Loop repeats the statements of a procedural block, as a rule for each of
// some tables. Their text has its variable as a hole: {{t}} or {{row.name}}.
type Loop struct {
	Variable string
	// Values holds what the variable takes, if the block lists that.
	Values []string
	// Catalog is set if the variable takes the names of the tables that exist,
	// and that have Column if there is one, but for those of Except.
	Catalog bool
	Column  string
	Except  []string
	// Unsure is set if a test that cannot be read passes over some.
	Unsure bool
}

// A block is the state of reading a DO block or the body of a routine.
type block struct {
	loops []Loop
	// lists holds the arrays of strings that variables were given.
	lists map[string][]string
}

func newBlock() *block { return &block{lists: map[string][]string{}} }

// note follows the loops and lists in a part of a block that declares nothing.
func (b *block) note(c cursor) {
	b.noteList(c)
	for ; len(c) > 0; c.next() {
		switch rest := c; {
		case rest.accept("end", "loop"):
			b.loops = b.loops[:max(0, len(b.loops)-1)]
			return
		case rest.acceptAny("for", "foreach") && rest.isLoopHeader():
			variable := strings.ToLower(rest.name())
			rest.seek("in")
			b.loops = append(b.loops, b.loop(variable, rest.until(" loop ")))
			c = rest
		case c.at("loop"):
			b.loops = append(b.loops, Loop{})
		case c.at("continue"), c.at("if") && c.has("then") && !c.has("exists"):
			for i := range b.loops {
				b.loops[i].Unsure = true
			}
		}
	}
}

// isLoopHeader recognises what follows FOR in a loop.
func (c cursor) isLoopHeader() bool { return c.peek(0).isName() && c.has("in") && c.has("loop") }

// noteList remembers an array of strings that a variable is given.
func (b *block) noteList(c cursor) {
	c.acceptAny("declare", "begin")
	name := strings.ToLower(c.name())
	if c.seekAny(":=", "=", "default") && c.at("array", "[") {
		b.lists[name] = c.strings()
	}
}

// strings returns the texts of all strings.
func (c cursor) strings() []string {
	var texts []string
	for _, t := range c {
		if t.Kind == lexer.String {
			texts = append(texts, t.Text)
		}
	}
	return texts
}

func (b *block) loop(variable string, source cursor) Loop {
	loop := Loop{Variable: variable}
	switch {
	case slices.ContainsFunc(source, func(t token) bool { return t.isName() && slices.Contains(catalogTables, strings.ToLower(t.Text)) }):
		loop.Catalog = true
		if source.at("(") {
			source, _ = source.group()
		}
		source.seek("where")
		for source = source.until(" order group "); len(source) > 0 && !source.at("select"); source.accept("and") {
			loop.narrow(source.until(" and "))
		}
	case len(source.strings()) > 0:
		loop.Values, loop.Unsure = source.strings(), source.has("where")
	default:
		for _, t := range source {
			loop.Values = append(loop.Values, b.lists[strings.ToLower(t.Text)]...)
		}
	}
	return loop
}

// The names in PostgreSQL's catalog and in information_schema.
var catalogTables = strings.Fields("information_schema pg_tables pg_class pg_attribute")

const (
	tableNames  = " table_name tablename relname "
	columnNames = " column_name attname "
	spaceNames  = " table_schema schemaname nspname "
)

// narrow applies one condition of a query on the catalog.
func (l *Loop) narrow(c cursor) {
	c.accept("not")
	subject := token{Kind: lexer.Word, Text: c.name()}
	values := c.strings()
	isPlain := len(values) > 0 && !c.has("or") && !slices.ContainsFunc(c, func(t token) bool { return t.is("select") })
	switch {
	case subject.in(spaceNames+"table_type relkind attisdropped attnum ") && !c.has("or"):
	case !isPlain:
		l.Unsure = true
	case subject.in(columnNames) && c.at("="):
		l.Column = values[0]
	case subject.in(tableNames) && (c.at("=") || c.at("in")):
		l.Values = values
	case subject.in(tableNames) && (c.acceptAny("<>", "!=") || c.at("not", "in")):
		l.Except = append(l.Except, values...)
	default:
		l.Unsure = true
	}
}

// values returns what the loop's variable takes in a database.
func (l Loop) values(db *Database) []string {
	if !l.Catalog {
		return l.Values
	}
	var names []string
	for _, t := range db.sorted() {
		listed := l.Values == nil || slices.ContainsFunc(l.Values, named(t.Name))
		fits := t.View == nil && (l.Column == "" || t.Has(l.Column))
		if listed && fits && !slices.ContainsFunc(l.Except, named(t.Name)) {
			names = append(names, t.Name)
		}
	}
	return names
}

var variableHole = regexp.MustCompile(`\{\{(\w+)(?:\.(\w+))?\}\}`)

// fill writes a value where a text has a variable, or a field of it.
func fill(text, variable, value string) string {
	const longest = 1 << 10
	if len(value) > longest {
		value = Hole
	}
	return variableHole.ReplaceAllStringFunc(text, func(hole string) string {
		parts := variableHole.FindStringSubmatch(hole)
		switch field := (token{Kind: lexer.Word, Text: parts[2]}); {
		case !strings.EqualFold(parts[1], variable):
			return hole
		case field.in(spaceNames):
			return "public"
		}
		return value
	})
}

// evaluate reads strings, variables and calls that || joins, and returns their text.
func (c *cursor) evaluate(depth int) string {
	parts := []string{c.operand(depth)}
	for c.accept("||") {
		parts = append(parts, c.operand(depth))
	}
	return strings.Join(parts, "")
}

func (c *cursor) operand(depth int) string {
	text := Hole
	switch first := c.peek(0); {
	case first.Kind == lexer.String:
		all := *c
		for c.peek(0).Kind == lexer.String {
			c.next()
		}
		text = strings.Join(all[:len(all)-len(*c)].strings(), "")
	case first.isName() && c.peek(1).is("("):
		c.next()
		if list, _ := c.group(); depth < maxNesting {
			text = call(first, list, depth+1)
		}
	case first.isName():
		if text = c.next().Text; c.accept(".") {
			text += "." + c.next().Text
		}
		text = "{{" + text + "}}"
	default:
		c.skip()
	}
	if c.accept("::") {
		c.next()
	}
	return text
}

var formatVerb = regexp.MustCompile(`%(?:(\d)\$)?([sIL%])`)

func call(function token, list cursor, depth int) string {
	var args []string
	for _, item := range list.items() {
		args = append(args, item.evaluate(depth))
	}
	switch {
	case len(args) == 0:
	case function.in(" quote_ident concat "):
		return strings.Join(args, "")
	case function.is("quote_literal"):
		return quote(args[0])
	case function.is("format"):
		return format(args[0], args[1:])
	}
	return Hole
}

func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

// format is PostgreSQL's function of that name.
func format(pattern string, args []string) string {
	const mostBytes = 1 << 20
	position, written := 0, 0
	return formatVerb.ReplaceAllStringFunc(pattern, func(verb string) string {
		parts := formatVerb.FindStringSubmatch(verb)
		if parts[2] == "%" {
			return "%"
		}
		if position++; parts[1] != "" {
			position, _ = strconv.Atoi(parts[1]) // one digit
		}
		if position < 1 || position > len(args) || written > mostBytes {
			return Hole
		}
		written += len(args[position-1])
		if parts[2] == "L" {
			return quote(args[position-1])
		}
		return args[position-1]
	})
}
