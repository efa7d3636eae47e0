// Package pass serves the drivers of go/analysis.
//
// One worker analyzer gets a package's share of the analysis of its module; the
// others report their rule's part of that. The drivers cache by a package's Go
// sources and imports alone, which a finding does not depend on alone. So those
// that cache pin the analysis first, and add its digest to their keys.
package pass

import (
	"context"
	"go/token"
	"sync"
	"weak"

	"github.com/tenantvet/tenantvet/internal/host/share"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/workspace"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// Configure returns the configuration of the module in a directory.
type Configure func(moduleDir string) (*config.Config, error)

// FromSettings returns the Configure that gives every module these settings,
// which have the keys of the configuration file.
func FromSettings(settings any) Configure {
	return func(moduleDir string) (*config.Config, error) { return config.FromSettings(settings, moduleDir) }
}

// A Suite holds what the analyzers know of each module. Once it is set up, it
// is safe for concurrent use.
type Suite struct {
	// Cache opens the cache for an analysis.
	Cache func() *cache.Cache
	// Pinned, if set, is reported from in place of a new analysis.
	Pinned *Pinned

	configure Configure
	mu        sync.Mutex
	slots     map[string]*slot // by module directory
}

// A slot holds the latest analysis of one module.
type slot struct {
	mu sync.Mutex
	// run identifies the run of the driver that asked for it.
	run    weak.Pointer[token.FileSet]
	module *share.Module
	err    error
}

// NewSuite returns a suite that has analysed nothing yet.
func NewSuite(configure Configure) *Suite {
	return &Suite{Cache: cache.Open, configure: configure, slots: map[string]*slot{}}
}

// module returns the analysis of a module. Each run of a driver has a file set
// of its own, and gets a new one. So does a caller that found the last to be stale.
func (s *Suite) module(dir string, run *token.FileSet, stale *share.Module) (*share.Module, error) {
	s.mu.Lock()
	if s.slots[dir] == nil {
		s.slots[dir] = new(slot)
	}
	last := s.slots[dir]
	s.mu.Unlock()

	last.mu.Lock()
	defer last.mu.Unlock()
	if last.run.Value() != run || stale != nil && last.module == stale {
		last.run = weak.Make(run)
		last.module, last.err = s.read(workspace.Module{Dir: dir})
	}
	return last.module, last.err
}

// read analyses a module under the suite's configuration. A pass has no context.
func (s *Suite) read(module workspace.Module) (_ *share.Module, err error) {
	if module.Config, err = s.configure(module.Dir); err != nil {
		return nil, err
	}
	module.Cache = s.Cache()
	defer module.Cache.Trim()
	return share.Read(context.Background(), module, nil)
}
