package engine_test

import (
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/engine"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
	"github.com/tenantvet/tenantvet/internal/testkit/sourcetest"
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
			pkgs := sourcetest.LowerPackages(t, project, ".", patterns...) // some of x/tools' need modules that this one does not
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
