package workspace

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/gomod"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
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
	Parts   []Part
	// LeftOut holds the files of the named directories that build constraints leave out.
	LeftOut []string
	// NamesTenant is set if a tenant word occurs in the code or schema of any module.
	NamesTenant bool
	// Rival is set if the schema of a module suggests another tenant word.
	Rival *schema.Rival

	// matched holds, by label, whether each symbol of the configurations names something.
	matched map[string]bool
}

// Unmatched returns the labels of the accessors, guards and calls of the configurations that name nothing.
func (out *Outcome) Unmatched() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(out.matched)), func(label string) bool { return out.matched[label] })
}

func (out *Outcome) noteSettings(cfg *config.Config, a *Analysis) {
	// What a symbol names may be in a package that did not load.
	partial := slices.ContainsFunc(a.Packages, func(p Package) bool { return p.Failure != "" })
	for _, symbol := range cfg.Symbols() {
		out.matched[symbol.Label] = out.matched[symbol.Label] || partial || slices.Contains(a.Settings, symbol.Label)
	}
}

// Skipped is a package, module or directory that could not be analysed.
type Skipped struct {
	Package, Reason string
	// Cause, if set, is the same for all that one missing dependency keeps out.
	Cause string
}

// A Part is one module's part of an Outcome.
type Part struct {
	Module
	// Packages holds the import paths of the packages that Findings covers whole.
	Packages []string
	// Partial is set if Findings covers only some files of other packages.
	Partial bool
	// Findings and StrictOnly are as in a result.
	Findings, StrictOnly []finding.Finding
	LeftOut              LeftOut
}

// Run analyses packages. It returns an error only if it could analyse nothing;
// what else fails is listed in the outcome as skipped.
func Run(ctx context.Context, opts Options) (*Outcome, error) {
	var err error
	if opts.Dir, err = filepath.Abs(opts.Dir); err != nil {
		return nil, err
	}
	targets, hidden, err := resolve(opts.Dir, opts.Patterns)
	if err != nil {
		return nil, err
	}
	out := &Outcome{matched: map[string]bool{}}
	out.addUnreadable(opts.Dir, hidden...)
	var failures []error
	for len(targets) > 0 {
		t := targets[0]
		strays, err := out.add(ctx, opts, t)
		if err != nil {
			if !slices.ContainsFunc(failures, func(other error) bool { return other.Error() == err.Error() }) {
				failures = append(failures, err)
			}
			out.Skipped = append(out.Skipped, Skipped{Package: relativePattern(opts.Dir, t.dir) + "/...", Reason: err.Error()})
		}
		targets = append(strays, targets[1:]...)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(out.Parts) == 0 {
		if len(failures) == 0 && len(out.Skipped) > 0 {
			return nil, errors.New(out.Skipped[0].Reason)
		}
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
	module, err := opts.module(t)
	if err != nil {
		return nil, err
	}
	a, err := Analyze(ctx, module, nil)
	if err != nil {
		return nil, err
	}
	sel, err := newSelection(t, module.Config, a)
	if err != nil {
		return nil, err
	}
	for _, file := range sel.strays() {
		strays = append(strays, &target{dir: t.dir, files: []string{file}, loose: true})
	}
	for _, hidden := range unreadable(a.listing, module.Config) {
		if t.names(hidden.Dir) {
			out.addUnreadable(opts.Dir, hidden)
		}
	}
	out.LeftOut = append(out.LeftOut, sel.leftOut()...)
	if len(sel.packages) == 0 {
		return strays, nil
	}
	if !t.loose {
		out.noteSettings(module.Config, a)
	}
	result := sel.result()
	out.Findings = append(out.Findings, result.Findings...)
	out.Accesses = append(out.Accesses, result.Accesses...)
	out.Suppressions = append(out.Suppressions, result.Suppressions...)
	out.Problems = append(out.Problems, result.Problems...)
	out.Hints, out.Dismissed = append(out.Hints, result.Hints...), append(out.Dismissed, result.Dismissed...)
	out.Skipped = append(out.Skipped, sel.skipped()...)
	out.Parts = append(out.Parts, Part{module, sel.covered(), len(t.files) > 0 && !t.loose, result.Findings, result.StrictOnly, a.LeftOut})
	out.NamesTenant, out.Rival = out.NamesTenant || a.NamesTenant, cmp.Or(out.Rival, a.Rival)
	return strays, nil
}

func (out *Outcome) addUnreadable(from string, dirs ...metadata.Unreadable) {
	for _, hidden := range dirs {
		out.Skipped = append(out.Skipped, Skipped{Package: relativePattern(from, hidden.Dir) + "/...", Reason: hidden.Reason})
	}
}

// module returns what to analyse for a target.
func (opts Options) module(t *target) (Module, error) {
	isTest := func(file string) bool { return strings.HasSuffix(file, "_test.go") }
	m := Module{
		Dir: t.dir, Patterns: t.patterns, Cache: opts.Cache,
		Tags: metadata.SplitTags(opts.Tags), Tests: opts.Tests || slices.ContainsFunc(t.files, isTest),
	}
	if t.loose {
		m.Loose = t.files
	}
	if opts.Progress != nil {
		m.Progress = func(done, total int) { opts.Progress(Progress{t.dir, done, total}) }
		m.Progress(0, 0)
	}
	var err error
	if opts.ConfigFile == "" {
		m.Config, err = config.Find(t.dir)
	} else {
		m.Config, err = config.Load(gomod.Resolve(opts.Dir, opts.ConfigFile))
	}
	if err != nil {
		return m, err
	}
	m.Config.Strict = m.Config.Strict || opts.Strict
	return m, nil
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
	slices.Sort(out.LeftOut)
	out.Problems, out.Skipped = slices.Compact(out.Problems), slices.Compact(out.Skipped)
}
