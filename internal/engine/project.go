// Package engine gives each access of a program its verdict, and each mistake one finding.
//
// Package eval evaluates the functions, and package reach walks from the entries
// to the accesses. At each, package prove is asked for a proof and, failing that,
// package blame for a fault or a doubt. What is not proved becomes an obligation,
// which travels back to the entry: an owner check of the result can discharge it,
// a suppression can lift it, and it finds the place where one edit mends it. It is
// then entered in the ledger, once, and nothing withdraws it. Findings and the
// audit are both read from the ledger, so they agree.
package engine

import (
	"context"
	"slices"
	"sync"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/prove"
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

// Check analyses all first-party packages of a module together.
func (p *Project) Check(ctx context.Context, pkgs []*ir.Package) (*finding.Result, error) {
	result, _, err := p.CheckWithMemo(ctx, pkgs)
	return result, err
}

// CheckWithMemo also returns the function that gives what [Project.Recheck] needs.
func (p *Project) CheckWithMemo(ctx context.Context, pkgs []*ir.Package) (*finding.Result, func() *ir.Memo, error) {
	program, allows := p.link(pkgs)
	evaluations := program.Evaluate(ctx)
	j := p.newJudge(program, pkgs, allows)
	j.survey(evaluations)
	reach.Walk(ctx, program, j.project, evaluations, j)
	j.settleCriteria()
	j.settleWaiting()
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	return j.result(pkgs, evaluations), program.Memo, nil
}

func (p *Project) link(pkgs []*ir.Package) (*eval.Program, allowIndex) {
	allows, world := indexAllows(pkgs), p.world
	world.Suppressed = allows.covers
	return eval.NewProgram(&world, pkgs), allows
}

func (p *Project) newJudge(program *eval.Program, pkgs []*ir.Package, allows allowIndex) *judge {
	project := &facts.Project{
		People: p.people(), Words: p.world.Words, Refers: p.references(), IsNullable: p.isNullable, HasRowPerTenant: p.hasRowPerTenant,
		Enforced: p.config.EnforcedBy != "", PerConnection: p.config.EnforcedBy == config.ByConnection,
		TenantInContext: p.tables.TenantInContext || slices.ContainsFunc(pkgs, func(pkg *ir.Package) bool { return pkg.TenantInContext }),
	}
	project.HasLostCaller = map[string]bool{}
	for _, pkg := range pkgs {
		for _, name := range pkg.LostCalls {
			project.HasLostCaller[name] = true
		}
	}
	if people := p.tables.Table(project.People); people != nil {
		project.PeopleHaveRoles = slices.Contains(people.Columns, "role")
	}
	return &judge{
		Project: p, program: program, project: project, ledger: newLedger(), allows: allows,
		proofs: prove.NewMemory(), blames: blame.NewMemory(), rows: map[*eval.Evaluation]rowIndex{},
		symbols: sync.OnceValue(func() map[string]string { return guardSymbols(pkgs) }), landmarks: map[*ir.Func][]landmark{},
	}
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
	for _, name := range []string{"users", "user", "people", "persons"} {
		if t := p.tables.Table(name); t != nil && t.Class != schema.Root && len(t.Scopes) == 0 {
			return t.Name
		}
	}
	return ""
}
