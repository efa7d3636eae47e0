package workspace

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/tenantvet/tenantvet/internal/engine"
	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/workspace/load"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

// inputs are all that the analysis of a module depends on.
type inputs struct {
	Module
	schema  *schema.Schema
	listing *metadata.Listing
}

func readInputs(ctx context.Context, module Module, overlay Overlay) (_ *inputs, err error) {
	in := &inputs{Module: module}
	var group errgroup.Group
	group.Go(func() (err error) {
		defer survive(&err)
		in.schema, err = schema.Scan(in.Dir, in.Config, in.Cache)
		return err
	})
	in.listing, err = metadata.List(ctx, in.request(), overlay, in.Cache)
	if err := cmp.Or(group.Wait(), err); err != nil {
		return nil, err
	}
	return in, in.addImportedSchemas()
}

// request asks for the whole module, and for whatever else is named.
func (m Module) request() metadata.Request {
	patterns := m.Loose
	if len(patterns) == 0 {
		patterns = append([]string{wholeModule}, m.Patterns...)
	}
	return metadata.Request{
		Dir: m.Dir, Patterns: slices.Compact(slices.Sorted(slices.Values(patterns))),
		Tags: m.Tags, MoreTags: m.Config.BuildTags, Tests: m.Tests, Env: m.Env,
	}
}

// addImportedSchemas adds the tables of the local modules that this one imports,
// whose code would otherwise be judged without them. Its own tables come first.
func (in *inputs) addImportedSchemas() error {
	seen := map[string]bool{in.Dir: true, "": true}
	for _, p := range in.listing.Packages {
		if !p.Module.IsLocal() || seen[p.Module.Dir] {
			continue
		}
		seen[p.Module.Dir] = true
		other, err := schema.Scan(p.Module.Dir, in.Config, in.Cache)
		if err != nil {
			return err
		}
		in.schema.Include(other)
	}
	return nil
}

// firstParty reports whether a package is the project's own code.
func (in *inputs) firstParty(p *metadata.Package) bool {
	named := p.Root || p.HasTests()
	owned := p.Module.IsLocal() || in.Config.IsFirstParty(p.Path)
	return !p.Standard && (named || owned)
}

// analysed returns, by import path, the variant of each first-party package
// that is lowered: the one with its test files, if there is one.
func (in *inputs) analysed() map[string]*metadata.Package {
	chosen := map[string]*metadata.Package{}
	for _, p := range in.listing.Packages {
		plain := p.ForTest == "" && chosen[p.Path] == nil
		if preferred := plain || p.HasTests(); preferred && len(p.Files) > 0 && in.firstParty(p) {
			chosen[p.Path] = p
		}
	}
	return chosen
}

func (in *inputs) job(project *engine.Project) load.Job {
	chosen := in.analysed()
	isFirstParty := func(path string) bool { return chosen[path] != nil }
	// Strictness decides what is reported, not how code is lowered.
	lenient := *in.Config
	lenient.Strict = false
	return load.Job{
		Listing: in.listing,
		Wanted:  func(p *metadata.Package) bool { return chosen[p.Path] == p },
		Lower: func(src golang.Source) *ir.Package {
			src.FirstParty = isFirstParty
			return project.Lower(src)
		},
		LowerEdited: func(src golang.Source, earlier *ir.Package, edited []int) (*ir.Package, bool) {
			src.FirstParty = isFirstParty
			return project.LowerEdited(src, earlier, edited)
		},
		Salt:     lenient.Digest(),
		Cache:    in.Cache,
		Storing:  new(sync.WaitGroup),
		Progress: in.Progress,
	}
}
