package pass

import (
	"fmt"
	"go/ast"
	"path/filepath"
	"reflect"

	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/output/rule/all"
)

const (
	toolName = "tenantvet"
	toolURL  = "https://github.com/tenantvet/tenantvet"
)

// diagnostics is the worker's result.
type diagnostics []analysis.Diagnostic

// Analyzers returns the worker, then an analyzer for each rule, then one named
// tenantvet that reports what could not be checked. The worker's name ends in
// suffix, for a driver that keys its cache on names.
func (s *Suite) Analyzers(suffix string) []*analysis.Analyzer {
	worker := s.worker(suffix)
	analyzers := []*analysis.Analyzer{worker}
	for _, r := range all.Rules() {
		name := string(r.Name)
		analyzers = append(analyzers, reporter(worker, name, r.Doc, r.Name.URL(), name))
	}
	const doc = "report code and configuration that tenantvet could not check"
	return append(analyzers, reporter(worker, toolName, doc, problemURL, problemCategory))
}

// Combined returns one analyzer that reports everything, with each rule as a
// category. Editors show a diagnostic's analyzer as its source.
func (s *Suite) Combined() *analysis.Analyzer {
	const doc = "find places where one tenant's data can reach another"
	return reporter(s.worker(""), toolName, doc, toolURL, "")
}

// reporter returns an analyzer that reports the worker's diagnostics of one
// category, or all if that is empty.
func reporter(worker *analysis.Analyzer, name, doc, url, category string) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:     name,
		Doc:      doc,
		URL:      url,
		Requires: []*analysis.Analyzer{worker},
		Run: func(pass *analysis.Pass) (any, error) {
			for _, d := range pass.ResultOf[worker].(diagnostics) {
				if category == "" || d.Category == category {
					pass.Report(d)
				}
			}
			return nil, nil
		},
	}
}

func (s *Suite) worker(suffix string) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:       toolName + "facts" + suffix,
		Doc:        "follow tenants through a package for tenantvet's rules; reports nothing itself",
		URL:        toolURL,
		FactTypes:  []analysis.Fact{new(packageFact), new(methodFact)},
		ResultType: reflect.TypeFor[diagnostics](),
		Run:        func(pass *analysis.Pass) (any, error) { return s.run(pass), nil },
	}
}

// run never fails: gopls drops an analyzer's errors, which would look clean.
func (s *Suite) run(pass *analysis.Pass) diagnostics {
	files := userFiles(pass)
	if len(files) == 0 {
		return nil
	}
	m := s.moduleOf(pass.Pkg.Path(), filepath.Dir(fileName(pass.Fset, files[0])))
	if m == nil {
		return nil
	}
	found, err := check(pass, m, files)
	if err != nil {
		// In every file, so that an editor shows it whichever is open.
		for _, file := range files {
			d := problem(file.Package, "package not analysed: "+err.Error())
			d.End = file.Name.End()
			found = append(found, d)
		}
	}
	return found
}

func check(pass *analysis.Pass, m *module, files []*ast.File) (found diagnostics, err error) {
	defer func() {
		if r := recover(); r != nil {
			found, err = nil, fmt.Errorf("internal error: %v", r)
		}
	}()
	project, err := m.project()
	if err != nil {
		return nil, err
	}
	src := withoutTests(pass)
	imported, analysed := importFacts(pass, src)
	src.FirstParty = func(path string) bool { return analysed[path] || m.owns(path) }
	result, facts := project.CheckPackage(project.Lower(src), imported)
	exportFacts(pass, facts)

	in := m.read()
	convert := converter{pass, places{pass.Fset, files}, files[0].Package}
	for _, f := range in.baseline.Filter(result.Findings) {
		if !in.config.Excludes(f.Pos.File) {
			found = append(found, convert.finding(f))
		}
	}
	return append(found, convert.problems(result, in)...), nil
}
