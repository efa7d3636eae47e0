// Package ddl reads the statements that declare tables, in PostgreSQL, MySQL,
// SQLite and ClickHouse spelling. It reads names and keys and passes over the
// rest, because real migrations mix dialects, extensions, client commands and
// templates that no single parser accepts.
package ddl

import (
	"fmt"
	"regexp"
	"strings"
)

// Hole stands in SQL text for a part that is not known.
const Hole = "{{}}"

// An Error is SQL text that cannot be read.
type Error struct {
	Line   int
	Reason string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

type kind uint8

const (
	word      kind = iota + 1 // a keyword or a bare name
	quoted                    // a name in quotes
	literal                   // a string
	number                    // a number or a placeholder
	mark                      // punctuation
	hole                      // a template variable, or a name that contains one
	separator                 // the end of a statement
)

type token struct {
	kind       kind
	text       string // without quotes
	start, end int
	line       int
}

type lexer struct {
	text      string
	pos, line int
	// mysql makes backslashes escape and block comments flat.
	mysql     bool
	delimiter string
	tokens    []token
	first     int // the first token of the current statement
}

// lex returns the tokens before the first error. The dialect is not known, so
// it takes the way of quoting under which the text makes sense.
func lex(text string, line int) ([]token, *Error) {
	const bytesPerToken, mostReserved = 4, 1 << 12
	standard := lexer{text: text, line: line, delimiter: ";", tokens: make([]token, 0, min(len(text)/bytesPerToken+1, mostReserved))}
	err := standard.run()
	if err == nil {
		return standard.tokens, nil
	}
	mysql := lexer{text: text, line: line, delimiter: ";", mysql: true}
	if mysql.run() == nil {
		return mysql.tokens, nil
	}
	return standard.tokens[:standard.first], err
}

var (
	dollarTag    = regexp.MustCompile(`^\$([A-Za-z_]\w{0,62})?\$`)
	bracketName  = regexp.MustCompile(`^\[[A-Za-z_][\w ]{0,127}\]`)
	psqlVariable = regexp.MustCompile(`^:("\w{1,64}"|[A-Za-z_]\w{0,63})`)
	template     = regexp.MustCompile(`^(\{\{[^\n]{0,200}?\}\}|\$\{[^}\n]{0,200}\}|\{\w{1,64}\}|%(\[\d\]|\d\$)?[sdvqIL])`)
)

func (l *lexer) run() *Error {
	for l.pos < len(l.text) {
		if reason := l.step(l.text[l.pos:]); reason != "" {
			return &Error{l.line, reason}
		}
	}
	return nil
}

// step reads one token or gap, and returns what is wrong if it cannot.
func (l *lexer) step(rest string) string {
	switch c := rest[0]; {
	case c == '\n':
		l.pos++
		l.line++
	case c <= ' ':
		l.pos++
	case strings.HasPrefix(rest, l.delimiter):
		l.endStatement()
	case strings.HasPrefix(rest, "--"), c == '#' && !l.inOperator(rest):
		l.skip(lineLength(rest))
	case strings.HasPrefix(rest, "/*"):
		return l.blockComment(rest)
	case strings.HasPrefix(rest, `\'`):
		return "a quote is escaped outside a string"
	case c == '\\': // a psql command
		l.skip(lineLength(rest))
	case c == '\'':
		return l.quote(literal, rest)
	case c == '"' || c == '`':
		return l.quote(quoted, rest)
	case c == '$' && dollarTag.MatchString(rest):
		tag := dollarTag.FindString(rest)
		body, _, closed := strings.Cut(rest[len(tag):], tag)
		if !closed {
			return "the block that starts with " + tag + " is not closed"
		}
		l.emit(literal, body, len(body)+2*len(tag))
	case c == '[' && !l.touching() && bracketName.MatchString(rest):
		name := bracketName.FindString(rest)
		l.emit(quoted, name[1:len(name)-1], len(name))
	case c == ':' && !l.touching() && psqlVariable.MatchString(rest):
		l.emit(hole, "", len(psqlVariable.FindString(rest)))
	case strings.HasPrefix(rest, "::"):
		l.emit(mark, "::", 2)
	case isWordByte(c) || holeLength(rest) > 0:
		l.word(rest)
	default:
		l.emit(mark, rest[:1], 1)
	}
	return ""
}

func isWordByte(c byte) bool {
	return c == '_' || c == '$' || c >= 0x80 || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

func holeLength(rest string) int {
	if c := rest[0]; c != '{' && c != '$' && c != '%' {
		return 0
	}
	return len(template.FindString(rest))
}

func lineLength(rest string) int {
	if n := strings.IndexByte(rest, '\n'); n >= 0 {
		return n
	}
	return len(rest)
}

func (l *lexer) skip(n int) {
	l.line += strings.Count(l.text[l.pos:l.pos+n], "\n")
	l.pos += n
}

func (l *lexer) emit(k kind, text string, n int) {
	l.tokens = append(l.tokens, token{k, text, l.pos, l.pos + n, l.line})
	l.skip(n)
}

// touching reports whether a name or a value ends right here.
func (l *lexer) touching() bool {
	return l.pos > 0 && (isWordByte(l.text[l.pos-1]) || strings.IndexByte(`])"`, l.text[l.pos-1]) >= 0)
}

// inOperator tells PostgreSQL's #>, #- and <#> from a MySQL comment.
func (l *lexer) inOperator(rest string) bool {
	return strings.HasPrefix(rest, "#>") || strings.HasPrefix(rest, "#-") && !strings.HasPrefix(rest, "#--")
}

func (l *lexer) endStatement() {
	statement := cursor(l.tokens[l.first:])
	l.emit(separator, ";", len(l.delimiter))
	l.first = len(l.tokens)
	if statement.at("copy") && statement.seek("from", "stdin") {
		rows, _, _ := strings.Cut(l.text[l.pos:], "\n\\.")
		l.skip(len(rows))
	}
}

func (l *lexer) blockComment(rest string) string {
	depth := 1
	for i := 2; i+1 < len(rest); i++ {
		switch pair := rest[i : i+2]; {
		case pair == "/*" && !l.mysql:
			depth++
			i++
		case pair == "*/":
			i++
			if depth--; depth == 0 {
				l.skip(i + 1)
				return ""
			}
		}
	}
	return "a comment is not closed"
}

func (l *lexer) quote(k kind, rest string) string {
	q := rest[:1]
	escapes := q != "`" && l.mysql
	if n := len(l.tokens); k == literal && n > 0 && l.touching() && strings.EqualFold(l.tokens[n-1].text, "e") {
		escapes = true
	}
	for i := 1; i < len(rest); i++ {
		switch next := rest[i+1:]; {
		case rest[i] == '\\' && escapes, rest[i] == q[0] && strings.HasPrefix(next, q):
			i++
		case rest[i] != q[0]:
		case !escapes && rest[i-1] == '\\' && next != "" && isWordByte(next[0]):
			return "a quote is escaped with a backslash"
		default:
			text := strings.ReplaceAll(rest[1:i], q+q, q)
			if k == quoted && (strings.ContainsAny(text, "{%") || text == "") {
				k = hole
			}
			l.emit(k, text, i+1)
			return ""
		}
	}
	return "the quote " + q + " is not closed"
}

func (l *lexer) word(rest string) {
	k, n := word, 0
	for n < len(rest) && (rest[n] != l.delimiter[0] || !strings.HasPrefix(rest[n:], l.delimiter)) {
		if length := holeLength(rest[n:]); length > 0 {
			k, n = hole, n+length
		} else if isWordByte(rest[n]) && (rest[n] != '$' || n == 0 || !strings.HasPrefix(rest[n:], "$$")) {
			n++
		} else {
			break
		}
	}
	if k == word && (rest[0] == '$' || '0' <= rest[0] && rest[0] <= '9') {
		k = number
	}
	if l.first == len(l.tokens) && strings.EqualFold(rest[:n], "delimiter") {
		length := lineLength(rest)
		if fields := strings.Fields(rest[n:length]); len(fields) > 0 && len(fields[0]) <= 8 {
			l.delimiter = fields[0]
			l.skip(length)
			return
		}
	}
	l.emit(k, rest[:n], n)
}
