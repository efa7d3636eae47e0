package ddl

import (
	"slices"
	"strings"
)

// A Use is what a query shows of a table.
type Use struct {
	Table string
	// Columns are those that the query compares or inserts, where they can belong to no other table.
	Columns []string
	// Inserts is set if the query adds rows to the table.
	Inserts bool
}

// A reference is a table in a query. The table is "" if it is not known.
type reference struct {
	table, alias string
	// inserted holds the column list of INSERT.
	inserted cursor
}

// clauseWords may follow a table's name and are no alias.
const clauseWords = " as cross default except fetch final for force full group having inner intersect join left limit" +
	" natural offset on order prewhere returning right select set settings union use using values where window "

// references returns the tables that a statement names, at any depth.
func references(c cursor) []reference {
	var refs []reference
	inQuery := []bool{true} // for each open bracket; EXTRACT(x FROM y) is none
	for i, t := range c {
		rest, previous := c[i+1:], c.peek(i-1)
		switch {
		case t.nesting() > 0:
			inQuery = append(inQuery, rest.peek(0).in(" select with insert update delete ") || rest.at("(") || previous.in(" from join ") || previous.is("("))
		case t.nesting() < 0:
			inQuery = inQuery[:max(1, len(inQuery)-1)]
		case t.is("from") && inQuery[len(inQuery)-1] && !previous.is("distinct"),
			t.is("update") && !previous.in(" for do key "),
			t.is("using") && !rest.at("("), t.is("join"), t.is("into"):
			for more := true; more; more = rest.accept(",") && t.is("from") {
				refs = append(refs, rest.reference(t.is("into")))
			}
		}
	}
	return refs
}

func (c *cursor) reference(insert bool) reference {
	c.acceptAny("only", "lateral")
	ref := reference{table: c.name()}
	ref.alias = ref.table
	if !insert && c.at("(") { // a function or a subquery
		return reference{}
	}
	if c.accept("as") || c.peek(0).isName() && !c.peek(0).in(clauseWords) {
		ref.alias = c.name()
	}
	if insert {
		ref.inserted, _ = c.group()
	}
	return ref
}

// Uses returns the tables that the queries in a text name. It returns nothing for other text.
func Uses(text string) []Use {
	tokens, _ := lex(text, 1) // the statements before an error still count
	var uses []Use
	for rest := cursor(tokens); len(rest) > 0; {
		c := rest.statement()
		if c.at("select") || c.at("with") || c.at("delete", "from") || c.at("insert") && c.has("into") || c.at("update") && c.has("set") {
			uses = append(uses, c.uses()...)
		}
	}
	return uses
}

func (c cursor) uses() []Use {
	refs := references(c)
	columns := map[string][]string{} // by lower-case table
	tables := map[string]string{}    // by lower-case alias; "" if that is ambiguous
	for _, ref := range refs {
		table, alias := strings.ToLower(ref.table), strings.ToLower(ref.alias)
		columns[table] = append(columns[table], keyColumns(new(Table), ref.inserted)...)
		if other, taken := tables[alias]; taken && other != table {
			table = ""
		}
		tables[alias] = table
	}
	only := ""
	if len(columns) == 1 {
		only = strings.ToLower(refs[0].table)
	}
	local := map[string]bool{"": true} // common table expressions
	for i, t := range c {
		switch rest := c[i+1:]; {
		case !t.isName():
		case rest.at("as", "("), rest.at("as", "materialized"), c.peek(i - 1).in(" with recursive "):
			local[strings.ToLower(t.Text)] = true
		case !rest.at("=") && !rest.at("in") || c.peek(i-1).is("@") || c.peek(i-1).is("::"):
		case c.peek(i - 1).is("."):
			table := tables[strings.ToLower(c.peek(i-2).Text)]
			columns[table] = append(columns[table], t.Text)
		default:
			columns[only] = append(columns[only], t.Text)
		}
	}
	var uses []Use
	for _, ref := range refs {
		if table := strings.ToLower(ref.table); !local[table] {
			local[table] = true
			slices.Sort(columns[table])
			uses = append(uses, Use{ref.table, slices.Compact(columns[table]), ref.inserted != nil})
		}
	}
	return uses
}

// Touched returns the tables whose rows the statements of a procedural block read or
// write, in lower case. The database's own catalog is left out where it is qualified.
func Touched(block string) []string {
	tokens, _ := lex(block, 1)
	var tables []string
	for i, t := range tokens {
		rest, previous := tokens[i+1:], cursor(tokens).peek(i-1)
		switch {
		case t.is("into") && !previous.in(" insert merge "): // a variable
		case t.is("from") && previous.is("distinct"), t.is("update") && previous.in(" for do key on or after before "):
		case t.in(" from join into update truncate "):
			c := cursor(rest)
			if c.accept("table"); c.peek(0).in(" information_schema pg_catalog ") {
				continue
			}
			if ref := c.reference(t.is("into")); ref.table != "" {
				tables = append(tables, strings.ToLower(ref.table))
			}
		}
	}
	slices.Sort(tables)
	return slices.Compact(tables)
}
