package gopls

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/go/packages"

	"github.com/tenantvet/tenantvet"
)

func TestRefusedBeforeTheBuild(t *testing.T) {
	file := filepath.Join(t.TempDir(), "gopls")
	for _, test := range []struct{ version, output, want string }{
		{"v0.22.0", file, "gopls v0.22.0 is not supported: the version must be " + goplsVersion + " or later"},
		{"latest", file, "gopls latest is not supported"},
		{"", t.TempDir(), "is a directory"},
	} {
		t.Setenv(versionVariable, test.version)
		if err := BuildGopls(t.Context(), test.output, io.Discard); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("version %q: got %v, want %q", test.version, err, test.want)
		}
	}
}

func TestDefaultOutput(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("GOBIN", dir)
	got, err := prepareOutput(t.Context(), "")
	if err != nil || strings.TrimSuffix(got, ".exe") != filepath.Join(dir, "tenantvet-gopls") {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestChangedGoplsIsRefused(t *testing.T) {
	patchedFile, oldMethod := patches[0].file, patches[0].old
	for name, source := range map[string]fstest.MapFS{
		"file gone":    {"go.mod": {}},
		"method gone":  {patchedFile: {Data: []byte("func (s *Snapshot) Diagnose(")}},
		"method twice": {patchedFile: {Data: []byte(oldMethod + oldMethod)}},
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, source); err != nil {
			t.Fatal(err)
		}
		if _, err := assemble(t.TempDir(), dir); !errors.Is(err, errChanged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

// The real build is slow and needs gopls, so this is the quick guard against a
// file that the hook comes to need and that the patterns of source.go miss.
func TestEmbeddedSourceIsComplete(t *testing.T) {
	mode := packages.NeedName | packages.NeedFiles | packages.NeedEmbedFiles | packages.NeedImports | packages.NeedDeps | packages.NeedModule
	hook, err := packages.Load(&packages.Config{Mode: mode}, "./hook")
	if err != nil || packages.PrintErrors(hook) > 0 {
		t.Fatal("the hook does not load: ", err)
	}
	reachesEngine := false
	for p := range packages.Postorder(hook) {
		if p.Module == nil || !p.Module.Main {
			continue
		}
		reachesEngine = reachesEngine || p.Name == "engine"
		for _, file := range slices.Concat(p.GoFiles, p.IgnoredFiles, p.OtherFiles, p.EmbedFiles) {
			name := filepath.ToSlash(strings.TrimPrefix(file, p.Module.Dir+string(filepath.Separator)))
			if _, err := fs.Stat(tenantvet.Source(), name); err != nil && !strings.HasSuffix(name, "_test.go") {
				t.Errorf("%s is not embedded; add it to source.go", name)
			}
		}
	}
	if !reachesEngine {
		t.Error("the hook does not reach the engine")
	}
}

func TestEmbeddedSourceHasNoTests(t *testing.T) {
	err := fs.WalkDir(tenantvet.Source(), ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, "_test.go") || slices.Contains([]string{"testdata", "testkit"}, path.Base(name)) {
			t.Errorf("%s is embedded", name)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}
