package setup

import "slices"

// choose takes the likeliest word with those for the same boundary, and sorts out the rest.
func (p *proposal) choose(all []*candidate) {
	first := slices.IndexFunc(all, (*candidate).isEnough)
	if first < 0 {
		return
	}
	best := all[first]
	p.tenants = []*candidate{best}
	// A word may be related to one that is chosen later.
	for i := 0; i < len(p.tenants); i++ {
		for _, c := range all {
			if !slices.Contains(p.tenants, c) {
				if c.relation = p.relation(c, p.tenants[i]); c.relation != "" {
					p.tenants = append(p.tenants, c)
				}
			}
		}
	}
	const mostOthers, weakest = 3, 10
	for _, c := range all {
		switch together := c.tablesWith(best); {
		case slices.Contains(p.tenants, c):
		case len(c.accessors) > 0 && together >= 2 && (c.word == "user" || 3*together >= 2*len(best.tables)):
			p.inner = append(p.inner, c)
		case c.isEnough() && c.score >= best.score/weakest && len(p.others) < mostOthers:
			p.others = append(p.others, c)
		}
	}
}

// relation says why a word names a tenant as well as a chosen one does, or returns "".
func (p *proposal) relation(c, chosen *candidate) string {
	switch {
	case c.isSpellingOf(chosen):
		return "another spelling of " + chosen.word
	case c.isPerson():
		return ""
	case p.isAlias(c, chosen):
		return "is given the same values as " + chosen.word
	case chosen.isWithin(c) && (isDefault(c.last) || c.members != "" || c.isGroup() && len(c.accessors) > 0 && len(c.tables) >= len(chosen.tables)):
		return "contains " + chosen.word
	case c.isWithin(chosen) && p.standsIn(c, chosen):
		return "lies within " + chosen.word + ", and marks more tables"
	case isDefault(c.last) && isDefault(chosen.last) && c.score >= p.tenants[0].score/4:
		return "is used much as " + chosen.word + " is"
	}
	return ""
}

// isAlias reports whether one word's columns hold what the code calls by the other.
func (p *proposal) isAlias(c, chosen *candidate) bool {
	const fewestCopies, fewestTables = 3, 2
	copies := p.code.copies[[2]string{c.last, chosen.last}] + p.code.copies[[2]string{chosen.last, c.last}]
	return copies >= fewestCopies && len(c.tables) >= max(fewestTables, len(chosen.tables)/4) && c.tablesWith(chosen) == 0
}

// standsIn reports whether a boundary within another is the one that rows and requests go by.
func (p *proposal) standsIn(c, outer *candidate) bool {
	isBoundary := c.isGroup() && (len(c.accessors) > 0 || c.members != "")
	return isBoundary && len(c.tables)-c.tablesWith(outer) > len(outer.tables)
}
