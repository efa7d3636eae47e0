package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// counted returns "1 table" or "2 tables".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// some returns the first few items of a list.
func some(items []string) string {
	const most = 4
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most-1], ", "), len(items)-most+1)
	}
	return strings.Join(items, ", ")
}

func (c *candidate) evidence() string {
	var parts []string
	if c.relation != "" {
		parts = append(parts, c.relation)
	}
	if len(c.tables) > 0 {
		parts = append(parts, fmt.Sprintf("a column of %s (%s)", counted(len(c.tables), "table"), some(c.tables)))
	}
	if c.members != "" {
		parts = append(parts, "has members in "+c.members)
	}
	if c.parameters > 0 {
		parts = append(parts, counted(c.parameters, "parameter"))
	}
	if c.fields > 0 {
		parts = append(parts, counted(c.fields, "struct field"))
	}
	if len(c.accessors) > 0 {
		parts = append(parts, "read from the context by "+c.accessors[0].String())
	}
	return c.word + ": " + strings.Join(parts, "; ")
}

func evidenceOf(prefix string, candidates []*candidate) []string {
	var lines []string
	for _, c := range candidates {
		lines = append(lines, prefix+c.evidence())
	}
	return lines
}

func (p *proposal) tenantEvidence() []string {
	if len(p.tenants) == 0 {
		return []string{"no column, parameter or context accessor shows a tenant; set tenant.names to the word that this project uses"}
	}
	return append(evidenceOf("", p.tenants), evidenceOf("not chosen, ", p.others)...)
}

func (p *proposal) migrations() []string {
	var dirs []string
	for _, dir := range p.schema.Migrations {
		dirs = append(dirs, relative(p.root, dir))
	}
	return dirs
}

func (p *proposal) schemaEvidence() []string {
	var lines []string
	list := func(what string, keep func(*schema.Table) bool) {
		if tables := tablesWhere(p.schema, keep); len(tables) > 0 {
			lines = append(lines, fmt.Sprintf("%s %s: %s", counted(len(tables), "table"), what, some(tables)))
		}
	}
	if dirs := p.migrations(); len(dirs) > 0 {
		lines = append(lines, "tables are declared in "+some(dirs))
	}
	list("known from Go models", func(t *schema.Table) bool { return t.Origin == schema.FromModels })
	list("known only from queries", func(t *schema.Table) bool { return t.Origin == schema.FromQueries })
	list("of the tenants themselves", func(t *schema.Table) bool { return t.Class == schema.Root })
	list("with a tenant column", func(t *schema.Table) bool { return t.Class == schema.Owned })
	list("owned through a foreign key", func(t *schema.Table) bool { return t.Class == schema.Child })
	list("shared by all tenants", func(t *schema.Table) bool { return t.Class == schema.Shared })
	for _, problem := range p.schema.Problems {
		lines = append(lines, fmt.Sprintf("%s:%d: %s", relative(p.root, problem.Pos.File), problem.Pos.Line, problem.Reason))
	}
	if len(lines) == 0 {
		return []string{"no migration, model or query shows a table; if they are kept elsewhere, set schema.paths"}
	}
	return lines
}

// enforcement returns what seems to restrict queries below the code, if anything does.
func (p *proposal) enforcement() (by config.Enforcement, evidence []string) {
	for _, kind := range []struct {
		by   config.Enforcement
		name string
	}{{config.ByHook, "an ORM hook or ent policy"}, {config.ByRLS, "row-level security"}} {
		if tables := tablesWhere(p.schema, func(t *schema.Table) bool { return t.EnforcedBy == kind.by }); len(tables) > 0 {
			by = kind.by
			evidence = append(evidence, fmt.Sprintf("%s covers %s (%s), which needs no setting", kind.name, counted(len(tables), "table"), some(tables)))
		}
	}
	if by != "" {
		if open := tablesWhere(p.schema, func(t *schema.Table) bool { return t.Class == schema.Owned && t.EnforcedBy == "" }); len(open) > 0 {
			evidence = append(evidence, "not covered: "+some(open))
		}
		return by, evidence
	}
	vocab := words.New(p.names(), nil)
	if i := slices.IndexFunc(p.code.settings, func(s sighting) bool { return vocab.Mentions(s.name) != 0 }); i >= 0 {
		return config.ByRLS, []string{"the code sets " + p.code.settings[i].String() + ", but no migration has a policy that reads it"}
	}
	for _, word := range p.names() {
		if found := p.code.connections[word]; len(found) > 0 {
			return config.ByConnection, []string{found[0].String() + " returns a database for one " + word}
		}
	}
	return "", []string{"no row-level security, ORM hook or connection per tenant was found"}
}

// printable keeps a project's names from breaking out of a comment or a terminal line.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return '?'
		}
		return r
	}, text)
}

// A page is text made of whole lines.
type page struct{ strings.Builder }

func (p *page) lines(prefix string, lines ...string) {
	for _, line := range lines {
		p.WriteString(strings.TrimRight(prefix+printable(line), " ") + "\n")
	}
}

func flow(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

// file returns the configuration. Only the tenant's names are set: the other
// keys change what counts as a leak, which is for the project's owners to say.
func (p *proposal) file() string {
	var f page
	f.lines("# ", "Configuration of tenantvet. Its docs/configuration.md describes every key.")
	f.lines("", "")
	f.lines("", "tenant:")
	f.lines("  # ", "The words for a tenant; any one of them suffices.")
	f.lines("  #   ", p.tenantEvidence()...)
	if len(p.tenants) > 0 {
		f.lines("  ", "names: "+flow(p.names()), "")
	} else {
		f.lines("", "  # names: "+flow(words.DefaultTenants()), "")
	}
	f.lines("  # ", "A boundary inside the tenant, required as well wherever a table or store has it.")
	f.lines("  #   ", evidenceOf("", p.inner)...)
	inner := wordsOf(p.inner)
	if len(inner) == 0 && !slices.Contains(p.names(), "user") {
		inner = []string{"user"}
	}
	f.lines("", "  # inner: "+flow(inner[:min(len(inner), 1)]), "", "schema:")

	f.lines("  # ", "Migrations are searched for unless paths names them.")
	f.lines("  #   ", p.schemaEvidence()...)
	var paths []string
	for _, dir := range p.migrations() {
		paths = append(paths, strconv.Quote(dir))
	}
	f.lines("", "  # paths: "+flow(paths), "")
	f.lines("  # ", "Tables that belong to no tenant, whatever their columns.", "shared: []")

	by, evidence := p.enforcement()
	f.lines("", "", "# What restricts every query below the code: rls, hook or connection.")
	f.lines("# ", "Setting it silences the rules query and ownership for all tables.")
	f.lines("#   ", evidence...)
	f.lines("", "# enforced-by: "+string(cmp.Or(by, config.ByRLS)), "")
	f.lines("", "# How vector stores must keep tenants apart: namespace or filter.", "# isolation: filter", "")
	f.lines("", "# Report whatever is neither proved scoped nor allowed with a reason.", "# strict: true", "")
	f.lines("", "# Files in which nothing is reported.", `# exclude: ["examples/**"]`)
	return f.String()
}

func (p *proposal) report(path string) string {
	var r page
	r.lines("", "tenant names: "+flow(p.names()))
	r.lines("  ", p.tenantEvidence()...)
	r.lines("  ", evidenceOf("possible inner boundary, ", p.inner)...)
	r.lines("", "schema:")
	r.lines("  ", p.schemaEvidence()...)
	by, evidence := p.enforcement()
	r.lines("", "enforcement: "+cmp.Or(string(by), "in the code"))
	r.lines("  ", evidence...)
	if p.replaces != "" {
		r.lines("", "note: "+p.replaces+" no longer applies here")
	}
	r.lines("", "wrote "+path+"; review it, then run tenantvet")
	return r.String()
}
