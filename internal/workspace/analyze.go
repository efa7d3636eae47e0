// Package workspace is the one way into the engine. Analyze checks a module
// whole, with its own configuration and schema, so that a package's findings
// depend neither on the driver nor on what else was named. Run sorts the
// arguments of the command into modules, and gives their share of each.
//
// There are four levels of caching. Package metadata reuses the answer of the
// go command, and package load the work on each package. This package keeps the
// result for a whole module under the digests of its files, configuration and
// schema, so that a run after no change reads the files and little else. It also keeps
// the engine's memo, by which a run after an edit works out only what that reaches.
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
	// computed is the share of the engine's steps that this very run did not find in the memo.
	computed float64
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
	defer survive(&err)
	if module.Checked != nil {
		return analyzeChecked(ctx, module)
	}
	in, err := readInputs(ctx, module, overlay)
	if err != nil {
		return nil, err
	}
	key := cache.Key("analysis", in.listing.Digest, in.Config.Digest(), in.schema.Digest())
	var found findings
	if !in.Cache.GetValue(key, &found) {
		if found, err = in.analyze(ctx, key); err != nil {
			return nil, err
		}
	}
	a := found.complete(in.schema)
	a.listing = in.listing
	a.withhold(in.Config, found.Whole)
	return a, nil
}

// survive is deferred, so that a panic does not end a driver, or the analysis of other modules.
func survive(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal error: %v\n%s", cause, debug.Stack())
	}
}

// findings is what is cached of an analysis. Its Result is the engine's alone.
type findings struct {
	Analysis Analysis
	// Unlowered lists the functions that did not get to the engine.
	Unlowered []finding.Problem
	// Whole is set if all of the module was analysed.
	Whole bool
}

func (f *findings) add(pkg *ir.Package) {
	f.Analysis.Settings = append(f.Analysis.Settings, pkg.Settings...)
	f.Analysis.NamesTenant = f.Analysis.NamesTenant || pkg.NamesTenant
}

func (f findings) complete(tables *schema.Schema) *Analysis {
	a := &f.Analysis
	a.Problems, a.Rival = slices.Concat(a.Problems, tables.Problems, f.Unlowered), tables.Rival
	a.NamesTenant = a.NamesTenant || tables.NamesTenant()
	return a
}

// analyze stores what it finds under a key.
func (in *inputs) analyze(ctx context.Context, key string) (found findings, err error) {
	project, err := engine.NewProject(in.Config, in.schema)
	if err != nil {
		return found, err
	}
	recalled, job := in.recallInBackground(), in.job(project)
	defer job.Storing.Wait()
	pkgs, repeatable, err := load.Run(ctx, job)
	if err != nil {
		return found, err
	}
	found.Analysis.LeftOut, found.Whole = readLeftOut(in.listing, in.Config), len(unreadable(in.listing, in.Config)) == 0
	var lowered []*ir.Package
	var unlowered []string
	for _, p := range pkgs {
		files := map[string]metadata.Version{}
		for _, file := range p.Files {
			files[file] = in.listing.Version(file)
		}
		found.Analysis.Packages = append(found.Analysis.Packages, Package{p.Path, p.Dir, files, p.Failure})
		found.Whole = found.Whole && p.Failure == ""
		if p.IR == nil {
			unlowered = append(unlowered, p.Path)
		} else {
			found.add(p.IR)
			lowered, found.Unlowered = append(lowered, p.IR), append(found.Unlowered, p.Problems...)
		}
	}
	earlier := <-recalled
	result, err := project.Check(ctx, lowered, earlier)
	if err != nil {
		return found, err
	}
	if found.Analysis.Result, found.Analysis.computed = *result, earlier.Computed(); repeatable {
		stored := found
		job.Storing.Go(func() { in.Cache.PutValue(key, stored) })
		in.remember(earlier, unlowered)
	}
	return found, nil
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
	pkg := project.Lower(*module.Checked)
	result, err := project.Check(ctx, []*ir.Package{pkg}, nil)
	if err != nil {
		return nil, err
	}
	found := findings{Analysis: Analysis{Result: *result, Packages: []Package{{Path: pkg.Path, Dir: module.Dir}}}}
	found.add(pkg)
	a := found.complete(tables)
	a.withhold(module.Config, false)
	return a, nil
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
