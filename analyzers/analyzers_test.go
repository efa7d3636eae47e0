package analyzers_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/tenantvet/tenantvet/analyzers"
)

// module has a leak that only the facts of an indirect import show, if accounts are tenants.
func module(t *testing.T, configuration string) string {
	t.Helper()
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		".tenantvet.yml": {Data: []byte(configuration)},
		"go.mod":         {Data: []byte("module m\n\ngo 1.26\n")},
		"keys/keys.go": {Data: []byte(`package keys

type Maker struct{}

func (Maker) Full(scope, name string) string  { return scope + ":" + name }
func (Maker) Short(scope, name string) string { return name }
`)},
		"app/app.go": {Data: []byte(`package app

import "m/keys"

var Keys keys.Maker
`)},
		"api/api.go": {Data: []byte(`package api

import "m/app"

var safe, shared = map[string]string{}, map[string]string{}

func Greet(accountID, name string) {
	safe[app.Keys.Full(accountID, name)] = "hello " + accountID
	shared[app.Keys.Short(accountID, name)] = "hello " + accountID
}
`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// run returns the diagnostics in a module, as "file:line analyzer".
func run(t *testing.T, c analyzers.Config, dir string) []string {
	t.Helper()
	t.Setenv("TENANTVET_CACHE", "off")
	all, err := analyzers.New(c)
	if err != nil {
		t.Fatal(err)
	}
	pkgs, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax, Dir: dir}, "./api")
	if err != nil || packages.PrintErrors(pkgs) > 0 {
		t.Fatal("the fixture does not load: ", err)
	}
	graph, err := checker.Analyze(all, pkgs, &checker.Options{SanityCheck: true})
	if err != nil {
		t.Fatal(err)
	}
	var found []string
	for _, action := range graph.Roots {
		if action.Err != nil {
			t.Fatal(action.Err)
		}
		for _, d := range action.Diagnostics {
			at := action.Package.Fset.Position(d.Pos)
			found = append(found, fmt.Sprintf("%s:%d %s", filepath.Base(at.Filename), at.Line, action.Analyzer.Name))
		}
	}
	return found
}

func TestNew(t *testing.T) {
	const accounts = "tenant: {names: [account]}"
	leak := []string{"api.go:9 cachekey"}
	for _, test := range []struct {
		name, file string
		config     analyzers.Config
		want       []string
	}{
		{"defaults", "", analyzers.Config{}, nil},
		{"the module's file", accounts, analyzers.Config{}, leak},
		{"a bad file", "strcit: true", analyzers.Config{}, []string{"api.go:1 tenantvet"}},
		{"File", "", analyzers.Config{File: filepath.Join(module(t, accounts), ".tenantvet.yml")}, leak},
		{"Settings", "strcit: true", analyzers.Config{Settings: map[string]any{"tenant": map[string]any{"names": []string{"account"}}}}, leak},
	} {
		if got := run(t, test.config, module(t, test.file)); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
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
