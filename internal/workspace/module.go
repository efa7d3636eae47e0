package workspace

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/tenantvet/tenantvet/internal/engine"
	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
	"github.com/tenantvet/tenantvet/internal/workspace/golist"
	"github.com/tenantvet/tenantvet/internal/workspace/load"
)

// A module is a target with all that its analysis depends on.
type module struct {
	*target
	opts    Options
	config  *config.Config
	schema  *schema.Schema
	listing *golist.Listing
}

// An analysis is the result for all first-party packages of a module.
type analysis struct {
	Result finding.Result
	// Failures says, by import path, why packages could not be lowered.
	Failures    map[string]string
	NamesTenant bool
}

func openModule(ctx context.Context, opts Options, t *target) (*module, error) {
	m := &module{target: t, opts: opts}
	m.report(0, 0)
	var err error
	switch file := opts.ConfigFile; {
	case file == "":
		m.config, err = config.Find(t.dir)
	case filepath.IsAbs(file):
		m.config, err = config.Load(file)
	default:
		m.config, err = config.Load(filepath.Join(opts.Dir, file))
	}
	if err != nil {
		return nil, err
	}
	m.config.Strict = m.config.Strict || opts.Strict

	var group errgroup.Group
	group.Go(func() (err error) {
		m.schema, err = schema.Scan(t.dir, m.config, opts.Cache)
		return err
	})
	m.listing, err = golist.List(ctx, m.request(), opts.Cache)
	if err := cmp.Or(group.Wait(), err); err != nil {
		return nil, err
	}
	return m, m.addImportedSchemas()
}

// addImportedSchemas adds the tables of the local modules that this one imports,
// whose code would otherwise be judged without them. Its own tables come first.
func (m *module) addImportedSchemas() error {
	seen := map[string]bool{m.dir: true, "": true}
	for _, p := range m.listing.Packages {
		if !p.Module.Local() || seen[p.Module.Dir] {
			continue
		}
		seen[p.Module.Dir] = true
		other, err := schema.Scan(p.Module.Dir, m.config, m.opts.Cache)
		if err != nil {
			return err
		}
		m.schema.Include(other)
	}
	return nil
}

func (m *module) report(done, total int) {
	if m.opts.Progress != nil {
		m.opts.Progress(Progress{Dir: m.dir, Done: done, Total: total})
	}
}

// request asks for the whole module, and for whatever else is named.
func (m *module) request() golist.Request {
	isTest := func(file string) bool { return strings.HasSuffix(file, "_test.go") }
	req := golist.Request{Dir: m.dir, Tags: m.opts.Tags, Tests: m.opts.Tests || slices.ContainsFunc(m.files, isTest)}
	if m.loose {
		req.Patterns = slices.Sorted(slices.Values(m.files))
		return req
	}
	req.Patterns = slices.Compact(slices.Sorted(slices.Values(append(slices.Clone(m.patterns), wholeModule))))
	return req
}

// firstParty reports whether a package is the project's own code.
func (m *module) firstParty(p *golist.Package) bool {
	return !p.Standard && (len(p.Match) > 0 || p.HasTests() || p.Module.Local() ||
		slices.ContainsFunc(m.config.FirstParty, func(prefix string) bool { return hasPathPrefix(p.Path(), prefix) }))
}

// analysed returns, by import path, the variant of each first-party package
// that is lowered: the one with its test files, if there is one.
func (m *module) analysed() map[string]*golist.Package {
	chosen := map[string]*golist.Package{}
	for _, p := range m.listing.Packages {
		plain := p.ForTest == "" && chosen[p.Path()] == nil
		if m.firstParty(p) && len(p.GoFiles)+len(p.CgoFiles) > 0 && (plain || p.HasTests()) {
			chosen[p.Path()] = p
		}
	}
	return chosen
}

func (m *module) analyse(ctx context.Context) (*analysis, error) {
	key := cache.Key("analysis", m.listing.Digest, m.config.Dir, m.config.Digest(), m.schema.Digest())
	whole := new(analysis)
	if m.opts.Cache.GetValue(key, whole) {
		return whole, nil
	}

	project, err := engine.NewProject(m.config, m.schema)
	if err != nil {
		return nil, err
	}
	pkgs, repeatable, err := load.Run(ctx, m.job(project))
	if err != nil {
		return nil, err
	}
	whole = &analysis{Failures: map[string]string{}, NamesTenant: m.schema.NamesTenant()}
	var lowered []*ir.Package
	problems := slices.Clone(m.schema.Problems)
	for _, p := range pkgs {
		if p.Failure != "" {
			whole.Failures[p.Path()] = p.Failure
		}
		if p.IR == nil {
			continue
		}
		lowered, problems = append(lowered, p.IR), append(problems, p.Problems...)
		whole.NamesTenant = whole.NamesTenant || p.IR.NamesTenant
	}
	if whole.Result, err = check(ctx, project, lowered); err != nil {
		return nil, err
	}
	whole.Result.Problems = append(whole.Result.Problems, problems...)
	if repeatable {
		m.opts.Cache.PutValue(key, whole)
	}
	return whole, nil
}

func (m *module) job(project *engine.Project) load.Job {
	chosen := m.analysed()
	// Strictness decides what is reported, not how code is lowered.
	lenient := *m.config
	lenient.Strict = false
	return load.Job{
		Listing: m.listing,
		Wanted:  func(p *golist.Package) bool { return chosen[p.Path()] == p },
		Lower: func(src golang.Source) *ir.Package {
			src.FirstParty = func(path string) bool { return chosen[path] != nil }
			return project.Lower(src)
		},
		Salt:     cache.Key(lenient.Dir, lenient.Digest()),
		Cache:    m.opts.Cache,
		Progress: m.report,
	}
}

// check keeps a panic from ending the analysis of other modules.
func check(ctx context.Context, project *engine.Project, pkgs []*ir.Package) (result finding.Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v\n%s", cause, debug.Stack())
		}
	}()
	checked, err := project.Check(ctx, pkgs)
	if err != nil {
		return result, err
	}
	return *checked, nil
}
