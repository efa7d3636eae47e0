// Package plugin adds tenantvet to golangci-lint as a module plugin. It is
// imported for its effect, by the binary that "golangci-lint custom" builds.
package plugin

import (
	"os"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/host/pass"
	"github.com/tenantvet/tenantvet/internal/project/config"
)

func init() { register.Plugin("tenantvet", newLinter) }

type linter struct{ suite *pass.Suite }

// newLinter takes the keys of .tenantvet.yml. With none, that file is used.
func newLinter(settings any) (register.LinterPlugin, error) {
	workDir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	configure := pass.FromSettings(settings)
	if keys, ok := settings.(map[string]any); settings == nil || ok && len(keys) == 0 {
		configure = config.Find
	}
	return linter{pass.NewSuite(workDir, configure)}, nil
}

func (linter) GetLoadMode() string { return register.LoadModeTypesInfo }

// BuildAnalyzers puts the digest into the worker's name, which golangci-lint
// makes part of its keys for both facts and issues.
func (l linter) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	digest, err := l.suite.Digest()
	if err != nil {
		return nil, err
	}
	analyzers := l.suite.Analyzers("_" + digest)
	for _, a := range analyzers {
		dropTraces(a)
	}
	return analyzers, nil
}

// dropTraces keeps golangci-lint from printing each step as an issue of its own.
func dropTraces(a *analysis.Analyzer) {
	run := a.Run
	a.Run = func(p *analysis.Pass) (any, error) {
		brief := *p
		brief.Report = func(d analysis.Diagnostic) {
			d.Related = nil
			p.Report(d)
		}
		return run(&brief)
	}
}
