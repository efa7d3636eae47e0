package pass

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"sync"

	"github.com/tenantvet/tenantvet/internal/engine"
	"github.com/tenantvet/tenantvet/internal/output/baseline"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// A module is one reading of what lies around a module's Go code. Each part is
// read when first needed, because go vet starts a process for every package and
// most of them only ask whether they are first-party.
type module struct {
	dir   string
	suite *Suite

	config  func() (*config.Config, error)
	imports func() importPaths
	read    func() *inputs
	project func() (*engine.Project, error)
}

// inputs are all that a module's results depend on, other than Go sources.
type inputs struct {
	config   *config.Config
	tables   *schema.Schema
	baseline *baseline.Baseline
	// err is why the others cannot be used. The digest covers it too.
	err    error
	digest string
}

func newModule(dir string, suite *Suite) *module {
	m := &module{dir: dir, suite: suite}
	m.config = sync.OnceValues(func() (*config.Config, error) { return suite.configure(dir) })
	m.imports = sync.OnceValue(func() importPaths { return readImportPaths(dir) })
	m.read = sync.OnceValue(func() *inputs {
		in, err := m.readInputs()
		if err != nil {
			return &inputs{err: err, digest: hash(err.Error())}
		}
		return in
	})
	m.project = sync.OnceValues(func() (*engine.Project, error) {
		in := m.read()
		if in.err != nil {
			return nil, in.err
		}
		return engine.NewProject(in.config, in.tables)
	})
	return m
}

// again returns a new reading of the same module.
func (m *module) again() *module { return newModule(m.dir, m.suite) }

func (m *module) readInputs() (*inputs, error) {
	cfg, err := m.config()
	if err != nil {
		return nil, err
	}
	accepted, err := baseline.Load(cfg)
	if err != nil {
		return nil, err
	}
	tables, err := schema.Scan(m.dir, cfg, m.suite.memo())
	if err != nil {
		return nil, err
	}
	digest := hash(cfg.Digest(), tables.Digest(), accepted.Digest(), hash(m.imports().local()...))
	return &inputs{config: cfg, tables: tables, baseline: accepted, digest: digest}, nil
}

// owns reports whether an import path is first-party as seen from the module.
func (m *module) owns(pkgPath string) bool {
	if m.imports().isLocal(pkgPath) {
		return true
	}
	cfg, err := m.config()
	return err == nil && slices.ContainsFunc(cfg.FirstParty, func(prefix string) bool {
		return hasPathPrefix(pkgPath, prefix)
	})
}

func hash(parts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return hex.EncodeToString(sum[:16])
}
