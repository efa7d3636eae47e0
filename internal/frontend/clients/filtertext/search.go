package filtertext

import "github.com/tenantvet/tenantvet/internal/ir"

// infix rewrites a RediSearch query, whose brackets are balanced, as an infix
// expression: clauses are read, and AND is put between neighbours.
func (p *parser) infix(tokens []token) []token {
	var out []token
	add := func(t token) {
		if n := len(out); n > 0 && !t.is(")") && !isOr(t) && !isAnd(t) && (out[n-1].kind != symbol || out[n-1].is(")")) {
			out = append(out, and)
		}
		out = append(out, t)
	}
	for i := 0; i < len(tokens); i++ {
		switch t := tokens[i]; {
		case t.is("@") && i+3 < len(tokens) && tokens[i+2].is(":") && tokens[i+3].depth() >= 0:
			body := tokens[i+3:]
			body = body[:max(0, closing(body))+1]
			add(p.clause(fieldName(tokens[i+1:i+2]), body))
			i += 2 + len(body)
		case t.is("=>"):
			// Attributes and nearest-neighbour clauses rank what the query matched.
			if i+1 < len(tokens) && tokens[i+1].depth() > 0 {
				i += 1 + closing(tokens[i+1:])
			}
		case t.is("|", "||"):
			add(or)
		case t.is("(", ")", "-", "~", "&&"), t.kind == hole, t.kind == read:
			add(t)
		default:
			add(token{kind: read, term: ir.Anything})
		}
	}
	return out
}

// clause reads what follows "@field:".
func (p *parser) clause(field *ir.Term, body []token) token {
	pred := ir.Anything
	switch {
	case body[0].is("{"):
		pred = p.equals(field, body)
	case len(body) == 4 && body[0].is("[") && body[1].term != nil && body[2].term != nil && body[1].term.Is(body[2].term):
		pred = p.equals(field, body[1:2])
	case body[0].is("["):
	case p.Field(field.Text) != ir.Schemaless:
		// Whether a match on text is exact depends on how ids are split into words.
		pred = ir.Opaque(ir.Unknown("tokenizer"))
	case body[0].kind == hole:
		return token{kind: phrase, term: body[0].term}
	}
	return token{kind: read, term: pred}
}

// startsClause reports whether a new clause of a RediSearch query can follow the tokens.
func startsClause(tokens []token) bool {
	var open []token
	for _, t := range tokens {
		if t.depth() > 0 {
			open = append(open, t)
		} else if t.depth() < 0 && len(open) > 0 {
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 && !open[len(open)-1].is("(") {
		return false
	}
	return len(tokens) == 0 || !tokens[len(tokens)-1].is(":", "-", "~", "|", "@", "=>")
}
