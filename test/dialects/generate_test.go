package dialects_test

import (
	"math/rand/v2"
	"strings"
)

// A grammar writes statements on the table kilns. Its conditions are joined
// without brackets, so that the dialect's precedence decides what they mean.
type grammar struct {
	// statements have a ~ for the condition.
	statements []string
	// tenants compare the tenant column with a placeholder.
	tenants     []string
	conditions  []string
	connectives []string
	negations   []string
	// gaps are what may stand between two tokens.
	gaps []string
}

func pick(r *rand.Rand, choices []string) string { return choices[r.IntN(len(choices))] }

func (g grammar) statement(r *rand.Rand) string {
	return strings.Replace(pick(r, g.statements), "~", g.chain(r, 2), 1)
}

func (g grammar) chain(r *rand.Rand, depth int) string {
	text := g.condition(r, depth)
	for range r.IntN(4) {
		text += g.gap(r) + pick(r, g.connectives) + g.gap(r) + g.condition(r, depth)
	}
	return text
}

func (g grammar) gap(r *rand.Rand) string {
	if r.IntN(8) == 0 {
		return pick(r, g.gaps)
	}
	return " "
}

func (g grammar) condition(r *rand.Rand, depth int) string {
	switch n := r.IntN(100); {
	case n < 15 && depth > 0:
		return "(" + g.chain(r, depth-1) + ")"
	case n < 22 && depth > 0:
		return pick(r, g.negations) + g.condition(r, depth-1)
	case n < 60:
		return pick(r, g.tenants)
	}
	return pick(r, g.conditions)
}
