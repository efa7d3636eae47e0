package workspace

import (
	"context"
	"slices"
	"sync"

	"github.com/tenantvet/tenantvet/internal/engine"
	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/workspace/load"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

// Sources returns the syntax and types, which an analysis does not keep, of the
// first-party packages that hold some files. Each may have types of its own for what it imports.
func Sources(ctx context.Context, module Module, overlay Overlay, files []string) (sources []golang.Source, err error) {
	in, err := readInputs(ctx, module, overlay)
	if err != nil {
		return nil, err
	}
	project, err := engine.NewProject(in.Config, in.schema)
	if err != nil {
		return nil, err
	}
	chosen, job := in.analysed(), in.job(project)
	defer job.Storing.Wait()
	job.Afresh = func(p *metadata.Package) bool {
		return slices.ContainsFunc(p.Files, func(file string) bool { return slices.Contains(files, file) })
	}
	var mu sync.Mutex
	lower := job.Lower
	job.Lower = func(src golang.Source) *ir.Package {
		if src.FirstParty = func(path string) bool { return chosen[path] != nil }; job.Afresh(chosen[src.Types.Path()]) {
			mu.Lock()
			sources = append(sources, src)
			mu.Unlock()
		}
		return lower(src)
	}
	_, _, err = load.Run(ctx, job)
	return sources, err
}
