// Package docexamples runs the examples of the manual through the linter.
//
// A go block is a whole file. The yaml and sql blocks before it are its
// configuration and schema. Its findings must be just those that it marks with
// "// reported: RULE" or "// reported below: RULE". Each diff block after it is
// a fix, which must leave no finding.
package docexamples

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/workspace"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

func readPage(t *testing.T, name string) (string, []example) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("../../../docs", name+".md"))
	must(t, err)
	examples, err := parsePage(string(text))
	must(t, err)
	if len(examples) == 0 {
		t.Fatalf("%s has no example", name)
	}
	return string(text), examples
}

func TestEveryRuleHasAPage(t *testing.T) {
	for _, name := range rule.Names() {
		text, examples := readPage(t, "rules/"+string(name))
		if e := examples[0]; len(e.want) != 1 || !strings.HasSuffix(e.want[0], " "+string(name)) || len(e.fixes) == 0 {
			t.Errorf("%s: the first example needs one finding of that rule, and a fix", name)
		}
		for _, heading := range []string{"When to allow it", "What it cannot see", "What strict adds"} {
			if !strings.Contains(text, "## "+heading) {
				t.Errorf("%s: no section %q", name, heading)
			}
		}
	}
}

func TestExamples(t *testing.T) {
	pages := []string{"design", "isolation", "suppressions"}
	for _, name := range rule.Names() {
		pages = append(pages, "rules/"+string(name))
	}
	t.Setenv("GOWORK", "off")
	shared := cache.OpenDir(t.TempDir()) // so that the standard library is read once
	for _, page := range pages {
		t.Run(page, func(t *testing.T) {
			_, examples := readPage(t, page)
			for _, e := range examples {
				check(t, shared, e, e.source, e.want)
				for _, fixed := range e.fixes {
					check(t, shared, e, fixed, nil)
				}
			}
		})
	}
}

func check(t *testing.T, shared *cache.Cache, e example, source string, want []string) {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata")))
	for name, text := range map[string]string{"example.go": source, ".tenantvet.yml": e.config, "schema.sql": e.schema} {
		if text != "" {
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
		}
	}
	outcome, err := workspace.Run(t.Context(), workspace.Options{Dir: dir, Cache: shared})
	must(t, err)
	if len(outcome.Skipped)+len(outcome.Problems) > 0 {
		t.Fatalf("skipped: %v; problems: %v\n%s", outcome.Skipped, outcome.Problems, source)
	}
	var got []string
	for _, f := range outcome.Findings {
		t.Logf("line %d: %s (%s)", f.Pos.Line, f.Message, f.Rule)
		got = append(got, fmt.Sprint(f.Pos.Line, " ", f.Rule))
	}
	if !slices.Equal(got, want) {
		t.Errorf("findings are %q; want %q in\n%s", got, want, source)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
