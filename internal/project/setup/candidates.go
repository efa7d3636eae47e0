package setup

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A candidate is a word that may name the tenant.
type candidate struct {
	// word is as the configuration would have it, and last is its last part.
	word, last string
	// tables are those with a column named after the word.
	tables []string
	// leads counts the signatures in which its id comes before others.
	parameters, fields, leads int
	accessors                 []sighting
	// members is the table of the people who belong to one, or "".
	members string
	// relation says how it stands to the first choice, if it is chosen for that.
	relation string
	score    float64
}

// gather returns a candidate for each word that has an id, the likeliest first.
func gather(references map[string]schema.Reference, code *survey) []*candidate {
	byLast := map[string]*candidate{}
	of := func(last string) *candidate {
		if byLast[last] == nil {
			byLast[last] = &candidate{word: last, last: last}
		}
		return byLast[last]
	}
	for _, noun := range slices.Sorted(maps.Keys(references)) {
		c := of(noun[strings.LastIndexByte(noun, '_')+1:])
		// business_unit_id is not just any unit's, but parent_org_id is an org's.
		if tables := references[noun].Tables; len(tables) > len(c.tables) && !isDefault(c.last) {
			c.word = noun
		}
		c.tables = slices.Compact(slices.Sorted(slices.Values(append(c.tables, references[noun].Tables...))))
	}
	for _, counts := range []map[string]int{code.parameters, code.fields} {
		for word := range counts {
			of(word)
		}
	}
	for _, word := range words.DefaultTenants() {
		of(word)
	}
	var all []*candidate
	for _, last := range slices.Sorted(maps.Keys(byLast)) {
		c := byLast[last]
		// A stray OrgsID in the code is no word of its own, though a column orgs_id needs one.
		if singular := words.Singular(last); singular != last && byLast[singular] != nil && len(c.tables) == 0 {
			continue
		}
		c.parameters, c.fields, c.leads, c.accessors = code.parameters[last], code.fields[last], code.leads[last], code.accessors[last]
		if isDefault(last) || references[last].Column == last {
			c.parameters, c.fields = c.parameters+code.bareParameters[last], c.fields+code.bareFields[last]
		}
		if i := slices.IndexFunc(c.tables, func(table string) bool { return words.IsMembership(table, c.word) }); i >= 0 && !c.isPerson() {
			c.members = c.tables[i]
		}
		if c.hasEvidence() && words.MayNameOwner(c.word) && (&config.Config{Tenant: config.Tenant{Names: []string{c.word}}}).Validate() == nil {
			all = append(all, c)
		}
	}
	weigh(all)
	slices.SortStableFunc(all, func(a, b *candidate) int { return cmp.Compare(b.score, a.score) })
	return all
}

func isDefault(word string) bool { return slices.Contains(words.DefaultTenants(), word) }

func (c *candidate) hasEvidence() bool {
	return len(c.tables)+c.parameters+c.fields+len(c.accessors) > 0
}

func (c *candidate) isPerson() bool { return words.IsPerson(c.last) && !words.IsGroup(c.last) }

// isGroup reports whether the word is known, or shown, to name something that people belong to.
func (c *candidate) isGroup() bool {
	return isDefault(c.last) || words.IsGroup(c.last) || c.members != ""
}

// isEnough reports whether the evidence can carry a choice. A word that suggests nothing needs more.
func (c *candidate) isEnough() bool {
	if c.isGroup() || c.last == "user" {
		return len(c.tables) > 0 || c.parameters+c.fields > 1 || len(c.accessors) > 0
	}
	return len(c.tables) >= 3 || len(c.accessors) > 0 && len(c.tables)+c.leads >= 2
}

// isWithin reports whether the word's own table has the other's column.
func (c *candidate) isWithin(outer *candidate) bool {
	return c != outer && slices.ContainsFunc(outer.tables, func(table string) bool {
		return strings.Join(words.Split(words.Singular(table)), "_") == c.word
	})
}

// encloses reports whether the word's column is on far more tables than the other's, and on nearly all of those.
// A person's column shows no boundary that way, since any row may record who made it.
func (c *candidate) encloses(inner *candidate) bool {
	const fewestTables, farMore, nearlyAll = 2, 3, 0.8
	tables := len(inner.tables)
	if c.isPerson() || c.isWithin(inner) || tables < fewestTables {
		return false
	}
	return len(c.tables) >= farMore*tables && float64(c.tablesWith(inner)) >= nearlyAll*float64(tables)
}

// isSpellingOf reports whether one word is the other, or short for it.
func (c *candidate) isSpellingOf(other *candidate) bool {
	const shortest = 3
	a, b := strings.ReplaceAll(c.word, "z", "s"), strings.ReplaceAll(other.word, "z", "s")
	if len(a) > len(b) {
		a, b = b, a
	}
	if a != b && (len(a) < shortest || len(a) > len(b)/2 || !strings.HasPrefix(b, a)) {
		return false
	}
	return a == b || isDefault(c.last) && isDefault(other.last) || c.tablesWith(other) == 0 && !c.isWithin(other) && !other.isWithin(c)
}

// tablesWith counts the tables that have both words' columns.
func (c *candidate) tablesWith(other *candidate) int {
	return len(slices.DeleteFunc(slices.Clone(c.tables), func(name string) bool { return !slices.Contains(other.tables, name) }))
}

// weigh scores each word, with its other spellings, by its share of the tables and of the code.
func weigh(all []*candidate) {
	tables, code := make([]float64, len(all)), make([]float64, len(all))
	for i, c := range all {
		for _, spelling := range all {
			if c.isSpellingOf(spelling) {
				tables[i] += float64(len(spelling.tables))
				code[i] += float64(spelling.parameters+2*spelling.leads) + float64(spelling.fields)/2
			}
		}
	}
	// A few tables, or a few names, say little, even if they are all that there is.
	const fewTables, fewNames = 4, 8
	mostTables, mostCode := slices.Max(append(tables, fewTables)), slices.Max(append(code, fewNames))
	share := func(i int) float64 { return 2*tables[i]/mostTables + code[i]/mostCode }
	var leader *candidate
	for i, c := range all {
		c.score = share(i) * c.likelihood(all)
		if c.isEnough() && (leader == nil || c.score > leader.score) {
			leader = c
		}
	}
	// Whatever speaks for the leader speaks for a boundary around it, however that is called.
	for i, c := range all {
		if leader != nil && c.encloses(leader) {
			c.score = max(c.score, share(i)*leader.likelihood(all))
		}
	}
}

// likelihood says how much more often than a person such a word is the tenant.
func (c *candidate) likelihood(all []*candidate) float64 {
	factor := 0.6
	switch {
	case isDefault(c.last):
		factor = 3
	case words.IsGroup(c.last):
		factor = 1.5
	case words.IsPersonsRole(c.last):
		factor = 0.3
	case words.IsUser(c.last):
		factor = 1
	}
	if c.members != "" {
		factor *= 2.5
	}
	if len(c.accessors) > 0 {
		factor *= 1.3
	}
	if !isDefault(c.last) && slices.ContainsFunc(all, func(outer *candidate) bool { return c.isWithin(outer) && outer.isGroup() }) {
		factor /= 2
	}
	return factor
}
