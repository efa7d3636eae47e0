package sqlparse

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
)

var (
	comparisons = strings.Fields("= <> != < > <= >= <=> in is like between")
	// conditionEnds holds what cannot be part of one comparison.
	conditionEnds = append(strings.Fields("and or xor && || on when then else end select from set , join"), clauseStarts...)
)

// connectives writes MySQL's || and && as OR and AND. Elsewhere they join
// strings and compare arrays, so in an unknown dialect their operands decide.
func connectives(tokens []token, d dialect.Dialect) []token {
	if d != dialect.MySQL && d != dialect.Unknown {
		return tokens
	}
	for i, t := range tokens {
		if !t.is("||", "&&") {
			continue
		}
		left, right := d == dialect.MySQL || compares(tokens, i, -1), d == dialect.MySQL || compares(tokens, i, 1)
		switch {
		case t.is("||") && left && right:
			tokens[i] = token{kind: word, text: "or"}
		case t.is("&&") && (left || right):
			tokens[i] = token{kind: word, text: "and"}
		}
	}
	return tokens
}

// compares reports whether the operand on one side of an operator is a comparison.
func compares(tokens []token, operator, direction int) bool {
	first := operator + direction
	depth, seen := 0, 0
	if at(tokens, first).nesting()*direction > 0 && (direction > 0 || !isCall(tokens, first)) {
		seen = 1 // within the brackets around it
	}
	for i := first; at(tokens, i).kind != none; i += direction {
		t := tokens[i]
		switch depth += t.nesting() * direction; {
		case depth < 0, depth <= seen && t.is(conditionEnds...):
			return false
		case depth <= seen && t.is(comparisons...):
			return !followsSet(tokens, i)
		}
	}
	return false
}

// opening returns the index of the bracket that the token at i closes or lies in, or -1.
func opening(tokens []token, i int) int {
	for depth := 0; i > 0; {
		i--
		if depth += tokens[i].nesting(); depth > 0 {
			return i
		}
	}
	return -1
}

// isCall reports whether a closing bracket ends the arguments of a function.
func isCall(tokens []token, closing int) bool {
	return at(tokens, opening(tokens, closing)-1).endsOperand()
}

// followsSet reports whether the = at i assigns.
func followsSet(tokens []token, i int) bool {
	before := tokens[max(0, i-4):i]
	if !at(tokens, i-2).is(".") {
		before = tokens[max(0, i-2):i]
	}
	return slices.ContainsFunc(before, func(t token) bool { return t.is("set", ",") })
}
