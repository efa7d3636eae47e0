package plugin

import (
	"os"
	"strings"
	"testing"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/testkit/treetest"
)

// cacheKey returns what golangci-lint keys its results on: the analyzers' names.
func cacheKey(t *testing.T, file string, settings any) (string, error) {
	t.Helper()
	t.Setenv("TENANTVET_CACHE", "off")
	if err := os.WriteFile(".tenantvet.yml", []byte(file), 0o666); err != nil {
		t.Fatal(err)
	}
	newPlugin, err := register.GetPlugin("tenantvet")
	if err != nil {
		t.Fatal(err)
	}
	plugin, err := newPlugin(settings)
	if err != nil {
		return "", err
	}
	analyzers, err := plugin.BuildAnalyzers()
	var names []string
	for _, a := range analyzers {
		names = append(names, a.Name)
	}
	if err == nil {
		err = analysis.Validate(analyzers)
	}
	return strings.Join(names, ","), err
}

func TestSettingsReplaceTheFile(t *testing.T) {
	t.Chdir(treetest.Linked(treetest.ScopedKey).New(t))
	for _, test := range []struct {
		settings  any
		readsFile bool
	}{{nil, true}, {map[string]any{}, true}, {map[string]any{"isolation": "filter"}, false}} {
		before, err := cacheKey(t, "", test.settings)
		if err != nil {
			t.Fatal(err)
		}
		after, err := cacheKey(t, "strict: true", test.settings)
		if err != nil || (after != before) != test.readsFile {
			t.Errorf("settings %v: the key went from %s to %s (%v)", test.settings, before, after, err)
		}
	}
}

func TestBadConfigurationFails(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, settings := range []any{nil, map[string]any{"strcit": true}} {
		if _, err := cacheKey(t, "strcit: true", settings); err == nil || !strings.Contains(err.Error(), "strcit") {
			t.Errorf("settings %v: got %v", settings, err)
		}
	}
}
