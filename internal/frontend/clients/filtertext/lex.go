// Package filtertext reads filters that are written as text: boolean
// expressions, RediSearch queries and JSON. The text is a term, and so may have
// holes and optional parts.
package filtertext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tenantvet/tenantvet/internal/ir"
)

type kind uint8

const (
	word   kind = iota // a name, keyword or number
	symbol             // an operator or bracket
	quoted             // a string literal, perhaps with holes
	hole               // text that is not known
	phrase             // a hole that holds words to search for
	branch             // one of two pieces of text
	read               // a predicate that is already read
)

type token struct {
	kind kind
	text string
	term *ir.Term
}

func (t token) is(texts ...string) bool {
	if t.kind != word && t.kind != symbol {
		return false
	}
	for _, text := range texts {
		if strings.EqualFold(t.text, text) {
			return true
		}
	}
	return false
}

// depth is 1 for an opening bracket and -1 for a closing one.
func (t token) depth() int {
	switch {
	case t.is("(", "[", "{"):
		return 1
	case t.is(")", "]", "}"):
		return -1
	}
	return 0
}

// closing returns the index of the bracket that closes the first token, or -1.
func closing(tokens []token) int {
	depth := 0
	for i, t := range tokens {
		if depth += t.depth(); depth <= 0 {
			return i
		}
	}
	return -1
}

func balanced(tokens []token) bool {
	depth := 0
	for _, t := range tokens {
		if depth += t.depth(); depth < 0 {
			return false
		}
	}
	return depth == 0
}

type lexer struct {
	quotes string
	tokens []token
	// quote is the open quotation mark, and literal what has followed it.
	quote   rune
	literal []*ir.Term
	// touching is set if nothing has come since the last word or hole.
	touching bool
}

// lex splits text into tokens. It fails if a quotation is left open.
func lex(text *ir.Term, quotes string) ([]token, bool) {
	l := lexer{quotes: quotes}
	l.scan(text)
	return l.tokens, l.quote == 0
}

func (l *lexer) scan(text *ir.Term) {
	var constant strings.Builder
	for _, part := range text.Parts() {
		if part.Kind == ir.KindConst {
			constant.WriteString(part.Text)
			continue
		}
		l.constant(constant.String())
		constant.Reset()
		l.variable(part)
	}
	l.constant(constant.String())
}

func (l *lexer) variable(part *ir.Term) {
	switch {
	case l.quote != 0:
		l.literal = append(l.literal, part)
	case part.Kind == ir.KindJoin:
		l.scan(joined(part.Inner(), part.Separator(), true))
	case part.Kind == ir.KindChoice && hasSyntax(part):
		l.emit(token{kind: branch, term: part})
	default:
		l.operand(token{kind: hole, term: part})
	}
}

// joined spells a Join out. An item that may be the first is given a separator
// all the same; the parsers pass over one that dangles.
func joined(list, separator *ir.Term, first bool) *ir.Term {
	var parts []*ir.Term
	items := list.Items()
	if first && len(items) == 1 && items[0].Kind != ir.KindSpread {
		items = append(items, items[0]) // it stands for all that a loop added
	}
	for i, item := range items {
		if item.Kind == ir.KindSpread {
			inner := item.Inner().Bare()
			if inner.Kind == ir.KindChoice && inner.Size() < maxSize {
				parts = append(parts, ir.New(ir.KindChoice, 0, "", inner.Cond(),
					joined(inner.Then(), separator, false), joined(inner.Else(), separator, false)))
				continue
			}
			item = ir.Elem(item.Inner())
		}
		if i > 0 || !first {
			parts = append(parts, separator)
		}
		parts = append(parts, item)
	}
	return ir.Concat(parts...)
}

// maxSize bounds the choices that are taken apart as trees.
const maxSize = 20000

// hasSyntax reports whether text can be more than one word.
func hasSyntax(text *ir.Term) bool {
	found := false
	seen := map[uint64]bool{}
	var visit func(*ir.Term)
	visit = func(t *ir.Term) {
		if found || seen[t.Hash()] {
			return
		}
		seen[t.Hash()] = true
		for _, part := range t.Parts() {
			switch part.Kind {
			case ir.KindChoice:
				visit(part.Then())
				visit(part.Else())
			case ir.KindJoin:
				found = true
			case ir.KindConst:
				found = found || strings.ContainsFunc(part.Text, func(r rune) bool { return !inWord(r) })
			}
		}
	}
	visit(text)
	return found
}

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '.' || r == '$'
}

func (l *lexer) constant(text string) {
	for text != "" {
		r, n := utf8.DecodeRuneInString(text)
		switch {
		case l.quote != 0:
			n = l.inQuotes(text)
		case strings.ContainsRune(l.quotes, r):
			l.quote, l.literal = r, nil
		case unicode.IsSpace(r):
			l.touching = false
		case inWord(r):
			n = len(text) - len(strings.TrimLeftFunc(text, inWord))
			l.operand(token{kind: word, text: text[:n], term: ir.Const(text[:n])})
		default:
			n = max(n, operatorLength(text))
			l.emit(token{kind: symbol, text: text[:n]})
		}
		text = text[n:]
	}
}

func operatorLength(text string) int {
	for _, op := range []string{"->>", "->", "==", "!=", "<>", "<=", ">=", "&&", "||", "=>", "::", "@>"} {
		if strings.HasPrefix(text, op) {
			return len(op)
		}
	}
	return 0
}

// inQuotes takes text up to the end of the open literal, and returns its length.
func (l *lexer) inQuotes(text string) int {
	for i := 0; i < len(text); i++ {
		switch rune(text[i]) {
		case '\\':
			i++
		case l.quote:
			l.emit(token{kind: quoted, term: ir.Concat(append(l.literal, ir.Const(text[:i]))...)})
			l.quote = 0
			return i + 1
		}
	}
	l.literal = append(l.literal, ir.Const(text))
	return len(text)
}

func (l *lexer) emit(t token) {
	l.tokens, l.touching = append(l.tokens, t), false
}

// operand adds a word or hole. A hole and a word that touch are one operand.
func (l *lexer) operand(t token) {
	if n := len(l.tokens) - 1; l.touching && (t.kind == word || l.tokens[n].kind == word && !isNumber(l.tokens[n].text)) {
		l.tokens[n] = token{kind: hole, term: ir.Concat(l.tokens[n].term, t.term)}
		return
	}
	l.tokens, l.touching = append(l.tokens, t), true
}

func isNumber(text string) bool { return strings.Trim(text, "0123456789.") == "" }

// Raw reports whether a value is written into the text as it is, and so can
// hold syntax. What was escaped or converted comes as a derived value or a call.
func Raw(value *ir.Term) bool {
	for _, part := range value.Parts() {
		switch b := part.Bare(); b.Kind {
		case ir.KindZero, ir.KindConst, ir.KindCall:
		case ir.KindDerived:
			if b.Num&ir.Unseen != 0 && part.Mark() == 0 {
				return true
			}
		case ir.KindChoice:
			if b.Size() > maxSize || Raw(b.Then()) || Raw(b.Else()) {
				return true
			}
		case ir.KindJoin:
			if Raw(ir.Elem(b.Inner())) {
				return true
			}
		default:
			return true
		}
	}
	return false
}
