package filtertext

import (
	"github.com/tenantvet/tenantvet/internal/ir"
)

// JSON returns the list of the values in a text, with objects as records and
// arrays as lists. A value that is written in unescaped is wrapped, and
// [Unwrap] gives it back. It fails if the text is not JSON on some path.
func JSON(text *ir.Term) (values *ir.Term, ok bool) {
	d := decoder{budget: maxTokens}
	values = d.elements(d.lex(text))
	return values, !d.failed
}

// Unwrap returns a value of [JSON], and ir.Spliced if it was not escaped.
func Unwrap(value *ir.Term) (*ir.Term, ir.Column) {
	if value.Kind == ir.KindEquals {
		return value.Inner(), ir.Spliced
	}
	return value, 0
}

type decoder struct {
	budget int
	failed bool
}

func (d *decoder) lex(text *ir.Term) []token {
	if d.failed {
		return nil
	}
	tokens, ok := lex(text, `"`)
	if d.budget -= len(tokens) + 1; !ok || !balanced(tokens) || d.budget < 0 {
		d.failed = true
		return nil
	}
	return tokens
}

// elements reads the inside of an array. Commas are not insisted on.
func (d *decoder) elements(tokens []token) *ir.Term {
	var items []*ir.Term
	for len(tokens) > 0 && !d.failed {
		var item *ir.Term
		switch t := tokens[0]; {
		case t.is(","):
			tokens = tokens[1:]
			continue
		case t.kind == branch:
			a, b := d.elements(d.lex(t.term.Then())), d.elements(d.lex(t.term.Else()))
			item, tokens = ir.Spread(ir.Choice(t.term.Cond(), a, b)), tokens[1:]
		default:
			item, tokens = d.value(tokens)
		}
		items = append(items, item)
	}
	return ir.List(items...)
}

// members adds the inside of an object to a record.
func (d *decoder) members(record *ir.Term, tokens []token) *ir.Term {
	for len(tokens) > 0 && !d.failed {
		switch t := tokens[0]; {
		case t.is(","):
			tokens = tokens[1:]
		case t.kind == branch:
			a, b := d.members(record, d.lex(t.term.Then())), d.members(record, d.lex(t.term.Else()))
			record, tokens = ir.Choice(t.term.Cond(), a, b), tokens[1:]
		case len(tokens) > 2 && t.term != nil && tokens[1].is(":"):
			var value *ir.Term
			value, tokens = d.value(tokens[2:])
			record = ir.Overlay(ir.Replaces, record, ir.Pair(t.term, value))
		case t.kind == hole:
			record, tokens = ir.Overlay(ir.Replaces, record, t.term), tokens[1:]
		default:
			d.failed = true
		}
	}
	return record
}

// value reads one value, and returns the tokens after it.
func (d *decoder) value(tokens []token) (*ir.Term, []token) {
	t, end := tokens[0], max(0, closing(tokens))
	d.budget -= end
	switch {
	case d.budget < 0:
	case t.is("{") && end > 0:
		return d.members(ir.EmptyMap, tokens[1:end]), tokens[end+1:]
	case t.is("[") && end > 0:
		return d.elements(tokens[1:end]), tokens[end+1:]
	case t.is("-", "+") && len(tokens) > 1:
		d.budget--
		return d.value(tokens[1:])
	case t.is("null", "false", "0"):
		return ir.Zero, tokens[1:]
	case t.kind == branch:
		a, b := d.elements(d.lex(t.term.Then())), d.elements(d.lex(t.term.Else()))
		return ir.Choice(t.term.Cond(), ir.At(a, 0), ir.At(b, 0)), tokens[1:]
	case t.kind == quoted && Raw(t.term):
		return ir.Equals(ir.Spliced, "", t.term), tokens[1:]
	case t.term != nil:
		return t.term, tokens[1:]
	}
	d.failed = true
	return ir.Zero, nil
}
