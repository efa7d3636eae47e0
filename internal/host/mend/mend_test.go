package mend

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"golang.org/x/tools/txtar"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/testkit/treetest"
	"github.com/tenantvet/tenantvet/internal/workspace"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// In an archive, a line that starts with - is there only before the edits, and
// one with + only after them. Just the lines that end in "// left" keep a finding.
func readArchive(t *testing.T, name string) (before, after treetest.Files) {
	archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
	must(t, err)
	before, after = treetest.Files{}, treetest.Files{}
	for _, file := range archive.Files {
		for line := range strings.Lines(strings.ReplaceAll(string(file.Data), "\r\n", "\n")) {
			if line[0] != '+' {
				before[file.Name] += strings.TrimPrefix(line, "-")
			}
			if line[0] != '-' {
				after[file.Name] += strings.TrimPrefix(line, "+")
			}
		}
	}
	return before, after
}

func moduleIn(t *testing.T, dir string) workspace.Module {
	t.Setenv("GOWORK", "off")
	cfg, err := config.Find(dir)
	must(t, err)
	return workspace.Module{Dir: dir, Config: cfg, Cache: cache.OpenDir(t.TempDir())}
}

func TestEdits(t *testing.T) {
	for _, name := range []string{"statements", "keys", "filters"} {
		t.Run(name, func(t *testing.T) {
			before, after := readArchive(t, name)
			check(t, moduleIn(t, before.New(t)), before, after)
		})
	}
}

// The files are added to the fixture of real ORMs, in memory.
func TestBuilders(t *testing.T) {
	dir, err := filepath.Abs("../../../testdata/orms")
	must(t, err)
	before, after := readArchive(t, "builders")
	check(t, moduleIn(t, dir), before, after)
}

func check(t *testing.T, module workspace.Module, before, after treetest.Files) {
	overlay := workspace.Overlay{}
	for name, text := range before {
		overlay[filepath.Join(module.Dir, name)] = []byte(text)
	}
	for _, isLast := range []bool{false, true} {
		m, err := New(t.Context(), module, overlay)
		must(t, err)
		for _, p := range m.Before.Packages {
			if p.Failure != "" {
				t.Fatal(p.Failure)
			}
		}
		var own []finding.Finding
		for _, f := range m.Before.Findings {
			if text := overlay[f.Pos.File]; text != nil {
				own = append(own, f)
				if line := strings.Split(string(text), "\n")[f.Pos.Line-1]; isLast && !strings.HasSuffix(line, "// left") {
					t.Errorf("%s:%d: %s", f.Pos.File, f.Pos.Line, f.Message)
				}
			}
		}
		mended, draft, err := m.Mend(t.Context(), own)
		must(t, err)
		maps.Copy(overlay, draft.Tidied())
		if !isLast {
			continue
		}
		left := 0
		for name, want := range after {
			left += strings.Count(want, "// left\n")
			if d := diff.Diff("want", []byte(want), name, overlay[filepath.Join(module.Dir, name)]); d != nil {
				t.Errorf("%s", d)
			}
		}
		if len(mended) > 0 || len(own) != left {
			t.Errorf("the second run mended %d of %d findings; want 0 of %d", len(mended), len(own), left)
		}
	}
}

func TestCancelled(t *testing.T) {
	m, err := New(t.Context(), moduleIn(t, treetest.Linked(treetest.LeakyKey).New(t)), nil)
	must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := m.Mend(ctx, m.Before.Findings); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
