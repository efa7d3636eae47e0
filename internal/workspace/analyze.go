// Package workspace is the one way into the engine. Analyze checks a module
// whole, with its own configuration and schema, so that a package's findings
// depend neither on the driver nor on what else was named. Run sorts the
// arguments of the command into modules, and gives their share of each.
//
// There are three levels of caching. Package metadata reuses the answer of the
// go command, and package load the work on each package. This package keeps the
// result for a whole module under the digests of its files, configuration and
// schema, so that a run after no change reads the files and little else.
package workspace

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine"
	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
	"github.com/tenantvet/tenantvet/internal/workspace/load"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

// A Module says what to analyse, and how.
type Module struct {
	// Dir is the module's directory, or else that of the package.
	Dir    string
	Config *config.Config
	// Patterns name further packages than those of ./... to take for the project's own.
	Patterns []string
	// Loose, if set, holds files that form a package by themselves, to analyse in place of the module.
	Loose []string
	// Checked, if set, is a package that a driver has type-checked, to analyse
	// in place of the module. It needs no go command.
	Checked *golang.Source
	// Tags add to the build tags of the configuration.
	Tags  []string
	Tests bool
	// Env holds variables for the go command, on top of the process's.
	Env []string
	// Cache may be nil.
	Cache *cache.Cache
	// Progress, if set, is called after each package, by one goroutine at a time.
	Progress func(done, total int)
}

// An Overlay holds, by absolute path, the Go files that an editor has not saved.
type Overlay = metadata.Overlay

// An Analysis is the result for all first-party packages of a module. It has
// nothing from the files that the configuration excludes. No baseline is applied.
type Analysis struct {
	finding.Result
	Packages []Package
	LeftOut  LeftOut
	// NamesTenant is set if a tenant word occurs in the code or the schema.
	NamesTenant bool
	// Rival is set if the schema suggests another tenant word.
	Rival *schema.Rival
	// Settings holds the labels of the configuration's symbols that the code declares or uses.
	Settings []string

	listing *metadata.Listing
}

// A Package is one that was analysed, or should have been.
type Package struct {
	Path, Dir string
	// Files holds the version of each file that was read, or zero for one that cannot be edited.
	Files map[string]metadata.Version
	// Failure says why the package was not analysed, or not whole.
	Failure string
}

// Analyze analyses a module. A package that does not load is no error, but has a Failure.
func Analyze(ctx context.Context, module Module, overlay Overlay) (_ *Analysis, err error) {
	defer func() { // so that a panic does not end a driver, or the analysis of other modules
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v\n%s", cause, debug.Stack())
		}
	}()
	if module.Checked != nil {
		return analyzeChecked(ctx, module)
	}
	in, err := readInputs(ctx, module, overlay)
	if err != nil {
		return nil, err
	}
	key := cache.Key("analysis", in.listing.Digest, in.Config.Digest(), in.schema.Digest())
	a := &Analysis{listing: in.listing}
	if in.Cache.GetValue(key, a) {
		return a, nil
	}
	a, repeatable, err := in.analyze(ctx)
	if err == nil && repeatable {
		in.Cache.PutValue(key, a)
	}
	return a, err
}

func (in *inputs) analyze(ctx context.Context) (a *Analysis, repeatable bool, err error) {
	project, err := engine.NewProject(in.Config, in.schema)
	if err != nil {
		return nil, false, err
	}
	pkgs, repeatable, err := load.Run(ctx, in.job(project))
	if err != nil {
		return nil, false, err
	}
	a = &Analysis{listing: in.listing, LeftOut: readLeftOut(in.listing, in.Config)}
	whole := len(unreadable(in.listing, in.Config)) == 0
	var lowered []*ir.Package
	for _, p := range pkgs {
		files := map[string]metadata.Version{}
		for _, file := range p.Files {
			files[file] = in.listing.Version(file)
		}
		a.Packages = append(a.Packages, Package{p.Path, p.Dir, files, p.Failure})
		whole = whole && p.Failure == ""
		if p.IR != nil {
			lowered, a.Problems = append(lowered, p.IR), append(a.Problems, p.Problems...)
		}
	}
	if err := a.check(ctx, project, in.schema, lowered); err != nil {
		return nil, false, err
	}
	a.withhold(in.Config, whole)
	return a, repeatable, nil
}

// analyzeChecked takes all other packages for code out of sight, which stops blame.
func analyzeChecked(ctx context.Context, module Module) (*Analysis, error) {
	tables, err := schema.Scan(module.Dir, module.Config, module.Cache)
	if err != nil {
		return nil, err
	}
	project, err := engine.NewProject(module.Config, tables)
	if err != nil {
		return nil, err
	}
	a := &Analysis{Packages: []Package{{Path: module.Checked.Types.Path(), Dir: module.Dir}}}
	if err := a.check(ctx, project, tables, []*ir.Package{project.Lower(*module.Checked)}); err != nil {
		return nil, err
	}
	a.withhold(module.Config, false)
	return a, nil
}

func (a *Analysis) check(ctx context.Context, project *engine.Project, tables *schema.Schema, pkgs []*ir.Package) error {
	result, err := project.Check(ctx, pkgs)
	if err != nil {
		return err
	}
	result.Problems = slices.Concat(result.Problems, tables.Problems, a.Problems)
	a.Result, a.Rival = *result, tables.Rival
	for _, p := range pkgs {
		a.Settings = append(a.Settings, p.Settings...)
	}
	a.NamesTenant = tables.NamesTenant() || slices.ContainsFunc(pkgs, func(p *ir.Package) bool { return p.NamesTenant })
	return nil
}

// withhold takes out what lies in excluded files, and the suppressions that are
// called unused although code that was not analysed may need them.
func (a *Analysis) withhold(cfg *config.Config, whole bool) {
	a.Result = without(a.Result, func(_ string, pos finding.Position) bool { return cfg.Excludes(pos.File) })
	a.Findings = slices.DeleteFunc(a.Findings, func(f finding.Finding) bool {
		return f.Kind == rule.Unused && (!whole || a.LeftOut.MayReach(f.Function))
	})
	for i, f := range a.Findings {
		if f.Kind == rule.Unused && a.LeftOut.HasCode() {
			a.Findings[i].Fix = nil // it may be reached by way of other functions
		}
	}
}

// without takes out of a result, in place, all that lies at some places.
func without(r finding.Result, drop func(pkg string, pos finding.Position) bool) finding.Result {
	r.Findings = slices.DeleteFunc(r.Findings, func(f finding.Finding) bool { return drop(f.Package, f.Pos) })
	r.StrictOnly = slices.DeleteFunc(r.StrictOnly, func(f finding.Finding) bool { return drop(f.Package, f.Pos) })
	r.Hints = slices.DeleteFunc(r.Hints, func(h finding.Hint) bool { return drop(h.Package, h.Pos) })
	r.Dismissed = slices.DeleteFunc(r.Dismissed, func(h finding.Hint) bool { return drop(h.Package, h.Pos) })
	r.Accesses = slices.DeleteFunc(r.Accesses, func(a finding.Access) bool { return drop(a.Package, a.Pos) })
	r.Suppressions = slices.DeleteFunc(r.Suppressions, func(s finding.Suppression) bool { return drop("", s.Pos) })
	r.Problems = slices.DeleteFunc(r.Problems, func(p finding.Problem) bool { return drop(p.Package, p.Pos) })
	return r
}
