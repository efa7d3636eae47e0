package filtertext

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// A Grammar says how to read the boolean expressions of one store.
type Grammar struct {
	// Search selects RediSearch's query syntax. The default is the infix syntax
	// that Milvus, Meilisearch, OData and SQL have in common.
	Search bool
	// TightOr is set if OR binds more tightly than AND.
	TightOr bool
	// Field classifies a field by its name.
	Field func(name string) ir.Column
	// Bound returns the value of a placeholder, or Zero. It may be nil.
	Bound func(name string) *ir.Term
}

// Read returns the predicate of an expression. Empty text matches anything.
func (g Grammar) Read(text *ir.Term) *ir.Term {
	p := parser{Grammar: g, unreadable: ir.Opaque(text), budget: maxTokens}
	tokens, ok := p.lex(text)
	if !ok {
		return p.unreadable
	}
	pred, _ := p.expand(tokens)
	if p.budget < 0 {
		return p.unreadable
	}
	return pred
}

// maxTokens bounds the work on one expression, over all its variants.
const maxTokens = 400_000

type parser struct {
	Grammar
	unreadable *ir.Term
	budget     int
}

func (p *parser) spend(tokens []token) bool {
	p.budget -= len(tokens) + 1
	return p.budget >= 0
}

func (p *parser) lex(text *ir.Term) ([]token, bool) {
	if p.Search {
		return lex(text, `"`)
	}
	return lex(text, `"'`)
}

func isAnd(t token) bool { return t.is("and", "&&") }
func isOr(t token) bool  { return t.is("or", "||") }

var (
	and = token{kind: symbol, text: "&&"}
	or  = token{kind: symbol, text: "||"}
)

// expand resolves the branches among the tokens and reads the rest. It also
// reports whether the expression would stay whole as an operand of AND.
func (p *parser) expand(tokens []token) (pred *ir.Term, whole bool) {
	if !p.spend(tokens) {
		return p.unreadable, false
	}
	var done []token
	for i, t := range tokens {
		if t.kind != branch {
			done = append(done, t)
			continue
		}
		cond := t.term.Cond()
		a, okA := p.lex(t.term.Then())
		b, okB := p.lex(t.term.Else())
		if !okA || !okB {
			return p.unreadable, false
		}
		// Optional conjuncts are the common case, and need no enumeration.
		if predA, predB := p.conjunct(done, a), p.conjunct(done, b); predA != nil && predB != nil {
			done = append(done, and, token{kind: read, term: catalog.Either(cond, predA, predB)})
			continue
		}
		predA, wholeA := p.expand(slices.Concat(done, a, tokens[i+1:]))
		predB, wholeB := p.expand(slices.Concat(done, b, tokens[i+1:]))
		return catalog.Either(cond, predA, predB), wholeA && wholeB
	}
	if !balanced(done) {
		return p.unreadable, false
	}
	if p.Search {
		done = p.infix(done)
	}
	return p.group(done)
}

// conjunct reads tokens that only add conditions to those before them. It
// returns nil if they do anything else.
func (p *parser) conjunct(before, tokens []token) *ir.Term {
	if len(tokens) == 0 {
		return ir.Anything
	}
	last := tokens[len(tokens)-1]
	if !balanced(tokens) || isOr(tokens[0]) || isAnd(last) || last.kind == symbol && last.depth() == 0 && !last.is("*") {
		return nil
	}
	if p.Search && !startsClause(before) || !p.Search && !isAnd(tokens[0]) {
		return nil
	}
	if pred, whole := p.expand(tokens); whole {
		return pred
	}
	return nil
}

// group reads what is between a pair of brackets.
func (p *parser) group(tokens []token) (pred *ir.Term, whole bool) {
	if !p.spend(tokens) {
		return p.unreadable, false
	}
	tokens, escapes := separate(tokens)
	isOuter, outer, isInner, inner := isOr, ir.Or, isAnd, ir.And
	if p.TightOr {
		isOuter, outer, isInner, inner = isInner, inner, isOuter, outer
	}
	var preds []*ir.Term
	for _, segment := range split(tokens, isOuter) {
		var operands []*ir.Term
		for _, operand := range split(segment, isInner) {
			operands = append(operands, p.operand(operand))
		}
		preds = append(preds, inner(operands...))
	}
	if len(preds) == 0 {
		return ir.Anything, true
	}
	pred = outer(preds...)
	if p.TightOr {
		return pred, true
	}
	if escapes != nil && Compares(pred) {
		pred = ir.Replaceable(escapes, pred)
	}
	return pred, escapes == nil && len(preds) == 1
}

// Compares reports whether a predicate compares anything that could be a scope.
func Compares(pred *ir.Term) bool {
	found := false
	pred.Walk(0, func(t *ir.Term) bool {
		if t.Kind == ir.KindEquals {
			found = found || ir.Column(t.Num)&^(ir.Schemaless|ir.Spliced) != 0 || t.Has(ir.HasTenant|ir.HasContext)
		}
		return !found && t.Kind >= ir.KindAnd || t.Kind == ir.KindChoice
	})
	return found
}

// separate drops dangling connectives, and makes an operand of each hole that
// stands for conditions. It also returns such a hole that could hold an OR.
func separate(tokens []token) (out []token, escapes *ir.Term) {
	depth, between := 0, false
	for i, t := range tokens {
		depth += t.depth()
		starts := len(out) == 0 || isAnd(out[len(out)-1]) || isOr(out[len(out)-1])
		switch {
		case depth > 0:
		case t.is("between"):
			between = true
		case isAnd(t) && between:
			between = false
			continue
		case (isAnd(t) || isOr(t)) && starts:
			continue
		case t.kind == hole || t.kind == phrase:
			ends := i+1 == len(tokens) || isAnd(tokens[i+1]) || isOr(tokens[i+1]) || tokens[i+1].kind == hole
			if !ends || !starts && !endsOperand(out) {
				break
			}
			if !starts {
				out = append(out, and)
			}
			if Raw(t.term) {
				escapes = t.term
			}
		}
		out = append(out, t)
	}
	return out, escapes
}

func endsOperand(tokens []token) bool {
	last := tokens[len(tokens)-1]
	return last.kind > symbol || last.depth() < 0 || last.kind == word && isNumber(last.text)
}

// split returns the segments between the separators outside brackets that are not empty.
func split(tokens []token, isSeparator func(token) bool) [][]token {
	var segments [][]token
	depth, start := 0, 0
	for i := 0; i <= len(tokens); i++ {
		if i < len(tokens) {
			if depth += tokens[i].depth(); depth > 0 || !isSeparator(tokens[i]) {
				continue
			}
		}
		if i > start {
			segments = append(segments, tokens[start:i])
		}
		start = i + 1
	}
	return segments
}

func (p *parser) operand(tokens []token) *ir.Term {
	if !p.spend(tokens) {
		return p.unreadable
	}
	first := tokens[0]
	switch {
	case len(tokens) == 1 && first.kind == read:
		return first.term
	case len(tokens) == 1 && first.kind == hole:
		return ir.Opaque(first.term)
	case first.kind == phrase, first.is("~"):
		return ir.Anything
	case len(tokens) > 1 && first.is("not", "!", "-"):
		return ir.Not(p.operand(tokens[1:]))
	case first.is("(") && closing(tokens) == len(tokens)-1:
		pred, _ := p.group(tokens[1 : len(tokens)-1])
		return pred
	}
	return p.comparison(tokens)
}
