// Package workspace runs the analysis for the command. It sorts the arguments into
// modules, and analyses each module whole, with its own configuration and
// schema, so that a package's findings do not depend on what else was named.
//
// There are three levels of caching. Package golist reuses the answer of the go
// command, and package load the work on each package. This package keeps the
// result for a whole module under the digests of its files, configuration and
// schema, so that a run after no change reads the files and little else.
package workspace

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// Options say what to analyse.
type Options struct {
	// Dir is the directory that relative paths start from; "" is the current one.
	Dir string
	// Patterns are packages, directories and files. With none, every module below Dir is analysed.
	Patterns []string
	// ConfigFile, if set, is used for every module in place of its own.
	ConfigFile    string
	Strict, Tests bool
	// Tags is a comma-separated list of build tags.
	Tags string
	// Cache may be nil.
	Cache *cache.Cache
	// Progress, if set, is called by one goroutine at a time.
	Progress func(Progress)
}

// Progress says how far the work on a module is.
type Progress struct {
	// Dir is the module's directory.
	Dir string
	// Done and Total count its packages. Total is 0 until they are listed.
	Done, Total int
}

// An Outcome is what a run found in the packages that were named. No baseline is applied.
type Outcome struct {
	finding.Result
	Skipped []Skipped
	Modules []Module
	// NamesTenant is set if a tenant word occurs in the code or schema of any module.
	NamesTenant bool
}

// Skipped is a package or module that could not be analysed.
type Skipped struct{ Package, Reason string }

// A Module is one module's part of an Outcome.
type Module struct {
	Config *config.Config
	// Packages holds the import paths of the packages that Findings covers whole.
	Packages []string
	// Partial is set if Findings covers only some files of other packages.
	Partial  bool
	Findings []finding.Finding
}

// Run analyses packages. It returns an error only if it could analyse nothing;
// what else fails is listed in the outcome as skipped.
func Run(ctx context.Context, opts Options) (*Outcome, error) {
	var err error
	if opts.Dir, err = filepath.Abs(opts.Dir); err != nil {
		return nil, err
	}
	targets, err := resolve(ctx, opts.Dir, opts.Patterns)
	if err != nil {
		return nil, err
	}
	out := new(Outcome)
	var failures []error
	for len(targets) > 0 {
		t := targets[0]
		strays, err := out.add(ctx, opts, t)
		if err != nil {
			if !slices.ContainsFunc(failures, func(other error) bool { return other.Error() == err.Error() }) {
				failures = append(failures, err)
			}
			out.Skipped = append(out.Skipped, Skipped{relativePattern(opts.Dir, t.dir) + "/...", err.Error()})
		}
		targets = append(strays, targets[1:]...)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(out.Modules) == 0 {
		return nil, cmp.Or(errors.Join(failures...), errors.New("found no packages to check; are their files behind build tags? See -tags"))
	}
	for i, s := range out.Skipped {
		out.Skipped[i].Reason = strings.ReplaceAll(s.Reason, opts.Dir+string(filepath.Separator), "")
	}
	out.sort()
	return out, nil
}

// add analyses a target. It returns further targets for the named files that
// turn out to be part of no package, such as those with the build tag "ignore".
func (out *Outcome) add(ctx context.Context, opts Options, t *target) (strays []*target, err error) {
	m, err := openModule(ctx, opts, t)
	if err != nil {
		return nil, err
	}
	sel, err := m.selection()
	if err != nil {
		return nil, err
	}
	for _, file := range sel.strays {
		strays = append(strays, &target{dir: t.dir, files: []string{file}, loose: true})
	}
	if len(sel.packages) == 0 {
		return strays, nil
	}
	whole, err := m.analyse(ctx)
	if err != nil {
		return nil, err
	}
	result := sel.filter(whole)
	out.Findings = append(out.Findings, result.Findings...)
	out.Accesses = append(out.Accesses, result.Accesses...)
	out.Suppressions = append(out.Suppressions, result.Suppressions...)
	out.Problems = append(out.Problems, result.Problems...)
	out.Skipped = append(out.Skipped, sel.skipped(whole)...)
	out.Modules = append(out.Modules, Module{m.config, sel.covered(whole), len(t.files) > 0 && !t.loose, result.Findings})
	out.NamesTenant = out.NamesTenant || whole.NamesTenant
	return strays, nil
}

// sort orders the lists, and drops what several modules have in common.
func (out *Outcome) sort() {
	slices.SortStableFunc(out.Findings, func(a, b finding.Finding) int { return a.Pos.Compare(b.Pos) })
	slices.SortStableFunc(out.Accesses, func(a, b finding.Access) int { return a.Pos.Compare(b.Pos) })
	slices.SortStableFunc(out.Suppressions, func(a, b finding.Suppression) int { return a.Pos.Compare(b.Pos) })
	slices.SortFunc(out.Problems, func(a, b finding.Problem) int {
		return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Package, b.Package), cmp.Compare(a.Reason, b.Reason))
	})
	slices.SortFunc(out.Skipped, func(a, b Skipped) int {
		return cmp.Or(cmp.Compare(a.Package, b.Package), cmp.Compare(a.Reason, b.Reason))
	})
	out.Problems, out.Skipped = slices.Compact(out.Problems), slices.Compact(out.Skipped)
}
