// Package engine gives each access its verdict and at most one defect, and
// applies suppressions. It judges every access as under strict, and leaves out
// the strict findings at the end, so that summaries do not depend on the mode.
package engine

import (
	"context"
	"slices"
	"sync"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/rules"
	"github.com/tenantvet/tenantvet/internal/frontend/clients"
	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Project is what is known before any Go code is read. It is safe for concurrent use.
type Project struct {
	config *config.Config
	tables *schema.Schema
	rules  map[rule.Name]rule.Rule
	world  eval.World
}

// NewProject joins a configuration with the schema of a module.
func NewProject(cfg *config.Config, tables *schema.Schema) (*Project, error) {
	cat, err := catalog.Load(cfg.Calls)
	if err != nil {
		return nil, err
	}
	vocab := words.New(cfg.Tenant.Names, cfg.Tenant.Inner)
	p := &Project{config: cfg, tables: tables, rules: map[rule.Name]rule.Rule{}}
	p.world = eval.World{Catalog: cat, Words: vocab, Sites: withPolicies(clients.New(cat, tables, vocab).Sites), Enforced: cfg.EnforcedBy != ""}
	for _, r := range rule.Names() {
		if cfg.Rules.Runs(r) {
			p.rules[r] = rule.Rule{Name: r, Word: rules.Wording(r)}
		}
	}
	return p, nil
}

// withPolicies marks as enforced the sites whose policy restricts them.
func withPolicies(lower func(*ir.Term) []ir.Site) func(*ir.Term) []ir.Site {
	return func(call *ir.Term) []ir.Site {
		sites := slices.Clone(lower(call))
		for i, site := range sites {
			if site.Policy == nil {
				continue
			}
			switch level := new(eval.Knowledge).Restrict(site.Policy, ir.Outer).Level; {
			case level == eval.Scoped:
				sites[i].Flags |= ir.Enforced
			case level >= eval.Opaque:
				sites[i].Filter = ir.And(site.Filter, ir.Opaque(ir.Unknown("policy")))
			}
		}
		return sites
	}
}

// Lower turns a package into ir. The result depends on the source, on the
// declarations of its imports and on the configuration, but not on the schema.
func (p *Project) Lower(src golang.Source) *ir.Package {
	return golang.Lower(src, golang.Knowledge{Words: p.world.Words, Catalog: p.world.Catalog, Config: p.config})
}

// Check analyses all first-party packages of a module together.
func (p *Project) Check(ctx context.Context, pkgs []*ir.Package) (*finding.Result, error) {
	a := p.analyse(&eval.Program{Packages: pkgs})
	return a.result(true), ctx.Err()
}

// An analysis holds the judgements of one run.
type analysis struct {
	*Project
	packages  []*ir.Package
	summaries map[string]*ir.Summary

	mu        sync.Mutex
	functions map[string]*judged
}

func (p *Project) analyse(program *eval.Program) *analysis {
	a := &analysis{Project: p, packages: program.Packages, functions: map[string]*judged{}}
	program.World = &p.world
	program.Judge = func(ev *eval.Evaluation) []ir.Duty {
		function, duties := a.judge(ev)
		a.mu.Lock()
		defer a.mu.Unlock()
		a.functions[ev.Func.Name] = function
		return duties
	}
	a.summaries = program.Solve()
	a.settle()
	return a
}
