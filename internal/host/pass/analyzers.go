package pass

import (
	"reflect"
	"sync"
	"sync/atomic"

	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/host/share"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/config"
)

const (
	toolName = "tenantvet"
	toolURL  = "https://github.com/tenantvet/tenantvet"
)

// A result is what the worker found in one package.
type result struct {
	diagnostics []analysis.Diagnostic
	// claimed is set once an analyzer has taken on what could not be checked.
	claimed atomic.Bool
}

func (r *result) report(pass *analysis.Pass, category string) {
	for _, d := range r.diagnostics {
		if d.Category == category {
			pass.Report(d)
		}
	}
}

// Analyzers returns the worker, then an analyzer for each rule, then one named
// tenantvet that reports what could not be checked. The worker's name ends in
// suffix, for a driver that keys its cache on names.
func (s *Suite) Analyzers(rules []rule.Rule, suffix string) []*analysis.Analyzer {
	worker := s.worker(suffix)
	analyzers := []*analysis.Analyzer{worker}
	for _, r := range rules {
		analyzers = append(analyzers, reporter(worker, string(r.Name), r.Doc, r.Name.URL(), func(pass *analysis.Pass, found *result) {
			found.report(pass, string(r.Name))
		}))
	}
	const doc = "report code and configuration that tenantvet could not check"
	return append(analyzers, reporter(worker, toolName, doc, share.UncheckedURL, func(pass *analysis.Pass, found *result) {
		found.report(pass, share.Unchecked)
	}))
}

// sharedWorker serves all standalone analyzers, so that a module is analysed once.
var sharedWorker = sync.OnceValue(func() *analysis.Analyzer { return NewSuite(config.Find).worker("") })

// Standalone returns the analyzer of a rule that may run without the others.
// So that its silence means clean, the first of them to run on a package also
// reports what could not be checked.
func Standalone(r rule.Rule) *analysis.Analyzer {
	return reporter(sharedWorker(), string(r.Name), r.Doc, r.Name.URL(), func(pass *analysis.Pass, found *result) {
		found.report(pass, string(r.Name))
		if !found.claimed.Swap(true) {
			found.report(pass, share.Unchecked)
		}
	})
}

func reporter(worker *analysis.Analyzer, name, doc, url string, report func(*analysis.Pass, *result)) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:     name,
		Doc:      doc,
		URL:      url,
		Requires: []*analysis.Analyzer{worker},
		Run: func(pass *analysis.Pass) (any, error) {
			report(pass, pass.ResultOf[worker].(*result))
			return nil, nil
		},
	}
}

func (s *Suite) worker(suffix string) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:       toolName + "module" + suffix,
		Doc:        "analyse a package's module for tenantvet's rules; reports nothing itself",
		URL:        toolURL,
		ResultType: reflect.TypeFor[*result](),
		// It never fails: some drivers drop an analyzer's errors, which would look clean.
		Run: func(pass *analysis.Pass) (any, error) { return &result{diagnostics: s.diagnose(pass)}, nil },
	}
}
