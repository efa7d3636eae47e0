package engine_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/tenantvet/tenantvet/internal/engine"
	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// The standard library and x/tools have most of what Go can do, and no tenants.
// With "user" for one, the analysis has something to follow through them.
func TestEndsOnLargePrograms(t *testing.T) {
	if testing.Short() {
		t.Skip("it analyses a million lines")
	}
	const tools = "golang.org/x/tools/"
	for name, patterns := range map[string][]string{
		"std":     {"std"},
		"x/tools": {tools + "go/...", tools + "internal/...", tools + "refactor/...", tools + "imports"},
	} {
		t.Run(name, func(t *testing.T) {
			project := projectOfUsers(t)
			pkgs := lowerAll(t, project, patterns)
			const fewest = 100
			if len(pkgs) < fewest {
				t.Fatalf("only %d packages were loaded", len(pkgs))
			}
			result, err := project.Check(t.Context(), pkgs, nil)
			if err != nil {
				t.Fatal(err)
			}
			for _, problem := range result.Problems {
				if strings.Contains(problem.Reason, "internal error") {
					t.Errorf("%s:%d: %s", problem.Pos.File, problem.Pos.Line, problem.Reason)
				}
			}
			t.Logf("%d packages, %d accesses, %d problems", len(pkgs), len(result.Accesses), len(result.Problems))
		})
	}
}

func projectOfUsers(t *testing.T) *engine.Project {
	cfg := &config.Config{Dir: t.TempDir()}
	cfg.Tenant.Names = []string{"user"}
	tables, err := schema.Scan(cfg.Dir, cfg, nil)
	if err != nil {
		t.Fatal(err)
	}
	project, err := engine.NewProject(cfg, tables)
	if err != nil {
		t.Fatal(err)
	}
	return project
}

// lowerAll lowers the packages that load. Some of x/tools' need modules that this one does not.
func lowerAll(t *testing.T, project *engine.Project, patterns []string) (lowered []*ir.Package) {
	pkgs, err := packages.Load(&packages.Config{Context: t.Context(), Mode: packages.LoadAllSyntax}, patterns...)
	if err != nil {
		t.Fatal(err)
	}
	pkgs = slices.DeleteFunc(pkgs, func(p *packages.Package) bool { return p.IllTyped || len(p.Syntax) == 0 })
	own := map[string]bool{}
	for _, p := range pkgs {
		own[p.PkgPath] = true
	}
	for _, p := range pkgs {
		lowered = append(lowered, project.Lower(golang.Source{
			Fset: p.Fset, Files: p.Syntax, Types: p.Types, Info: p.TypesInfo, FirstParty: func(path string) bool { return own[path] },
		}))
	}
	return lowered
}
