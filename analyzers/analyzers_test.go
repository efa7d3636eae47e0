package analyzers_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/tenantvet/tenantvet/analyzers"
	"github.com/tenantvet/tenantvet/analyzers/alltenants"
	"github.com/tenantvet/tenantvet/analyzers/cachekey"
	"github.com/tenantvet/tenantvet/analyzers/directive"
	"github.com/tenantvet/tenantvet/analyzers/handoff"
	"github.com/tenantvet/tenantvet/analyzers/memory"
	"github.com/tenantvet/tenantvet/analyzers/namespace"
	"github.com/tenantvet/tenantvet/analyzers/ownership"
	"github.com/tenantvet/tenantvet/analyzers/promptcache"
	"github.com/tenantvet/tenantvet/analyzers/query"
	"github.com/tenantvet/tenantvet/analyzers/retrieval"
	"github.com/tenantvet/tenantvet/analyzers/signature"
	"github.com/tenantvet/tenantvet/analyzers/untrusted"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/testkit/treetest"
)

func TestMain(m *testing.M) {
	if err := os.Setenv("TENANTVET_CACHE", "off"); err != nil {
		panic(err)
	}
	m.Run()
}

func standalone() []*analysis.Analyzer {
	return []*analysis.Analyzer{
		untrusted.Analyzer, handoff.Analyzer, alltenants.Analyzer, ownership.Analyzer, promptcache.Analyzer, memory.Analyzer,
		retrieval.Analyzer, cachekey.Analyzer, query.Analyzer, namespace.Analyzer, signature.Analyzer, directive.Analyzer,
	}
}

func load(t *testing.T, cfg packages.Config, patterns ...string) []*packages.Package {
	t.Helper()
	cfg.Mode = packages.LoadAllSyntax | packages.NeedModule
	pkgs, err := packages.Load(&cfg, patterns...)
	if err != nil || packages.PrintErrors(pkgs) > 0 {
		t.Fatal("the fixture does not load: ", err)
	}
	return pkgs
}

// expect checks that each diagnostic, written "category: message", starts with its wanted text.
func expect(t *testing.T, when string, all []*analysis.Analyzer, pkgs []*packages.Package, want ...string) {
	t.Helper()
	graph, err := checker.Analyze(all, pkgs, &checker.Options{SanityCheck: true})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, action := range graph.Roots {
		if action.Err != nil {
			t.Fatal(action.Err)
		}
		for _, d := range action.Diagnostics {
			got = append(got, d.Category+": "+d.Message)
		}
	}
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("%s: got %q, want %q", when, got, want)
	}
}

func TestNew(t *testing.T) {
	const accounts = "tenant: {names: [account]}"
	module := func(configuration string) string {
		files := treetest.Linked(treetest.LeakyKey)
		files["api/api.go"] = strings.ReplaceAll(files["api/api.go"], "tenantID", "accountID")
		files[".tenantvet.yml"] = configuration
		return files.New(t)
	}
	leak := []string{"cachekey"}
	for _, test := range []struct {
		name, file string
		config     analyzers.Config
		want       []string
	}{
		{"defaults", "", analyzers.Config{}, nil},
		{"the module's file", accounts, analyzers.Config{}, leak},
		{"a bad file", "strcit: true", analyzers.Config{}, []string{"unchecked", "unchecked"}},
		{"File", "", analyzers.Config{File: filepath.Join(module(accounts), ".tenantvet.yml")}, leak},
		{"Settings", "strcit: true", analyzers.Config{Settings: map[string]any{"tenant": map[string]any{"names": []string{"account"}}}}, leak},
	} {
		all, err := analyzers.New(test.config)
		if err != nil {
			t.Fatal(err)
		}
		expect(t, test.name, all, load(t, packages.Config{Dir: module(test.file)}, "./..."), test.want...)
	}
}

func TestNewRefusesABadConfig(t *testing.T) {
	for want, c := range map[string]analyzers.Config{
		"missing.yml": {File: "missing.yml"},
		"strcit":      {Settings: map[string]any{"strcit": true}},
		"set one":     {File: "a.yml", Settings: map[string]any{}},
	} {
		if _, err := analyzers.New(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestEveryRuleHasAnAnalyzer(t *testing.T) {
	if !slices.EqualFunc(standalone(), rule.Names(), func(a *analysis.Analyzer, name rule.Name) bool { return a.Name == string(name) }) {
		t.Errorf("got %v, want %v", standalone(), rule.Names())
	}
	if err := analysis.Validate(standalone()); err != nil {
		t.Error(err)
	}
}

func TestEachRunSeesTheModuleAsItIs(t *testing.T) {
	dir := treetest.Linked(treetest.ScopedKey).New(t)
	all := func() []*packages.Package { return load(t, packages.Config{Dir: dir}, "./...") }
	expect(t, "at first", standalone(), all())
	treetest.Files{"keys/keys.go": treetest.LeakyKey}.Write(t, dir)
	expect(t, "after an edit", standalone(), all(), "cachekey")
	expect(t, "with another rule alone", []*analysis.Analyzer{query.Analyzer}, all())

	treetest.Files{".tenantvet.yml": "strcit: true"}.Write(t, dir)
	api := load(t, packages.Config{Dir: dir}, "./api")
	expect(t, "a bad file, with one rule", []*analysis.Analyzer{query.Analyzer}, api, "unchecked: package not analysed")
	expect(t, "a bad file, with all", standalone(), api, "unchecked: package not analysed")
}

func TestOtherFilesThanThoseAnalysed(t *testing.T) {
	dir := treetest.Linked(treetest.ScopedKey).New(t)
	unsaved := map[string][]byte{filepath.Join(dir, "keys/keys.go"): []byte(treetest.LeakyKey)}
	expect(t, "with an overlay", standalone(), load(t, packages.Config{Dir: dir, Overlay: unsaved}, "./..."),
		"unchecked: package not analysed: keys.go is not as it is on the disk")

	treetest.Files{"keys/keys.go": "//go:build extra\n\n" + treetest.LeakyKey}.Write(t, dir)
	tagged := packages.Config{Dir: dir, BuildFlags: []string{"-tags=extra"}}
	expect(t, "with the driver's tag", standalone(), load(t, tagged, "./..."), "unchecked: file not analysed")
	treetest.Files{".tenantvet.yml": "build-tags: [extra]"}.Write(t, dir)
	expect(t, "with the tag configured", standalone(), load(t, tagged, "./..."), "cachekey")
}

// selfContained has a leak that needs no other package, and a suppression that another might need.
const selfContained = `package a

var greetings = map[string]string{}

func Greet(tenantID, name string) {
	greetings[name] = "hello " + tenantID // want "key"
}

//tenantvet:allow query a caller may need it
func Idle() {}
`

func TestPackageWithoutAModule(t *testing.T) {
	gopath := treetest.Files{"src/a/a.go": selfContained}.New(t)
	analysistest.Run(t, gopath, cachekey.Analyzer, "a")

	dir := treetest.Files{"go.mod": "module m\n\ngo 1.26\n", "a/a.go": selfContained, "testdata/a/a.go": selfContained}.New(t)
	expect(t, "in the module", standalone(), load(t, packages.Config{Dir: dir}, "./a"), "cachekey", "directive")
	expect(t, "as a named file", standalone(), load(t, packages.Config{Dir: dir}, "a/a.go"), "cachekey", "directive")
	expect(t, "under testdata", standalone(), load(t, packages.Config{Dir: dir}, "./testdata/a"), "cachekey")
	pkgs := load(t, packages.Config{Dir: dir}, "./a")
	t.Setenv("PATH", t.TempDir())
	expect(t, "with no go command", standalone(), pkgs, "cachekey")
}
