package setup

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A proposal is a configuration with its evidence.
type proposal struct {
	root string
	code *survey
	// tenants are the chosen words, others the likeliest of the rest, and inner possible boundaries inside.
	tenants, others, inner []candidate
	// schema is that of all modules, under the chosen words.
	schema *schema.Schema
	// replaces is a configuration file further up, which applied so far.
	replaces string
}

// A candidate is a word that may name the tenant.
type candidate struct {
	word string
	// tables are those with a column named after the word.
	tables             []string
	parameters, fields int
	accessors          []sighting
}

// groupWords name a group of people, as tenants usually are, but other things as well.
const groupWords = " account team project company customer business merchant shop site realm school clinic "

// personWords are on many tables in any project, and the tenant only where no group is.
const personWords = " user owner member "

// score weighs the evidence by how often the word means a tenant.
func (c candidate) score() float64 {
	evidence := float64(10*len(c.tables)+c.parameters) + float64(c.fields)/2
	if len(c.accessors) > 0 {
		evidence = 1.5*evidence + 10
	}
	switch {
	case slices.Contains(words.DefaultTenants(), c.word):
		return 6 * evidence
	case strings.Contains(groupWords, " "+c.word+" "):
		return 2 * evidence
	case strings.Contains(personWords, " "+c.word+" "):
		return evidence
	}
	return evidence / 2
}

// enoughScore is what two parameters named tenantID, or one table with user_id, come to.
const enoughScore = 10

// A memo lets the scans for each candidate read the files once.
type memo map[string][]byte

func (m memo) Get(key string) ([]byte, bool) { data, ok := m[key]; return data, ok }
func (m memo) Put(key string, data []byte)   { m[key] = data }

// A project is the modules that one configuration is for.
type project struct {
	root    string
	modules []string
	memo    memo
}

// scan returns the schemas of all modules as one.
func (p project) scan(names ...string) (*schema.Schema, error) {
	all := &schema.Schema{Tables: map[string]*schema.Table{}}
	for _, dir := range p.modules {
		s, err := schema.Scan(dir, &config.Config{Dir: p.root, Tenant: config.Tenant{Names: names}}, p.memo)
		if err != nil {
			return nil, err
		}
		for name, t := range s.Tables {
			if all.Tables[name] == nil || all.Tables[name].Class == schema.Shared {
				all.Tables[name] = t
			}
		}
		all.Migrations = append(all.Migrations, s.Migrations...)
		for _, problem := range s.Problems {
			if !slices.Contains(all.Problems, problem) {
				all.Problems = append(all.Problems, problem)
			}
		}
	}
	slices.Sort(all.Migrations)
	all.Migrations = slices.Compact(all.Migrations)
	return all, nil
}

func propose(root string, modules []string) (*proposal, error) {
	var paths []string
	for _, dir := range modules {
		files, err := schema.GoFiles(dir)
		if err != nil {
			return nil, err
		}
		paths = append(paths, files...)
	}
	slices.Sort(paths)
	p := &proposal{root: root, code: surveyFiles(root, slices.Compact(paths))}
	proj := project{root, modules, memo{}}
	candidates, err := p.candidates(proj)
	if err != nil {
		return nil, err
	}
	p.choose(candidates)
	p.schema, err = proj.scan(p.names()...)
	return p, err
}

// candidates returns the words that are worth weighing, the likeliest first.
func (p *proposal) candidates(proj project) ([]candidate, error) {
	declared, err := proj.scan()
	if err != nil {
		return nil, err
	}
	columns := map[string]int{}
	for _, t := range declared.Tables {
		for _, column := range t.Columns {
			if stem, ok := strings.CutSuffix(column, "id"); ok {
				stem = strings.TrimSuffix(stem, "_")
				columns[stem[strings.LastIndexByte(stem, '_')+1:]]++
			}
		}
	}
	seen := maps.Clone(columns)
	maps.Copy(seen, p.code.fields)
	maps.Copy(seen, p.code.parameters)
	for word := range p.code.accessors {
		seen[word]++
	}
	var candidates []candidate
	for _, word := range slices.Sorted(maps.Keys(seen)) {
		usual := slices.Contains(words.DefaultTenants(), word) || strings.Contains(groupWords+personWords, " "+word+" ")
		// Any other word must be on tables and in contexts, or on most tables.
		widespread := columns[word] >= 2 && len(p.code.accessors[word]) > 0 || columns[word] >= max(3, len(declared.Tables)/2)
		if !usual && !widespread || (&config.Config{Tenant: config.Tenant{Names: []string{word}}}).Validate() != nil {
			continue
		}
		s, err := proj.scan(word)
		if err != nil {
			return nil, err
		}
		c := candidate{word, tablesWith(s, word), p.code.parameters[word], p.code.fields[word], p.code.accessors[word]}
		candidates = append(candidates, c)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score(), a.score()) })
	return candidates, nil
}

func tablesWith(s *schema.Schema, word string) []string {
	vocab := words.New([]string{word}, nil)
	return tablesWhere(s, func(t *schema.Table) bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(t.Scopes)), func(column string) bool { return vocab.Tenant(column) == ir.Outer })
	})
}

func tablesWhere(s *schema.Schema, keep func(*schema.Table) bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.Tables)), func(name string) bool { return !keep(s.Tables[name]) })
}

func (p *proposal) choose(candidates []candidate) {
	const mostOthers = 3
	if len(candidates) == 0 || candidates[0].score() < enoughScore {
		return
	}
	best := candidates[0]
	p.tenants = []candidate{best}
	for _, c := range candidates[1:] {
		together := len(slices.DeleteFunc(slices.Clone(c.tables), func(name string) bool { return !slices.Contains(best.tables, name) }))
		switch {
		case sameBoundary(best, c):
			p.tenants = append(p.tenants, c)
		case len(c.accessors) > 0 && together >= 2 && (c.word == "user" || 3*together >= 2*len(best.tables)):
			p.inner = append(p.inner, c)
		case c.score() >= max(enoughScore, best.score()/20) && len(p.others) < mostOthers:
			p.others = append(p.others, c)
		}
	}
}

// sameBoundary reports whether a second word also stands for the tenant: it is
// another spelling, or a usual tenant word that the project uses much as the first.
func sameBoundary(best, c candidate) bool {
	defaults := words.DefaultTenants()
	if !slices.Contains(defaults, best.word) || !slices.Contains(defaults, c.word) {
		return false
	}
	return strings.HasPrefix(best.word, "org") && strings.HasPrefix(c.word, "org") || c.score() >= best.score()/4
}

func (p *proposal) names() []string { return wordsOf(p.tenants) }

func wordsOf(candidates []candidate) []string {
	var all []string
	for _, c := range candidates {
		all = append(all, c.word)
	}
	return all
}
