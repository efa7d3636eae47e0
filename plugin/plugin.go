// Package plugin adds tenantvet to golangci-lint as a module plugin. It is
// imported for its effect, by the binary that "golangci-lint custom" builds.
package plugin

import (
	"os"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/host/pass"
	"github.com/tenantvet/tenantvet/internal/host/share"
	"github.com/tenantvet/tenantvet/internal/output/rule/all"
	"github.com/tenantvet/tenantvet/internal/project/config"
)

func init() { register.Plugin("tenantvet", newLinter) }

type linter struct{ configure pass.Configure }

// newLinter takes the keys of .tenantvet.yml. With none, that file is used.
func newLinter(settings any) (register.LinterPlugin, error) {
	configure := pass.FromSettings(settings)
	if keys, ok := settings.(map[string]any); settings == nil || ok && len(keys) == 0 {
		configure = config.Find
	}
	return linter{configure}, nil
}

func (linter) GetLoadMode() string { return register.LoadModeTypesInfo }

// BuildAnalyzers analyses the modules, and puts the digest of their findings
// into the worker's name, which golangci-lint makes part of its key for issues.
func (l linter) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	workDir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	suite := pass.NewSuite(l.configure)
	if suite.Pinned, err = suite.Pin(workDir); err != nil {
		return nil, err
	}
	analyzers := suite.Analyzers(all.Rules(), "_"+suite.Pinned.Digest(share.WithoutTraces))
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
