package sqlparse

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/lexer"
)

// A reader gives the lexer's tokens their slots, and tells names from keywords.
type reader struct {
	*Script
	text   string
	tokens []token
	// marks counts those before the current token, which starts at pos.
	marks, pos int
	// highest is the highest argument that ? and ?1 have named so far, and numbered is set after a ?1.
	highest  int
	numbered bool
}

var (
	dollarNumber = regexp.MustCompile(`(^|[\s=(,<>])\$\d`)
	firstWord    = regexp.MustCompile(`\w+`)
)

// dialectOf returns the dialect of one text in a module whose usual one is given.
func dialectOf(text string, usual dialect.Dialect) dialect.Dialect {
	if (usual == dialect.Unknown || usual == dialect.MySQL) && strings.Contains(text, "$") && dollarNumber.MatchString(text) {
		return dialect.PostgreSQL
	}
	return usual
}

// unreserved holds the words that only PostgreSQL reserves, and that its
// statements on rows do not need.
var unreserved = strings.Fields("user authorization collation freeze verbose analyse")

func read(text string, options lexer.Options) ([]token, *Script, error) {
	text = strings.ToValidUTF8(strings.TrimPrefix(text, "\ufeff"), "_")
	lexed, err := lexer.Lex(text, options)
	if err != nil {
		return nil, nil, errors.New(err.Reason)
	}
	r := &reader{Script: &Script{dialect: options.Dialect, spellings: map[string]string{}}, text: text, tokens: make([]token, 0, len(lexed))}
	hasDollars := slices.ContainsFunc(lexed, func(t lexer.Token) bool { return t.Kind == lexer.Placeholder && dollarNumber.MatchString(t.Text) })
	depth := 0
	for i, t := range lexed {
		var next lexer.Token
		if i+1 < len(lexed) {
			next = lexed[i+1]
		}
		r.marks, r.pos = r.marks+countMarks(text[r.pos:t.Start]), t.Start
		followsOperand := t.Text == "?" && t.Kind == lexer.Placeholder && r.last().endsOperand()
		if followsOperand && (hasDollars || isValue(next)) {
			t.Kind = lexer.Symbol // PostgreSQL's test for a key
		}
		r.add(t, next)
		if depth += r.last().nesting(); depth > MaxDepth {
			return nil, nil, fmt.Errorf("brackets are nested more than %d deep", MaxDepth)
		}
	}
	return r.tokens, r.Script, nil
}

func isValue(t lexer.Token) bool {
	return t.Kind == lexer.String || t.Kind == lexer.Placeholder && (t.Text[0] == '?' || t.Text[0] == BoundMark)
}

func countMarks(s string) int {
	return strings.Count(s, string(HoleMark)) + strings.Count(s, string(BoundMark))
}

func (r *reader) last() token { return at(r.tokens, len(r.tokens)-1) }

func (r *reader) emit(k kind, text string) { r.tokens = append(r.tokens, token{kind: k, text: text}) }

func (r *reader) emitSlot(k kind, slot Slot) {
	t := token{kind: k, slot: len(r.Slots)}
	switch {
	case k == name:
		t.text = slotPrefix + strconv.Itoa(t.slot)
	case slot.Role == Named:
		t.text = slot.Text
	}
	r.tokens, r.Slots = append(r.tokens, t), append(r.Slots, slot)
}

func (r *reader) add(t, next lexer.Token) {
	qualifies := next.Kind == lexer.Symbol && next.Text == "." || r.last().is(".")
	switch holed := countMarks(t.Text) > 0; {
	case t.Kind == lexer.Placeholder:
		r.emitSlot(param, r.placeholder(t.Text))
	case t.Kind == lexer.Hole && len(t.Text) == 1 && !qualifies:
		r.emitSlot(hole, Slot{Role: Ignored, Index: r.marks, Text: t.Text})
	case t.Kind == lexer.String && holed:
		r.emitSlot(param, Slot{Role: Value, Index: r.marks, Text: t.Text})
	case holed:
		r.emitSlot(name, Slot{Role: Name, Index: r.marks, Text: t.Text})
	case t.Kind == lexer.String, t.Text == "":
		r.emit(text, t.Text)
	case t.Kind == lexer.Number:
		r.emit(number, t.Text)
	case t.Kind == lexer.Name:
		r.emit(name, r.spell(t.Text))
	case t.Kind == lexer.Word:
		if lower := r.spell(t.Text); qualifies || slices.Contains(unreserved, lower) {
			r.emit(name, lower)
		} else {
			r.emit(word, lower)
		}
	case t.Text == "*" && !r.last().endsOperand():
		r.emit(word, t.Text)
	default:
		r.emit(symbol, t.Text)
	}
}

// spell remembers a name whose capitals part its words.
func (r *reader) spell(name string) string {
	lower := strings.ToLower(name)
	if lower != name && strings.ToUpper(name) != name {
		r.spellings[lower] = name
	}
	return lower
}

func (r *reader) placeholder(text string) Slot {
	sigil, rest := text[0], text[1:]
	switch {
	case sigil == BoundMark:
		return Slot{Role: Bound, Index: r.marks, Text: text}
	case rest == string(HoleMark):
		return Slot{Role: Uncounted, Index: r.marks, Text: rest}
	case sigil == '{':
		return Slot{Role: Named, Text: firstWord.FindString(rest)}
	case rest == "":
		r.highest++
		if r.numbered { // SQLite counts on from the highest number
			return Slot{Role: Numbered, Index: r.highest - 1}
		}
		return Slot{Role: Positional}
	case sigil == '@' || strings.Trim(rest, "0123456789") != "":
		return Slot{Role: Named, Text: rest}
	}
	position, _ := strconv.ParseInt(rest, 10, 32) // out of range, it names no argument either way
	if sigil == '?' {
		r.highest, r.numbered = max(r.highest, int(position)), true
	}
	return Slot{Role: Numbered, Index: int(position) - 1}
}
