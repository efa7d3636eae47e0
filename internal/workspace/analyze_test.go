package workspace

import (
	"context"
	"errors"
	"testing"

	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/testkit/treetest"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

func TestCancellationCachesNothingWrong(t *testing.T) {
	files := treetest.Linked(treetest.LeakyKey)
	files["mid/mid.go"] = "package mid\n\nimport \"m/keys\"\n\nvar Keys keys.Maker\n"
	files["top/top.go"] = "package top\n\nimport \"m/mid\"\n\nvar Keys = mid.Keys\n"
	const packages = 4
	dir := files.New(t)
	for after := 1; after <= packages; after++ {
		module := Module{Dir: dir, Config: &config.Config{Dir: dir}, Cache: cache.OpenDir(t.TempDir())}
		ctx, cancel := context.WithCancel(t.Context())
		module.Progress = func(done, _ int) {
			if done == after {
				cancel()
			}
		}
		if _, err := Analyze(ctx, module, nil); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled after %d packages: got %v", after, err)
		}
		cancel()
		a, err := Analyze(t.Context(), module, nil)
		if err != nil || len(a.Findings) != 1 || len(a.Packages) != packages {
			t.Fatalf("the run after that gave %+v, %v", a, err)
		}
		for _, p := range a.Packages {
			if p.Failure != "" {
				t.Errorf("cancelled after %d packages: %s then fails with %s", after, p.Path, p.Failure)
			}
		}
	}
}
