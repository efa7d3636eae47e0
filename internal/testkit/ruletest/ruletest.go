// Package ruletest runs one rule on its fixtures, through the public analyzers.
//
// analysistest type-checks every dependency from source, so the fixtures use
// the small library in testdata/sdk in place of real clients and net/http.
package ruletest

import (
	_ "embed"
	"maps"
	"slices"
	"testing"

	"go.yaml.in/yaml/v3"
	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/tenantvet/tenantvet/analyzers"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

//go:embed sdk.yml
var sdkCalls []byte

// Settings holds keys of the configuration file.
type Settings = map[string]any

// Run checks a package of the module in testdata against its want comments.
// Code that could not be analysed fails the test too, so silence means clean.
func Run(t *testing.T, name rule.Name, pkg string, settings Settings) {
	t.Helper()
	t.Setenv("TENANTVET_CACHE", "off")
	config := analyzers.Config{Settings: Settings{}}
	if err := yaml.Unmarshal(sdkCalls, &config.Settings); err != nil {
		t.Fatal(err)
	}
	maps.Copy(config.Settings, settings)
	all, err := analyzers.New(config)
	if err != nil {
		t.Fatal(err)
	}
	tested, unchecked := find(t, all, string(name)), find(t, all, "tenantvet")
	both := *tested
	both.Run = func(pass *analysis.Pass) (any, error) {
		if _, err := unchecked.Run(pass); err != nil {
			return nil, err
		}
		return tested.Run(pass)
	}
	analysistest.Run(t, analysistest.TestData(), &both, pkg)
}

func find(t *testing.T, all []*analysis.Analyzer, name string) *analysis.Analyzer {
	t.Helper()
	i := slices.IndexFunc(all, func(a *analysis.Analyzer) bool { return a.Name == name })
	if i < 0 {
		t.Fatalf("no analyzer is named %s", name)
	}
	return all[i]
}
