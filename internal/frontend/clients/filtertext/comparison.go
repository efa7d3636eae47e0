package filtertext

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

func isEquality(t token) bool { return t.is("==", "=", "eq", "in") }

func isOtherOperator(t token) bool {
	return t.is("!=", "<>", "ne", "not", "<", ">", "<=", ">=", "lt", "gt", "le", "ge",
		"like", "ilike", "is", "to", "between", "exists", "contains", "starts")
}

// comparison reads an operand that has no connectives.
func (p *parser) comparison(tokens []token) *ir.Term {
	tokens = withoutCasts(tokens)
	i := slices.IndexFunc(tokens, func(t token) bool { return isEquality(t) || isOtherOperator(t) })
	switch {
	case i < 0:
		return p.function(tokens)
	case !isEquality(tokens[i]):
		return ir.Anything
	}
	left, right := tokens[:i], tokens[i+1:]
	if len(left) == 1 && len(right) == 1 && left[0].kind == quoted {
		switch {
		case right[0].kind == word:
			left, right = right, left
		case right[0].kind == quoted && right[0].term.IsZero():
			return catalog.Either(ir.IsEmpty(left[0].term), ir.Anything, ir.Nothing)
		}
	}
	return p.equals(fieldName(left), right)
}

// function reads tests of membership, such as array_contains(tenants, "a").
func (p *parser) function(tokens []token) *ir.Term {
	if len(tokens) > 2 && tokens[1].is("(") &&
		tokens[0].is("array_contains", "array_contains_any", "json_contains", "json_contains_any", "search.in") {
		if comma := slices.IndexFunc(tokens, func(t token) bool { return t.is(",") }); comma > 1 {
			return p.equals(fieldName(tokens[2:comma]), tokens[comma:])
		}
	}
	if len(tokens) > 2 && tokens[1].kind == hole {
		return ir.Opaque(ir.Unknown("operator"))
	}
	for _, t := range tokens {
		if t.term != nil && t.term.Has(ir.HasTenant|ir.HasContext) {
			return ir.Opaque(t.term)
		}
	}
	return ir.Anything
}

func withoutCasts(tokens []token) []token {
	var out []token
	for i, t := range tokens {
		if !t.is("::") && (i == 0 || !tokens[i-1].is("::")) {
			out = append(out, t)
		}
	}
	return out
}

// fieldName returns the last name in a path such as meta["tenant"].
func fieldName(tokens []token) *ir.Term {
	for _, t := range slices.Backward(tokens) {
		if t.term != nil {
			return t.term
		}
	}
	return ir.Zero
}

// EachName compares the field of each name that a term may spell. One that is not
// constant is compared as "", beside an opaque part that stands for the name.
func EachName(name *ir.Term, compare func(field string) *ir.Term) *ir.Term {
	const maxSpelled = 40
	var text strings.Builder
	parts := name.Bare().Parts()
	for i, part := range parts {
		switch b := part.Bare(); {
		case b.Kind == ir.KindConst:
			text.WriteString(b.Text)
		case b.Kind == ir.KindChoice && name.Size()-b.Cond().Size() < maxSpelled:
			with := func(side *ir.Term) *ir.Term {
				return EachName(ir.Concat(ir.Const(text.String()), side, ir.Concat(parts[i+1:]...)), compare)
			}
			return catalog.Either(b.Cond(), with(b.Then()), with(b.Else()))
		default:
			pred := compare("")
			if name.FromCaller() && !pred.Has(ir.HasTenant|ir.HasContext) {
				return ir.Opaque(name) // each caller tells which field it is
			}
			return ir.And(pred, ir.Opaque(name))
		}
	}
	return compare(text.String())
}

// equals compares a field with any of the values among the tokens.
func (p *parser) equals(name *ir.Term, tokens []token) *ir.Term {
	return EachName(name, func(field string) *ir.Term { return p.compare(strings.TrimPrefix(field, "."), tokens) })
}

func (p *parser) compare(field string, tokens []token) *ir.Term {
	var preds []*ir.Term
	for i, t := range tokens {
		if t.term == nil || t.is("any", "array") {
			continue
		}
		class, value := p.Field(field), t.term
		name, isPlaceholder := strings.CutPrefix(t.text, "$")
		switch {
		case t.kind == word && (isPlaceholder || !p.Search && i > 0 && tokens[i-1].is("{")):
			if p.Bound != nil {
				value = p.Bound(name)
			}
			if p.Bound == nil || value.Kind == ir.KindZero {
				return p.unreadable
			}
			if value.Kind == ir.KindOpaque {
				return value
			}
		case Raw(value):
			class |= ir.Spliced
		}
		preds = append(preds, ir.Equals(class, field, value))
	}
	if len(preds) == 0 {
		return p.unreadable
	}
	return ir.Or(preds...)
}
