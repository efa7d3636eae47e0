// Package pass runs the model under the drivers of go/analysis.
//
// One worker analyzer owns the facts and analyses a package; the others only
// report their share of its result. The drivers cache by Go sources alone, so
// each must add a digest of everything else to its key: Digest serves those
// that run once, and Hold those that keep running.
package pass

import (
	"errors"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// Configure returns the configuration of the module in a directory.
type Configure func(moduleDir string) (*config.Config, error)

// A Suite holds what the analyzers know of each module. It is safe for concurrent use.
type Suite struct {
	workDir   string
	configure Configure
	memo      func() *cache.Cache

	mu    sync.Mutex
	slots map[string]*slot // by module directory
}

// A slot holds the latest reading of one module.
type slot struct {
	module atomic.Pointer[module]
	// held is read-locked for as long as module must not change.
	held sync.RWMutex

	refreshing sync.Mutex
	readAt     time.Time
}

// NewSuite returns a suite for a driver that the user started in workDir. The
// module there decides which packages of the module cache are first-party; an
// empty workDir means none.
func NewSuite(workDir string, configure Configure) *Suite {
	return &Suite{
		workDir:   workDir,
		configure: configure,
		memo:      sync.OnceValue(cache.Open),
		slots:     make(map[string]*slot),
	}
}

// Digest returns a hash of all that results depend on, other than Go sources,
// in every module that the go command can reach from the working directory.
// It fails if a configuration or a baseline cannot be used.
func (s *Suite) Digest() (string, error) {
	var digests []string
	var errs []error
	for _, dir := range reachableModules(s.workDir) {
		known := s.slot(dir).module.Load().read()
		digests = append(digests, known.digest)
		if known.err != nil && !repeats(errs, known.err) {
			errs = append(errs, known.err)
		}
	}
	return hash(digests...), errors.Join(errs...)
}

// repeats is for modules that share one bad file.
func repeats(errs []error, err error) bool {
	for _, earlier := range errs {
		if earlier.Error() == err.Error() {
			return true
		}
	}
	return false
}

// Hold reads the module of a package again, unless that was done after since,
// and calls analyse with its digest. The analyzers see just that reading until
// analyse returns, so its result may be cached under the digest. The digest is
// empty for a package that is not first-party.
func (s *Suite) Hold(pkgPath, dir string, since time.Time, analyse func(digest string)) {
	slot, fetched := s.slotOf(dir)
	if slot == nil {
		analyse("")
		return
	}
	slot.refresh(since)
	slot.held.RLock()
	defer slot.held.RUnlock()
	if m := slot.module.Load(); !fetched || m.owns(pkgPath) {
		analyse(m.read().digest)
	} else {
		analyse("")
	}
}

func (s *slot) refresh(since time.Time) {
	s.refreshing.Lock()
	defer s.refreshing.Unlock()
	if s.readAt.After(since) {
		return
	}
	s.readAt = time.Now()
	old := s.module.Load()
	oldDigest := old.read().digest
	if fresh := old.again(); fresh.read().digest != oldDigest {
		s.held.Lock()
		defer s.held.Unlock()
		s.module.Store(fresh)
	}
}

// FirstParty reports whether the package in dir is analysed at all.
func (s *Suite) FirstParty(pkgPath, dir string) bool {
	return s.moduleOf(pkgPath, dir) != nil
}

// InWorkspace reports whether the package in dir is one that "./..." can name:
// one of the working directory's module or of its workspace.
func (s *Suite) InWorkspace(dir string) bool {
	at := locate(dir)
	return at.origin == local && (s.workDir == "" || isMainModule(at.moduleDir, s.workDir))
}

// moduleOf returns the module by whose settings a package is analysed, or nil
// if the package is not first-party.
func (s *Suite) moduleOf(pkgPath, dir string) *module {
	slot, fetched := s.slotOf(dir)
	if slot == nil {
		return nil
	}
	if m := slot.module.Load(); !fetched || m.owns(pkgPath) {
		return m
	}
	return nil
}

// slotOf returns the slot of the module that holds dir or, if dir was fetched,
// of the module that depends on it.
func (s *Suite) slotOf(dir string) (_ *slot, fetched bool) {
	at := locate(dir)
	switch at.origin {
	case local:
		return s.slot(at.moduleDir), false
	case vendored:
		return s.slot(at.moduleDir), true
	case downloaded:
		if goMod := findUp(s.workDir, "go.mod"); goMod != "" {
			return s.slot(filepath.Dir(goMod)), true
		}
	}
	return nil, false
}

func (s *Suite) slot(moduleDir string) *slot {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.slots[moduleDir] == nil {
		fresh := new(slot)
		fresh.module.Store(newModule(moduleDir, s))
		s.slots[moduleDir] = fresh
	}
	return s.slots[moduleDir]
}

// FromSettings returns the Configure that gives every module these settings,
// which have the keys of the configuration file.
func FromSettings(settings any) Configure {
	return func(moduleDir string) (*config.Config, error) { return config.FromSettings(settings, moduleDir) }
}
