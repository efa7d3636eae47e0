package propose

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

// A statement is a text cut into the tokens of SQL.
type statement struct {
	*text
	tokens []lexer.Token
}

// is reports whether a token is one of some keywords or symbols.
func (s statement) is(i int, keywords string) bool {
	if i < 0 || i >= len(s.tokens) || s.tokens[i].Kind != lexer.Word && s.tokens[i].Kind != lexer.Symbol {
		return false
	}
	return slices.Contains(strings.Fields(keywords), strings.ToLower(s.tokens[i].Text))
}

func (s statement) isName(i int, name string) bool {
	isName := i < len(s.tokens) && (s.tokens[i].Kind == lexer.Word || s.tokens[i].Kind == lexer.Name)
	return isName && (name == "" || strings.EqualFold(s.tokens[i].Text, name))
}

func (s statement) spelling(i int) string { return string(s.bytes[s.tokens[i].Start:s.tokens[i].End]) }

// The keywords that follow a table, its conditions, or both.
const (
	afterConditions = "group order limit offset having returning union intersect except for window fetch settings"
	startsJoin      = "join left right inner full cross natural"
	afterTable      = afterConditions + " " + startsJoin + " where on using set final"
)

// next returns the first token from an index on, outside parentheses, that is one of some keywords or ends the query.
func (s statement) next(i int, keywords string) int {
	for depth := 0; i < len(s.tokens) && s.tokens[i].Kind != lexer.Separator; i++ {
		isFunction := s.is(i, "left right") && s.is(i+1, "(")
		switch {
		case s.is(i, "("):
			depth++
		case s.is(i, ")") && depth > 0:
			depth--
		case s.is(i, ")"), depth == 0 && !s.is(i-1, ".") && !isFunction && (s.is(i, keywords) || s.is(i, "on") && s.is(i+1, "conflict duplicate")):
			return i
		}
	}
	return i
}

// A clause is where a condition on one use of a table belongs.
type clause struct {
	// column is the table's tenant column, as it is written there.
	column string
	// keyword is the index of its WHERE or ON, or -1 if it has none yet. end is that of the token after it.
	keyword, end int
}

// clausesOf returns those of the uses of a table that do not compare its tenant column with a placeholder.
func (s statement) clausesOf(table, column string) (clauses []clause) {
	for i := range s.tokens {
		before := i - 1
		if s.is(before, ".") {
			before -= 2 // a schema
		}
		isListed := s.is(before, ",") && s.isInFrom(before)
		if !s.isName(i, table[strings.LastIndexByte(table, '.')+1:]) || s.is(i+1, ". (") || !s.is(before, "from join update using only") && !isListed {
			continue
		}
		name := i
		if s.is(i+1, "as") && s.isName(i+2, "") {
			name = i + 2
		} else if s.isName(i+1, "") && !s.is(i+1, afterTable) {
			name = i + 1
		}
		c := s.clauseAfter(name, s.is(before, "join") && s.is(before-1, "left outer"))
		if c.column = column; name != i || s.hasOtherTables() {
			c.column = s.spelling(name) + "." + c.column
		}
		if s.excludes(c, strings.Trim(column, `"`)) {
			return nil
		}
		if !s.compares(c, s.tokens[name].Text, strings.Trim(column, `"`)) {
			clauses = append(clauses, c)
		}
	}
	return clauses
}

// isInFrom reports whether a token is in a list of tables.
func (s statement) isInFrom(at int) bool {
	for i := range at {
		if s.is(i, "from using") && s.next(i+1, "where set "+afterConditions) > at {
			return true
		}
	}
	return false
}

// clauseAfter returns the clause for a table. That of an outer join is its ON, so that it keeps its unmatched rows.
func (s statement) clauseAfter(table int, isOuter bool) clause {
	keyword, after := "where", afterConditions
	if isOuter {
		keyword, after = "on", "where "+afterConditions+" "+startsJoin
	}
	at := s.next(table+1, keyword+" "+after)
	if !s.is(at, keyword) || s.is(at+1, "conflict duplicate") {
		return clause{keyword: -1, end: at}
	}
	return clause{keyword: at, end: s.next(at+1, after)}
}

func (s statement) hasOtherTables() bool {
	tables := 0
	for i, token := range s.tokens {
		if s.is(i, "from join update using") || token.Kind == lexer.Hole && s.isInFrom(i) || s.is(i, ",") && s.isInFrom(i) {
			tables++
		}
	}
	return tables > 1
}

// compares reports whether a clause has "column = placeholder" outside any parentheses and alternatives.
func (s statement) compares(c clause, table, column string) bool {
	if c.keyword < 0 || s.hasAlternatives(c) {
		return false
	}
	for i := s.next(c.keyword, "="); i < c.end-1; i = s.next(i+1, "=") {
		if s.isName(i-1, column) && s.tokens[i+1].Kind == lexer.Placeholder && (!s.is(i-2, ".") || s.isName(i-3, table)) {
			return true
		}
	}
	return false
}

// excludes reports whether a clause asks for the rows of other tenants, which it then does on purpose.
func (s statement) excludes(c clause, column string) bool {
	for i := c.start(); i < c.end; i++ {
		if s.isName(i, column) && (s.is(i+1, "!= <> not") || s.is(i+1, "is") && s.is(i+2, "distinct")) {
			return true
		}
	}
	return false
}

func (s statement) hasAlternatives(c clause) bool { return s.next(c.keyword, "or xor") < c.end }

// restrict writes conditions into a clause.
func (c *change) restrict(s statement, at clause, conditions string) {
	switch {
	case at.keyword < 0:
		c.insertAfter(s.text, s.tokens[at.end-1].End-1, " WHERE "+conditions)
	case at.keyword+1 == at.end:
		c.failed = true
	case s.hasAlternatives(at):
		c.insertBefore(s.text, s.tokens[at.keyword+1].Start, conditions+" AND (")
		c.insertAfter(s.text, s.tokens[at.end-1].End-1, ")")
	case s.spots[s.tokens[at.keyword+1].Start].file != nil:
		c.insertBefore(s.text, s.tokens[at.keyword+1].Start, conditions+" AND ")
	default:
		c.insertAfter(s.text, s.tokens[at.keyword].End-1, " "+conditions+" AND")
	}
}
