// Package ddl reads the statements that declare tables, in PostgreSQL, MySQL,
// SQLite and ClickHouse spelling. It reads names and keys and passes over the
// rest, because real migrations mix dialects, extensions, client commands and
// templates that no single parser accepts.
package ddl

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

// Hole stands in SQL text for a part that is not known.
const Hole = "{{}}"

// An Error is SQL text that cannot be read.
type Error = lexer.Error

type token lexer.Token

// lex returns the tokens before the first error. The dialect is not known, so
// it takes the way of quoting under which the text makes sense.
func lex(text string, line int) (cursor, *Error) {
	lexed, err := lexer.Lex(text, lexer.Options{Script: true, Line: line})
	if err != nil {
		if escaped, err := lexer.Lex(text, lexer.Options{Script: true, Line: line, Backslashes: true}); err == nil {
			return tokensOf(escaped), nil
		}
	}
	return tokensOf(lexed), err
}

func tokensOf(lexed []lexer.Token) cursor {
	tokens := make(cursor, len(lexed))
	for i, t := range lexed {
		if t.Kind == lexer.Name && (t.Text == "" || strings.ContainsAny(t.Text, "{%")) {
			t.Kind = lexer.Hole
		}
		tokens[i] = token(t)
	}
	return tokens
}
