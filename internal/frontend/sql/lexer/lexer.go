// Package lexer cuts SQL into tokens, for statements and for migrations, in
// every dialect. It alone decides where a comment, a string or a name ends.
package lexer

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
)

// The marks that stand in a statement for what is not text.
const (
	HoleMark  = '\x00' // text that is not known
	BoundMark = '\x01' // a placeholder that already has its value
)

// A Token is the part of a text from Start to End.
type Token struct {
	Kind Kind
	// Text is without quotes and escapes.
	Text       string
	Start, End int
	Line       int
}

// Kind is the kind of a token. The zero Kind is no token.
type Kind uint8

// The kinds of token.
const (
	Word        Kind = iota + 1 // a keyword or a bare name
	Name                        // a name in quotes
	String                      // a string
	Number                      // a numeric literal
	Symbol                      // an operator or punctuation
	Placeholder                 // $1, ?, ?1, :name, @name, $name, {name:Type}, or a BoundMark
	Hole                        // a HoleMark or a template's variable, or a name with one in it
	Separator                   // the end of a statement
)

// Options say how to read a text.
type Options struct {
	Dialect dialect.Dialect
	// Backslashes makes a backslash escape a quote in every string.
	Backslashes bool
	// Script is for migrations, which have templates and the commands of
	// clients where a statement has marks and placeholders.
	Script bool
	// Line is the line on which the text starts.
	Line int
}

// An Error is text that cannot be read.
type Error struct {
	Line   int
	Reason string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

type lexer struct {
	Options
	text      string
	pos       int
	delimiter string
	tokens    []Token
	first     int // the first token of the current statement
	// executable is set within MySQL's /*! ... */, whose content is run.
	executable bool
}

// Lex returns the tokens of a text. With an error, it returns those of the statements before it.
func Lex(text string, options Options) ([]Token, *Error) {
	const bytesPerToken, mostReserved = 4, 1 << 12
	l := lexer{Options: options, text: text, delimiter: ";", tokens: make([]Token, 0, min(len(text)/bytesPerToken+1, mostReserved))}
	for l.pos < len(text) {
		if reason := l.step(text[l.pos:]); reason != "" {
			return l.tokens[:l.first], &Error{l.Line, reason}
		}
	}
	return l.tokens, nil
}

var numeral = regexp.MustCompile(`^(0[xX][0-9a-fA-F]+|0[bB][01]+|(\d+(_\d+)*)?\.?\d*([eE][-+]?\d+)?)`)

// step reads one token or gap, and returns what is wrong if it cannot.
func (l *lexer) step(rest string) string {
	switch c := rest[0]; {
	case l.holeLength(rest) > 0:
		l.word(rest)
	case c == BoundMark && !l.Script:
		l.emit(Placeholder, rest[:1], 1)
	case c <= ' ':
		l.skip(1)
	case strings.HasPrefix(rest, l.delimiter):
		l.endStatement(len(l.delimiter))
	case l.endsBatch(rest):
		l.endStatement(lineLength(rest))
	case l.startsLineComment(rest):
		l.skip(lineLength(rest))
	case strings.HasPrefix(rest, "/*"):
		return l.blockComment(rest)
	case l.executable && strings.HasPrefix(rest, "*/"):
		l.executable = false
		l.skip(2)
	case c == '\\' && l.Script:
		return l.clientCommand(rest)
	case l.startsQuote(rest):
		return l.quote(rest)
	case isDigit(c), c == '.' && isDigit(l.peek(1)) && !l.touching():
		l.number(rest)
	case IsWordByte(c):
		l.word(rest)
	case l.placeholderLength(rest) > 0:
		n := l.placeholderLength(rest)
		l.emit(Placeholder, rest[:n], n)
	default:
		l.symbol(rest)
	}
	return ""
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c >= 0x80 }

// IsWordByte reports whether a byte can be part of a bare name.
func IsWordByte(c byte) bool { return c == '_' || isDigit(c) || isLetter(c) }

func lineLength(rest string) int {
	line, _, _ := strings.Cut(rest, "\n")
	return len(line)
}

// peek returns the byte at a distance from pos, or a space outside the text.
func (l *lexer) peek(distance int) byte {
	if i := l.pos + distance; i >= 0 && i < len(l.text) {
		return l.text[i]
	}
	return ' '
}

// span returns the distance from pos at which a run that starts at from ends.
func (l *lexer) span(from int, in func(byte) bool) int {
	for in(l.peek(from)) {
		from++
	}
	return from
}

// touching reports whether a name or a value ends right here.
func (l *lexer) touching() bool {
	return IsWordByte(l.peek(-1)) || strings.IndexByte("])\"`", l.peek(-1)) >= 0
}

// behind reports whether the last token is a keyword.
func (l *lexer) behind(keyword string) bool {
	return len(l.tokens) > 0 && l.tokens[len(l.tokens)-1].is(keyword)
}

func (t Token) is(keyword string) bool { return t.Kind == Word && strings.EqualFold(t.Text, keyword) }

func (l *lexer) skip(n int) {
	l.Line += strings.Count(l.text[l.pos:l.pos+n], "\n")
	l.pos += n
}

func (l *lexer) emit(kind Kind, text string, n int) {
	l.tokens = append(l.tokens, Token{kind, text, l.pos, l.pos + n, l.Line})
	l.skip(n)
}

func (l *lexer) endStatement(n int) {
	statement := l.tokens[l.first:]
	l.emit(Separator, ";", n)
	l.first = len(l.tokens)
	if l.Script {
		l.skipCopiedRows(statement)
	}
}

func (l *lexer) number(rest string) {
	n := len(numeral.FindString(rest))
	if isName := IsWordByte(l.peek(n)) && !strings.Contains(rest[:n], "."); isName { // MySQL's 2fa_codes
		n = l.span(n, IsWordByte)
		l.emit(Name, rest[:n], n)
		return
	}
	l.emit(Number, rest[:n], n)
}

// word reads a word, a hole, or a name that is made of both.
func (l *lexer) word(rest string) {
	kind, n := Word, 0
	for n < len(rest) && (n == 0 || !strings.HasPrefix(rest[n:], l.delimiter) && l.joins(n)) {
		if length := l.holeLength(rest[n:]); length > 0 {
			kind, n = Hole, n+length
		} else if IsWordByte(rest[n]) || l.isDollarInName(n) {
			n++
		} else {
			break
		}
	}
	if !l.setsDelimiter(rest, n) {
		l.emit(kind, rest[:n], n)
	}
}

// joins reports whether the bytes around a position can be of one name. A mark
// is only across an underscore, since its text may as well begin or end with a space.
func (l *lexer) joins(n int) bool {
	last, c := l.peek(n-1), l.peek(n)
	touchesMark := last == HoleMark || c == HoleMark
	return !touchesMark || last == '_' || c == '_'
}

// isDollarInName tells the $ in a name from that of a placeholder, as in LIMIT$1.
func (l *lexer) isDollarInName(n int) bool {
	next := l.peek(n + 1)
	if next == '$' {
		return l.peek(n) == '$' && !l.Script // AS$$ starts a body
	}
	return l.peek(n) == '$' && IsWordByte(next) && !isDigit(next)
}

var typedName = regexp.MustCompile(`^\{\s*\w+\s*:[^{}\x00\x01]+\}`)

// placeholderLength returns the length of the placeholder at pos, or 0. A lone
// ? counts, though it may be PostgreSQL's operator.
func (l *lexer) placeholderLength(rest string) int {
	switch c, second := rest[0], l.peek(1); {
	case (c == '$' || c == '?') && isDigit(second):
		return l.span(1, isDigit)
	case l.Script:
	case c == '?':
		testsKeys := (second == '|' || second == '&') && l.peek(2) != second
		if second != '?' && !testsKeys {
			return 1
		}
	case c == '{':
		return len(typedName.FindString(rest))
	case c != '$' && c != '@' && c != ':':
	case second == HoleMark:
		return 2
	case c == ':' && (IsWordByte(l.peek(-1)) || isDigit(second)): // the bounds of a slice
	case IsWordByte(second):
		return l.span(1, func(b byte) bool { return IsWordByte(b) || b == '.' && c == ':' })
	}
	return 0
}

const operatorBytes = "+-*/<>=~!@#%^&|"

func (l *lexer) symbol(rest string) {
	n := 1
	switch c := rest[0]; {
	case strings.HasPrefix(rest, "::"), strings.HasPrefix(rest, ":="), strings.HasPrefix(rest, "??"):
		n = 2
	case strings.HasPrefix(rest, "--"): // two signs, where that starts no comment
	case c == '?' || strings.IndexByte(operatorBytes, c) >= 0:
		for strings.IndexByte(operatorBytes, l.peek(n)) >= 0 && !l.endsOperator(rest, n) {
			n++
		}
	}
	if rest[:n] == "==" {
		l.emit(Symbol, "=", n)
	} else {
		l.emit(Symbol, rest[:n], n)
	}
}

// endsOperator reports whether something else starts within a run of operator bytes.
func (l *lexer) endsOperator(rest string, n int) bool {
	startsName := rest[n] == '@' && rest[n-1] != '@' && IsWordByte(l.peek(n+1))
	startsComment := strings.HasPrefix(rest[n:], "--") || strings.HasPrefix(rest[n:], "/*")
	return startsName || startsComment || l.holeLength(rest[n:]) > 0
}
