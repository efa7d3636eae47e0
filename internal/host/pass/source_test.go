package pass

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"testing"

	"golang.org/x/tools/go/analysis"
)

func TestWithoutTests(t *testing.T) {
	fset := token.NewFileSet()
	pass := &analysis.Pass{Fset: fset, TypesInfo: &types.Info{Defs: make(map[*ast.Ident]types.Object)}}
	for name, text := range map[string]string{
		"a.go":      "package a\nimport _ \"dep\"\ntype Store struct{}\nvar limit = 1",
		"a_test.go": "package a\nimport _ \"mocks\"\ntype fake struct{}\nfunc (Store) reset() {}\nvar fixture = Store{}",
	} {
		file, err := parser.ParseFile(fset, name, text, 0)
		if err != nil {
			t.Fatal(err)
		}
		pass.Files = append(pass.Files, file)
	}
	dep, mocks := types.NewPackage("dep", "dep"), types.NewPackage("mocks", "mocks")
	dep.MarkComplete()
	mocks.MarkComplete()
	checker := types.Config{Importer: imports{"dep": dep, "mocks": mocks}}
	var err error
	if pass.Pkg, err = checker.Check("a", fset, pass.Files, pass.TypesInfo); err != nil {
		t.Fatal(err)
	}

	src := withoutTests(pass)
	if names := src.Types.Scope().Names(); !slices.Equal(names, []string{"Store", "limit"}) {
		t.Fatalf("the package declares %q", names)
	}
	if n := src.Types.Scope().Lookup("Store").Type().(*types.Named).NumMethods(); n > 0 {
		t.Errorf("Store has %d methods", n)
	}
	if direct := importsOf(src); len(direct) != 1 || direct["dep"] != dep {
		t.Errorf("the package imports %v", direct)
	}
}
