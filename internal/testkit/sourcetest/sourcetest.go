// Package sourcetest lowers Go source for a test, without the workspace.
package sourcetest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/tenantvet/tenantvet/internal/engine"
	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

const (
	packagePath = "example.com/app"
	database    = "package app\n\ntype DB interface{ Query(text string, args ...any) []string }\n"
	migration   = "CREATE TABLE notes (id text PRIMARY KEY, tenant_id text NOT NULL, body text);\n"
)

// Lower lowers one file of package app, which imports nothing. The file may use
// the type DB, whose method Query runs SQL on the table notes (id, tenant_id, body).
func Lower(tb testing.TB, source string) (*engine.Project, *ir.Package) {
	tb.Helper()
	src := golang.Source{
		Fset:       token.NewFileSet(),
		FirstParty: func(string) bool { return false },
		Info: &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Instances: map[*ast.Ident]types.Instance{},
			Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
			Implicits: map[ast.Node]types.Object{}, Selections: map[*ast.SelectorExpr]*types.Selection{},
			Scopes: map[ast.Node]*types.Scope{}, FileVersions: map[*ast.File]string{},
		},
	}
	parse := func(name, text string) *ast.File {
		file, err := parser.ParseFile(src.Fset, name, text, parser.ParseComments)
		if err != nil {
			tb.Fatal(err)
		}
		return file
	}
	src.Files = []*ast.File{parse("app.go", source), parse("db.go", database)}
	var err error
	if src.Types, err = new(types.Config).Check(packagePath, src.Fset, src.Files, src.Info); err != nil {
		tb.Fatal(err)
	}
	project := newProject(tb)
	return project, project.Lower(src)
}

func newProject(tb testing.TB) *engine.Project {
	tb.Helper()
	cfg := &config.Config{Dir: tb.TempDir(), Calls: []catalog.Entry{{
		Package: packagePath, Symbols: []string{"DB.Query"}, Role: catalog.Statement, Format: "sql", Filter: "0", Value: "1",
	}}}
	if err := os.WriteFile(filepath.Join(cfg.Dir, "schema.sql"), []byte(migration), 0o600); err != nil {
		tb.Fatal(err)
	}
	tables, err := schema.Scan(cfg.Dir, cfg, nil)
	if err != nil {
		tb.Fatal(err)
	}
	project, err := engine.NewProject(cfg, tables)
	if err != nil {
		tb.Fatal(err)
	}
	return project
}

// LowerPackages lowers those of a module that load.
func LowerPackages(tb testing.TB, project *engine.Project, dir string, patterns ...string) (lowered []*ir.Package) {
	pkgs, err := packages.Load(&packages.Config{Context: tb.Context(), Dir: dir, Mode: packages.LoadAllSyntax}, patterns...)
	if err != nil {
		tb.Fatal(err)
	}
	pkgs = slices.DeleteFunc(pkgs, func(p *packages.Package) bool { return p.IllTyped || len(p.Syntax) == 0 })
	own := map[string]bool{}
	for _, p := range pkgs {
		own[p.PkgPath] = true
	}
	for _, p := range pkgs {
		lowered = append(lowered, project.Lower(golang.Source{
			Fset: p.Fset, Files: p.Syntax, Types: p.Types, Info: p.TypesInfo, ReadFile: os.ReadFile, FirstParty: func(path string) bool { return own[path] },
		}))
	}
	return lowered
}
