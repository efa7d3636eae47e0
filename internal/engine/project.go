// Package engine gives each access of a program its verdict, and each mistake one finding.
//
// Package eval evaluates the functions, and package reach walks from the entries
// to the accesses. At each, package prove is asked for a proof and, failing that,
// package blame for a fault or a doubt. What is not proved becomes an obligation,
// which travels back to the entry: an owner check of the result can discharge it,
// a suppression can lift it, and it finds the place where one edit mends it. It is
// then entered in the ledger, once, and nothing withdraws it. Findings and the
// audit are both read from the ledger, so they agree.
//
// Each visit of a function gets a hearing, whose report is plain data. Package
// memo keeps the reports, so that after an edit only a few hearings are held again.
package engine

import (
	"context"
	"slices"
	"sync"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/frontend/clients"
	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Project is what is known before any Go code is read. It is safe for concurrent use.
type Project struct {
	config *config.Config
	tables *schema.Schema
	world  eval.World
}

// NewProject joins a configuration with the schema of a module.
func NewProject(cfg *config.Config, tables *schema.Schema) (*Project, error) {
	cat, err := catalog.Load(cfg.Calls)
	if err != nil {
		return nil, err
	}
	vocab := words.New(cfg.Tenant.Names, cfg.Tenant.Inner)
	world := eval.World{Catalog: cat, Words: vocab, Sites: clients.New(cat, tables, vocab).Sites}
	return &Project{config: cfg, tables: tables, world: world}, nil
}

// Lower turns a package into ir. The result depends on the source, on the
// declarations of its imports and on the configuration, but not on the schema.
func (p *Project) Lower(src golang.Source) *ir.Package {
	return golang.Lower(src, p.knowledge())
}

// LowerEdited is Lower for a package in which only some files' bodies have changed: see [golang.LowerEdited].
func (p *Project) LowerEdited(src golang.Source, earlier *ir.Package, edited []int) (*ir.Package, bool) {
	return golang.LowerEdited(src, p.knowledge(), earlier, edited)
}

func (p *Project) knowledge() golang.Knowledge {
	return golang.Knowledge{Words: p.world.Words, Catalog: p.world.Catalog, Config: p.config}
}

// Check analyses all first-party packages of a module together. The memo, which may
// be nil, is that of earlier runs with the same configuration and schema.
func (p *Project) Check(ctx context.Context, pkgs []*ir.Package, earlier *memo.Memo) (*finding.Result, error) {
	allows, world := indexAllows(pkgs), p.world
	world.Suppressed, world.SuppressionsIn = allows.covers, allows.within
	program := eval.NewProgram(&world, pkgs, earlier)
	functions, err := program.Evaluate(ctx)
	if err != nil {
		return nil, err
	}
	j := &judge{
		background: &background{
			Project: p, program: program, project: p.newFacts(pkgs), allows: allows, families: map[string]facts.Family{},
			siblings: map[siblingKey]bool{}, criteria: map[*eval.Function][]criterion{}, rows: map[*eval.Function]rowIndex{},
		},
		ledger: newLedger(!allows.isEmpty()), pkgs: pkgs, memo: earlier, leftOpen: make([]*report, 1), landmarks: map[*ir.Func][]landmark{},
	}
	j.symbols = sync.OnceValue(j.guardSymbols)
	j.survey(functions)
	reach.Walk(ctx, reach.Input{Program: program, Project: j.project, Functions: functions, Memo: earlier, Salt: j.salt}, j)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	j.close()
	return j.result(functions), nil
}

// newFacts returns what is known of the project before the survey.
func (p *Project) newFacts(pkgs []*ir.Package) *facts.Project {
	project := &facts.Project{
		People: p.people(), Words: p.world.Words, Refers: p.references(), IsNullable: p.isNullable, HasRowPerTenant: p.hasRowPerTenant,
		Enforced: p.config.EnforcedBy != "", PerConnection: p.config.EnforcedBy == config.ByConnection,
		TenantInContext: p.tables.TenantInContext || slices.ContainsFunc(pkgs, func(pkg *ir.Package) bool { return pkg.TenantInContext }),
		HasLostCaller:   map[string]bool{}, CheckedPaths: map[string]bool{}, Pooled: map[string]bool{},
	}
	for _, pkg := range pkgs {
		for _, name := range pkg.LostCalls {
			project.HasLostCaller[name] = true
		}
	}
	if people := p.tables.Table(project.People); people != nil {
		project.PeopleHaveRoles = slices.Contains(people.Columns, "role")
	}
	return project
}

// references returns the function that gives the table whose rows a column identifies, or "".
func (p *Project) references() func(table, column string) string {
	known := map[[2]string]string{}
	return func(table, column string) string {
		name, ok := known[[2]string{table, column}]
		if !ok {
			name = p.tables.Refers(table, column)
			if t := p.tables.Table(name); t != nil && t.Class == schema.Root {
				name = facts.Tenants
			}
			known[[2]string{table, column}] = name
		}
		return name
	}
}

func (p *Project) isNullable(table, column string) bool {
	t := p.tables.Table(table)
	return t != nil && slices.Contains(t.Nullable, column)
}

// hasRowPerTenant reports whether a table's key is the tenant, so that it only adds columns to the tenant table.
func (p *Project) hasRowPerTenant(table string) bool {
	t := p.tables.Table(table)
	return t != nil && len(t.Primary) == 1 && t.Scopes[t.Primary[0]] == ir.Outer
}

// people returns the table of people, if it has no tenant column.
func (p *Project) people() string {
	for _, name := range words.PeopleTables {
		if t := p.tables.Table(name); t != nil && t.Class != schema.Root && len(t.Scopes) == 0 {
			return t.Name
		}
	}
	return ""
}
