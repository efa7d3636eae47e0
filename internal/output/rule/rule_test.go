package rule_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// kindNames returns the name of every kind that defect.go declares. The kinds
// are counted in the source, since a new one at the end has nothing else to show it.
func kindNames(t *testing.T) []string {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "defect.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, decl := range file.Decls {
		group, ok := decl.(*ast.GenDecl)
		if !ok || group.Tok != token.CONST || group.Specs[0].(*ast.ValueSpec).Names[0].Name != "None" {
			continue
		}
		for i := range group.Specs {
			names = append(names, rule.Kind(i).String())
		}
	}
	return names
}

// Baseline files hold these names. Add a line for a new kind, and change none.
func TestKindNamesAreFrozen(t *testing.T) {
	golden, err := os.ReadFile("testdata/kinds.txt")
	if err != nil {
		t.Fatal(err)
	}
	frozen, names := strings.Fields(string(golden)), kindNames(t)
	for _, name := range frozen {
		if !slices.Contains(names, name) {
			t.Errorf("no kind is named %q any more", name)
		}
	}
	for kind, name := range names {
		if !slices.Contains(frozen, name) {
			t.Errorf("kind %d has the name %q, which testdata/kinds.txt lacks", kind, name)
		}
		if first := slices.Index(names, name); first != kind {
			t.Errorf("kinds %d and %d are both named %q", first, kind, name)
		}
	}
}

func TestNearest(t *testing.T) {
	for name, want := range map[string]rule.Name{"qeury": rule.Query, "CacheKey": rule.CacheKey, "all-tenants": rule.AllTenants, "everything": "", "": ""} {
		if got := rule.Nearest(name); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestPrintableFitsOneLine(t *testing.T) {
	got := rule.Defect{Subject: "a\r\n\x1bb", Value: strings.Repeat("é", 100)}.Printable()
	if want := (rule.Defect{Subject: "a b", Value: strings.Repeat("é", 60) + "..."}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
