package ddl

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

// A cursor is the tokens that are yet to be read.
type cursor []token

func (t token) is(text string) bool {
	return (t.Kind == lexer.Word || t.Kind == lexer.Symbol) && len(t.Text) == len(text) && strings.EqualFold(t.Text, text)
}

// in reports whether the token is one of a list of keywords with a space around each.
func (t token) in(list string) bool {
	return t.Kind == lexer.Word && strings.Contains(list, " "+strings.ToLower(t.Text)+" ")
}

func (t token) isName() bool { return t.Kind == lexer.Word || t.Kind == lexer.Name }

func (c cursor) peek(i int) token {
	if i < 0 || i >= len(c) {
		return token{}
	}
	return c[i]
}

func (c *cursor) next() token {
	t := c.peek(0)
	*c = (*c)[min(1, len(*c)):]
	return t
}

func (c cursor) at(sequence ...string) bool {
	for i, text := range sequence {
		if !c.peek(i).is(text) {
			return false
		}
	}
	return true
}

func (c *cursor) accept(sequence ...string) bool {
	if !c.at(sequence...) {
		return false
	}
	*c = (*c)[len(sequence):]
	return true
}

func (c *cursor) acceptAny(choices ...string) bool {
	return slices.ContainsFunc(choices, func(text string) bool { return c.accept(text) })
}

// skipGuard passes over IF EXISTS and IF NOT EXISTS.
func (c *cursor) skipGuard() {
	_ = c.accept("if", "exists") || c.accept("if", "not", "exists")
}

// skip passes over one token, or a whole bracketed group.
func (c *cursor) skip() {
	for depth := 0; len(*c) > 0; {
		if depth += c.next().nesting(); depth <= 0 {
			return
		}
	}
}

// nesting returns 1 for an opening bracket, -1 for a closing one, else 0.
func (t token) nesting() int {
	if t.Kind == lexer.Symbol {
		switch t.Text {
		case "(", "[":
			return 1
		case ")", "]":
			return -1
		}
	}
	return 0
}

// seek moves past the next occurrence of a sequence outside brackets, or stays.
func (c *cursor) seek(sequence ...string) bool {
	for rest := *c; len(rest) > 0; rest.skip() {
		if rest.accept(sequence...) {
			*c = rest
			return true
		}
	}
	return false
}

func (c *cursor) seekAny(choices ...string) bool {
	return slices.ContainsFunc(choices, func(text string) bool { return c.seek(text) })
}

func (c cursor) has(sequence ...string) bool { return c.seek(sequence...) }

// group reads the content of the parentheses that open here.
func (c *cursor) group() (cursor, bool) {
	if !c.at("(") {
		return nil, false
	}
	all := *c
	c.skip()
	return all[1:max(1, len(all)-len(*c)-1)], true
}

// nextGroup reads the content of the next parentheses.
func (c *cursor) nextGroup() cursor {
	for len(*c) > 0 && !c.at("(") {
		c.next()
	}
	content, _ := c.group()
	return content
}

// until reads up to the first of some keywords outside brackets.
func (c *cursor) until(keywords string) cursor {
	all := *c
	for len(*c) > 0 && !c.peek(0).in(keywords) {
		c.skip()
	}
	return all[:len(all)-len(*c)]
}

// items splits at the commas outside brackets.
func (c cursor) items() []cursor {
	var items []cursor
	for len(c) > 0 {
		item := c
		for len(c) > 0 && !c.at(",") {
			c.skip()
		}
		if item = item[:len(item)-len(c)]; len(item) > 0 {
			items = append(items, item)
		}
		c.next()
	}
	return items
}

// name reads a name, and returns it without its qualifiers. It returns "" if
// there is none or it is not known.
func (c *cursor) name() string { return c.qualified().name }

// qualified is like name, but keeps the database schema.
func (c *cursor) qualified() qualifiedName {
	var q qualifiedName
	for {
		t := c.peek(0)
		if !t.isName() && t.Kind != lexer.String && t.Kind != lexer.Hole {
			return qualifiedName{}
		}
		if t.Kind == lexer.Hole {
			t.Text = ""
		}
		if c.next(); !c.accept(".") {
			q.name = t.Text
			return q
		}
		if q.space = strings.ToLower(t.Text); slices.Contains(defaultSpaces, q.space) {
			q.space = ""
		}
	}
}

var defaultSpaces = []string{"public", "main", "dbo", "default"}

// skipCluster passes over ClickHouse's ON CLUSTER, or a template's variable that is named after it.
func (c *cursor) skipCluster() {
	if t := c.peek(0); c.accept("on", "cluster") || t.Kind == lexer.Hole && strings.Contains(strings.ToLower(t.Text), "cluster") {
		c.next()
	}
}

func (c cursor) hasHole() bool {
	return slices.ContainsFunc(c, func(t token) bool { return t.Kind == lexer.Hole })
}

func (c cursor) balanced() bool {
	depth := 0
	for _, t := range c {
		if depth += t.nesting(); depth < 0 {
			return false
		}
	}
	return depth == 0
}
