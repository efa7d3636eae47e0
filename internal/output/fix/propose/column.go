package propose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// A column is where an access's data keeps its tenant.
type column struct {
	// inSQL is its name in a statement, and asKey that in a document. Either is "" if it is not known.
	inSQL, asKey string
	// word is the tenant word in it, or in the name of the tenants' own table.
	word string
}

func (p *Program) columnOf(a finding.Access) column {
	name := a.Column
	if name == "" {
		name = p.agreedColumn(a)
	}
	col := column{inSQL: name, asKey: name, word: wordOf(name)}
	if name != "" && p.Words.Tenant(name) == 0 {
		col.word = wordOf(a.Subject)
	}
	// The schema folds the case of names, which quotes and documents do not.
	if a.Store == "table" && p.Words.Tenant(name) != 0 && !strings.Contains(name, "_") {
		quoted := `"((?i)` + regexp.QuoteMeta(name) + `)`
		col.asKey = p.spelling(p.spelling(name, `[^:\\]`+quoted+`"[:,]`), `bson:`+quoted+`[",]`)
		if col.inSQL = p.spelling(name, quoted+`\\?" ?(?:= ?[$?@:]|IN\b)`); col.inSQL != strings.ToLower(col.inSQL) {
			col.inSQL = `"` + col.inSQL + `"`
		}
	}
	return col
}

// agreedColumn goes, for a store with no schema, by its other accesses, or else by those of the stores of its kind.
func (p *Program) agreedColumn(a finding.Access) string {
	for _, sameSubject := range []bool{true, a.Store == "table"} {
		var names []string
		for _, other := range p.Accesses {
			if other.Store == a.Store && other.Column != "" && (other.Subject == a.Subject || !sameSubject) && !slices.Contains(names, other.Column) {
				names = append(names, other.Column)
			}
		}
		if len(names) == 1 {
			return names[0]
		}
	}
	return ""
}

// spelling returns how the module spells a name where a pattern finds it. That is
// otherwise if it finds none, and "" if the module has several spellings.
func (p *Program) spelling(otherwise, pattern string) string {
	if known, ok := p.spellings[pattern]; ok {
		return known
	}
	found, form := "", regexp.MustCompile(pattern)
	isAmbiguous := false
	for _, text := range p.Texts {
		for _, match := range form.FindAllSubmatch(text, -1) {
			isAmbiguous = isAmbiguous || found != "" && found != string(match[1])
			found = string(match[1])
		}
	}
	switch {
	case isAmbiguous:
		found = ""
	case found == "":
		found = otherwise
	}
	if p.spellings == nil {
		p.spellings = map[string]string{}
	}
	p.spellings[pattern] = found
	return found
}
