package sqlparse

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

type token struct {
	kind kind
	text string // lower case for words and names
	slot int    // for a param or a hole
}

type kind uint8

const (
	none   kind = iota // before the first token or after the last
	word               // a keyword, a bare identifier, or the * of a select list
	name               // an identifier that must be quoted
	text               // a string
	number             // a numeric literal
	symbol             // an operator or punctuation
	param              // a value that a slot gives
	hole               // a hole whose role depends on its place
)

// is reports whether the token is one of the keywords or symbols.
func (t token) is(texts ...string) bool {
	return (t.kind == word || t.kind == symbol) && slices.Contains(texts, t.text)
}

// nesting returns 1 for an opening bracket, -1 for a closing one, else 0.
func (t token) nesting() int {
	switch {
	case t.is("(", "["):
		return 1
	case t.is(")", "]"):
		return -1
	}
	return 0
}

func (t token) write(b *strings.Builder) {
	switch t.kind {
	case name:
		b.WriteString(`"` + strings.ReplaceAll(t.text, `"`, `""`) + `"`)
	case text:
		b.WriteString(`'` + strings.ReplaceAll(t.text, `'`, `''`) + `'`)
	case param:
		b.WriteString("$" + strconv.Itoa(t.slot+1))
	default:
		b.WriteString(t.text)
	}
}

// prefixes are the keywords that an operand or a name must follow.
var prefixes = strings.Fields(`all and any as between by case distinct else escape except exists from having ilike in
	intersect interval into is join lateral like limit not offset on only or returning select set table then truncate
	union update using values when where with zone`)

// suffixes are the keywords that can follow a complete operand.
var suffixes = strings.Fields(`and as asc between collate cross desc do else end except fetch for from full group having
	ilike in inner intersect is join left like limit natural not nulls offset on or order returning right set then
	union using when where window`)

// endsOperand reports whether an operand or a name can end with the token.
func (t token) endsOperand() bool {
	if t.kind == symbol {
		return t.is(")", "]")
	}
	return t.kind != none && !t.is(prefixes...)
}

// startsOperand reports whether an operand can start with the token.
func (t token) startsOperand() bool {
	if t.kind == symbol {
		return t.is("(")
	}
	return t.kind != none && !t.is(suffixes...)
}

// sql returns the words and symbols of a fragment, which has spaces between them.
func sql(fragment string) []token {
	var tokens []token
	for field := range strings.FieldsSeq(fragment) {
		t := token{kind: symbol, text: field}
		if lexer.IsWordByte(field[0]) || field == "*" {
			t.kind = word
		}
		tokens = append(tokens, t)
	}
	return tokens
}

func at(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{}
	}
	return tokens[i]
}

// find returns the index of the first of the keywords or symbols at the depth
// of tokens[from], or else the index at which that depth ends.
func find(tokens []token, from int, texts ...string) int {
	depth := 0
	for i := from; i < len(tokens); i++ {
		t := tokens[i]
		if depth == 0 && (t.is(texts...) || t.nesting() < 0) {
			return i
		}
		depth += t.nesting()
	}
	return len(tokens)
}

// after returns the index that follows the token or bracketed group at i.
func after(tokens []token, i int) int {
	if at(tokens, i).is("(") {
		i = find(tokens, i+1)
	}
	return min(i+1, len(tokens))
}
