package lexer

import (
	"regexp"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
)

var (
	dollarTag   = regexp.MustCompile(`^\$([A-Za-z_]\w{0,62})?\$`)
	bracketName = regexp.MustCompile(`^\[[A-Za-z_][\w ]{0,127}\]`)
	// stringPrefix gives a string its escapes, its base or its character set.
	stringPrefix     = regexp.MustCompile(`^([eEnNxXbB]|_(utf8\w*|binary|latin1|ascii))'`)
	executableOpener = regexp.MustCompile(`^/\*!\d*`)
)

func (l *lexer) startsLineComment(rest string) bool {
	switch {
	case strings.HasPrefix(rest, "--"):
		return l.Dialect != dialect.MySQL || l.peek(2) <= ' ' || l.peek(-1) <= ' ' // its 1--1 is 2
	case strings.HasPrefix(rest, "//"): // ClickHouse's; within a line it may be DuckDB's division
		return strings.HasSuffix(strings.TrimRight(l.text[:l.pos], " \t"), "\n")
	case rest[0] != '#', l.Dialect == dialect.PostgreSQL:
		return false
	}
	isJSONOperator := strings.HasPrefix(rest, "#>") || strings.HasPrefix(rest, "#-") && !strings.HasPrefix(rest, "#--")
	return l.Dialect == dialect.MySQL || !isJSONOperator
}

func (l *lexer) blockComment(rest string) string {
	if l.Dialect == dialect.MySQL && strings.HasPrefix(rest, "/*!") {
		l.executable = true
		l.skip(len(executableOpener.FindString(rest)))
		return ""
	}
	nests := !l.Backslashes && l.Dialect != dialect.MySQL && l.Dialect != dialect.SQLite
	depth := 1
	for i := 2; i+1 < len(rest); i++ {
		switch pair := rest[i : i+2]; {
		case pair == "/*" && nests:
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

func (l *lexer) startsQuote(rest string) bool {
	switch rest[0] {
	case '\'', '"', '`':
		return true
	case '$':
		return dollarTag.MatchString(rest)
	case '[':
		hasArrays := l.Dialect == dialect.PostgreSQL || l.Dialect == dialect.ClickHouse
		isArray := l.touching() || l.behind("array") || l.behind("in")
		return !hasArrays && !isArray && bracketName.MatchString(rest)
	}
	return (rest[0] == '_' || l.peek(1) == '\'') && stringPrefix.MatchString(rest)
}

// quote reads the string or name for which startsQuote holds.
func (l *lexer) quote(rest string) string {
	switch rest[0] {
	case '$':
		tag := dollarTag.FindString(rest)
		body, _, closed := strings.Cut(rest[len(tag):], tag)
		if !closed {
			return "the block that starts with " + tag + " is not closed"
		}
		l.emit(String, body, len(body)+2*len(tag))
		return ""
	case '[':
		name := bracketName.FindString(rest)
		l.emit(Name, name[1:len(name)-1], len(name))
		return ""
	case '"', '`':
		return l.quoted(Name, rest, 0, l.Backslashes && rest[0] == '"')
	}
	return l.quoted(String, rest, strings.IndexByte(rest, '\''), l.Backslashes || rest[0]|0x20 == 'e')
}

// quoted reads from the quote at start to its partner.
func (l *lexer) quoted(kind Kind, rest string, start int, escapes bool) string {
	quote := rest[start]
	plain := true
	for i := start + 1; i < len(rest); i++ {
		switch c := rest[i]; {
		case c == '\\' && escapes, c == quote && l.peek(i+1) == quote:
			i, plain = i+1, false
		case c != quote:
		case !escapes && rest[i-1] == '\\' && IsWordByte(l.peek(i+1)):
			return "a quote is escaped with a backslash"
		default:
			content := rest[start+1 : i]
			if !plain {
				content = unescape(content, quote, escapes)
			}
			l.emit(kind, content, i+1)
			return ""
		}
	}
	return "the quote " + string(quote) + " is not closed"
}

func unescape(content string, quote byte, escapes bool) string {
	text := make([]byte, 0, len(content))
	for i := 0; i < len(content); i++ {
		c := content[i]
		if c == quote || c == '\\' && escapes {
			i++
			if c = content[i]; c == 'n' || c == 't' {
				c = ' ' // which keeps the lines of a body within a string as they are in the file
			}
		}
		text = append(text, c)
	}
	return string(text)
}
