package sqlparse

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

type lexer struct {
	src              string
	pos              int
	marks            int // how many lie before pos
	depth            int
	backslashEscapes bool
	dollars          bool // the text has $1, so ? is an operator
	tokens           []token
	slots            []Slot
	spellings        map[string]string
}

var (
	dollarNumber = regexp.MustCompile(`(^|[\s=(,<>])\$\d`)
	dollarQuote  = regexp.MustCompile(`^\$([A-Za-z_]\w*)?\$`)
	typedName    = regexp.MustCompile(`^\{\s*(\w+)\s*:[^{}\x00\x01]+\}`)
	numeral      = regexp.MustCompile(`^(0[xX][0-9a-fA-F]+|\d*\.?\d*([eE][-+]?\d+)?)`)
)

// unreserved holds the words that only PostgreSQL reserves, and that its
// statements on rows do not need.
var unreserved = strings.Fields("user authorization collation freeze verbose analyse")

func lex(src string, backslashEscapes bool) ([]token, *Script, error) {
	src = strings.ToValidUTF8(strings.TrimPrefix(src, "\ufeff"), "_")
	l := &lexer{src: src, backslashEscapes: backslashEscapes, spellings: map[string]string{}}
	l.dollars = strings.Contains(src, "?") && dollarNumber.MatchString(src)
	for l.pos < len(src) {
		if err := l.next(); err != nil {
			return nil, nil, err
		}
	}
	return l.tokens, &Script{Slots: l.slots, spellings: l.spellings}, nil
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool {
	return c == '_' || c >= 0x80 || isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z'
}

func countMarks(s string) int {
	return strings.Count(s, string(HoleMark)) + strings.Count(s, string(BoundMark))
}

// peek returns the byte at a distance from pos, or a space outside the text.
func (l *lexer) peek(distance int) byte {
	if i := l.pos + distance; i >= 0 && i < len(l.src) {
		return l.src[i]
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

func (l *lexer) skip(n int) {
	l.marks += countMarks(l.src[l.pos : l.pos+n])
	l.pos += n
}

func (l *lexer) emit(n int, k kind, text string) {
	l.tokens = append(l.tokens, token{kind: k, text: text})
	l.skip(n)
}

func (l *lexer) emitSlot(n int, k kind, slot Slot) {
	t := token{kind: k, slot: len(l.slots)}
	switch {
	case k == name:
		t.text = slotPrefix + strconv.Itoa(t.slot)
	case slot.Role == Named:
		t.text = slot.Text
	}
	l.tokens, l.slots = append(l.tokens, t), append(l.slots, slot)
	l.skip(n)
}

func (l *lexer) next() error {
	rest := l.src[l.pos:]
	switch c := rest[0]; {
	case c == BoundMark:
		l.emitSlot(1, param, Slot{Bound, l.marks, rest[:1]})
	case c != HoleMark && c <= ' ':
		l.pos++
	case strings.HasPrefix(rest, "--"), c == '#' && l.peek(1) == ' ' && l.startsLine():
		line, _, _ := strings.Cut(rest, "\n")
		l.skip(len(line))
	case strings.HasPrefix(rest, "/*"):
		return l.comment()
	case c == '\'', c == '"', c == '`':
		return l.quoted(0, l.backslashEscapes && c != '`')
	case l.peek(1) == '\'' && strings.IndexByte("eEnNxXbB", c) >= 0:
		return l.quoted(1, l.backslashEscapes || c|0x20 == 'e')
	case isDigit(c), c == '.' && isDigit(l.peek(1)) && !isWordByte(l.peek(-1)):
		literal := numeral.FindString(rest)
		l.emit(len(literal), number, literal)
	case c == HoleMark, isWordByte(c):
		l.word()
	case c == '$' && dollarQuote.MatchString(rest):
		return l.dollarQuoted(dollarQuote.FindString(rest))
	case l.placeholder():
	default:
		return l.symbol()
	}
	return nil
}

// startsLine reports whether only blanks precede pos on its line.
func (l *lexer) startsLine() bool {
	before := strings.TrimRight(l.src[:l.pos], " \t")
	return before == "" || strings.HasSuffix(before, "\n")
}

func (l *lexer) comment() error {
	for n, depth := 2, 1; l.pos+n < len(l.src); n++ {
		switch l.src[l.pos+n : min(l.pos+n+2, len(l.src))] {
		case "/*":
			depth, n = depth+1, n+1
		case "*/":
			if depth, n = depth-1, n+1; depth == 0 {
				l.skip(n + 1)
				return nil
			}
		}
	}
	return errors.New("unterminated comment")
}

// quoted reads a string or a name whose quote lies at a distance from pos.
func (l *lexer) quoted(start int, backslashEscapes bool) error {
	quote := l.peek(start)
	var content []byte
	for n := start + 1; l.pos+n < len(l.src); n++ {
		switch c := l.peek(n); {
		case c == '\\' && backslashEscapes, c == quote && l.peek(n+1) == quote:
			n++
		case c == quote:
			l.emitQuoted(n+1, quote == '\'' || len(content) == 0, string(content))
			return nil
		}
		content = append(content, l.peek(n))
	}
	return errors.New("unterminated quoted string")
}

func (l *lexer) dollarQuoted(tag string) error {
	content, _, ok := strings.Cut(l.src[l.pos+len(tag):], tag)
	if !ok {
		return errors.New("unterminated dollar-quoted string")
	}
	l.emitQuoted(len(content)+2*len(tag), true, content)
	return nil
}

func (l *lexer) emitQuoted(n int, isString bool, content string) {
	switch holed := countMarks(content) > 0; {
	case holed && isString:
		l.emitSlot(n, param, Slot{Value, l.marks, content})
	case holed:
		l.emitSlot(n, name, Slot{Name, l.marks, content})
	case isString:
		l.emit(n, text, content)
	default:
		l.emit(n, name, l.spell(content))
	}
}

// word reads a word or a hole. The two make one name only across an
// underscore, since a hole may as well begin or end with a space.
func (l *lexer) word() {
	n := 1
	for ; ; n++ {
		last, c := l.peek(n-1), l.peek(n)
		if c == HoleMark && last != '_' || c != HoleMark && (!isWordByte(c) && !l.continuesWord(n) || last == HoleMark && c != '_') {
			break
		}
	}
	raw := l.src[l.pos : l.pos+n]
	qualifies := l.peek(n) == '.' || at(l.tokens, len(l.tokens)-1).is(".")
	switch lower := l.spell(raw); {
	case raw == string(HoleMark) && !qualifies:
		l.emitSlot(n, hole, Slot{Ignored, l.marks, raw})
	case countMarks(raw) > 0:
		l.emitSlot(n, name, Slot{Name, l.marks, raw})
	case qualifies, slices.Contains(unreserved, lower):
		l.emit(n, name, lower)
	default:
		l.emit(n, word, lower)
	}
}

// continuesWord tells the $ in a name from that of a placeholder, as in LIMIT$1.
func (l *lexer) continuesWord(n int) bool {
	return l.peek(n) == '$' && (l.peek(n+1) == '$' || isWordByte(l.peek(n+1)) && !isDigit(l.peek(n+1)))
}

// spell remembers a name whose capitals part its words.
func (l *lexer) spell(name string) string {
	lower := strings.ToLower(name)
	if lower != name && strings.ToUpper(name) != name {
		l.spellings[lower] = name
	}
	return lower
}

// placeholder reads a placeholder if there is one at pos.
func (l *lexer) placeholder() bool {
	rest := l.src[l.pos:]
	switch c, second := rest[0], l.peek(1); {
	case (c == '$' || c == '?') && isDigit(second):
		n := l.span(1, isDigit)
		position, _ := strconv.Atoi(rest[1:n]) // out of range, it names no argument either way
		l.emitSlot(n, param, Slot{Role: Numbered, Index: position - 1})
	case c == '$' && second == HoleMark:
		l.emitSlot(2, param, Slot{Uncounted, l.marks, rest[1:2]})
	case c == '?' && !l.isQuestionOperator():
		l.emitSlot(1, param, Slot{Role: Positional})
	case isWordByte(second) && (c == '$' || c == '@' || c == ':' && !isWordByte(l.peek(-1)) && !isDigit(second)):
		n := l.span(1, func(b byte) bool { return isWordByte(b) || b == '.' && c == ':' })
		l.emitSlot(n, param, Slot{Role: Named, Text: rest[1:n]})
	case (c == '@' || c == ':') && second == HoleMark:
		l.emitSlot(2, param, Slot{Uncounted, l.marks, rest[1:2]})
	case c == '{' && typedName.MatchString(rest):
		match := typedName.FindStringSubmatch(rest)
		l.emitSlot(len(match[0]), param, Slot{Role: Named, Text: match[1]})
	default:
		return false
	}
	return true
}

// isQuestionOperator tells PostgreSQL's ?, ?| and ?& from a placeholder.
func (l *lexer) isQuestionOperator() bool {
	second := l.peek(1)
	following := strings.TrimLeft(l.src[l.pos+1:], " ")
	operandFollows := following != "" && (following[0] == '\'' || following[0] == '?' || following[0] == BoundMark)
	return second == '?' || (second == '|' || second == '&') && l.peek(2) != second ||
		at(l.tokens, len(l.tokens)-1).endsOperand() && (l.dollars || operandFollows)
}

func (l *lexer) symbol() error {
	const operators = "+-*/<>=~!@#%^&|"
	rest := l.src[l.pos:]
	n := 1
	switch c := rest[0]; {
	case strings.HasPrefix(rest, "::"), strings.HasPrefix(rest, ":="), strings.HasPrefix(rest, "??"):
		n = 2
	case c == '(' || c == '[':
		if l.depth++; l.depth > MaxDepth {
			return fmt.Errorf("brackets are nested more than %d deep", MaxDepth)
		}
	case c == ')' || c == ']':
		l.depth--
	case c == '?' || strings.IndexByte(operators, c) >= 0:
		for ; strings.IndexByte(operators, l.peek(n)) >= 0; n++ {
			startsName := l.peek(n) == '@' && l.peek(n-1) != '@' && isWordByte(l.peek(n+1))
			if startsName || strings.HasPrefix(rest[n:], "--") || strings.HasPrefix(rest[n:], "/*") {
				break
			}
		}
	}
	switch operator := rest[:n]; {
	case operator == "==":
		l.emit(n, symbol, "=")
	case operator == "*" && !at(l.tokens, len(l.tokens)-1).endsOperand():
		l.emit(n, word, operator)
	default:
		l.emit(n, symbol, operator)
	}
	return nil
}
