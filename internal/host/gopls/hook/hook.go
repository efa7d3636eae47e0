// Package hook is all that gopls sees of tenantvet. The build copies it out of
// internal, where another module could not import it.
package hook

import (
	"os"
	"time"

	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/host/pass"
	"github.com/tenantvet/tenantvet/internal/project/config"
)

// A Hook serves one gopls process.
type Hook struct{ suite *pass.Suite }

// New returns a hook that has read nothing yet.
func New() Hook {
	workDir, _ := os.Getwd() // without it, nothing in the module cache is first-party
	return Hook{pass.NewSuite(workDir, config.Find)}
}

// Analyzer returns the analyzer that reports every rule.
func (h Hook) Analyzer() *analysis.Analyzer { return h.suite.Combined() }

// Hold calls analyse with the digest to add to the cache key of the package in
// dir. It covers the configuration, the baseline and the migrations as they were
// at since or later.
func (h Hook) Hold(pkgPath, dir string, since time.Time, analyse func(digest string)) {
	h.suite.Hold(pkgPath, dir, since, analyse)
}
