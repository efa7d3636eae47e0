package pass

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"github.com/tenantvet/tenantvet/internal/host/collector"
	"github.com/tenantvet/tenantvet/internal/host/share"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/gomod"
	"github.com/tenantvet/tenantvet/internal/workspace"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

// Pinned holds the analyses of the main modules of a driver's run, as plain data.
type Pinned struct{ Modules []*share.Module }

// Pin analyses the modules that the go command takes for main ones in a
// directory. It fails if their configuration or baseline cannot be used.
func (s *Suite) Pin(workDir string) (*Pinned, error) {
	defer collector.Tune()()
	dirs, err := gomod.Main(workDir)
	if err != nil {
		return nil, err
	}
	pinned := new(Pinned)
	for _, dir := range dirs {
		m, err := s.read(workspace.Module{Dir: dir})
		if errors.Is(err, metadata.ErrNoGo) {
			break
		} else if err != nil {
			return nil, err
		}
		pinned.Modules = append(pinned.Modules, m)
	}
	if len(pinned.Modules) == 0 {
		_, err = s.configure(workDir)
	}
	pinned.requireTenant()
	return pinned, err
}

// requireTenant keeps a project that calls its tenants something else from passing for clean.
func (p *Pinned) requireTenant() {
	if slices.ContainsFunc(p.Modules, func(m *share.Module) bool { return m.NamesTenant }) {
		return
	}
	for _, m := range p.Modules {
		if i := slices.IndexFunc(m.Packages, func(pkg *share.Package) bool { return gomod.Root(pkg.Dir) == m.Dir }); i >= 0 {
			reason := fmt.Sprintf("no tenant word occurs in the code or the schema; set tenant.names in %s, or run \"tenantvet init\"", config.FileName)
			m.Packages[i].Notes = append(m.Packages[i].Notes, share.NotAnalysed("module", finding.Position{}, reason))
		}
	}
}

// Digest identifies all that the passes will report, with or without its traces.
// With no module to go by it is new each time, so that nothing is cached.
func (p *Pinned) Digest(traces share.Traces) string {
	const size = 32
	var parts []string
	for _, m := range p.Modules {
		parts = append(parts, m.Digest(traces))
	}
	if len(parts) == 0 {
		parts = append(parts, rand.Text())
	}
	return cache.Key(parts...)[:size]
}

// find returns the analysis of a module or, if that is no main one, the first
// that takes the files for the project's own. It may return nil.
func (p *Pinned) find(moduleDir string, files []string) *share.Module {
	if p == nil {
		return nil
	}
	i := slices.IndexFunc(p.Modules, func(m *share.Module) bool { return m.Dir == moduleDir })
	if i < 0 {
		i = slices.IndexFunc(p.Modules, func(m *share.Module) bool { return m.Find(files) != nil })
	}
	if i < 0 {
		return nil
	}
	return p.Modules[i]
}
