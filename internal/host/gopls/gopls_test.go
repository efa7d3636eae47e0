package gopls

import (
	"errors"
	"go/parser"
	"go/token"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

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
	for name, source := range map[string]fstest.MapFS{
		"file gone":  {"go.mod": {}},
		"call gone":  {patchedFile: {Data: []byte("an.runCached(ctx)")}},
		"call twice": {patchedFile: {Data: []byte(oldCall + oldCall)}},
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
// package that the hook comes to need and that is not embedded.
func TestEmbeddedSourceIsComplete(t *testing.T) {
	const module = "github.com/tenantvet/tenantvet"
	source := tenantvet.Source()
	seen := make(map[string]bool)
	var visit func(dir string)
	visit = func(dir string) {
		if seen[dir] {
			return
		}
		seen[dir] = true
		files, err := fs.Glob(source, dir+"/*.go")
		if err != nil || len(files) == 0 {
			t.Fatalf("%q is not embedded (%v)", dir, err)
		}
		for _, file := range files {
			if strings.HasSuffix(file, "_test.go") {
				continue
			}
			text, err := fs.ReadFile(source, file)
			if err != nil {
				t.Fatal(err)
			}
			syntax, err := parser.ParseFile(token.NewFileSet(), file, text, parser.ImportsOnly)
			if err != nil {
				t.Fatal(err)
			}
			for _, spec := range syntax.Imports {
				path, _ := strconv.Unquote(spec.Path.Value)
				if rest, ours := strings.CutPrefix(path, module); ours {
					visit(strings.TrimPrefix(rest, "/"))
				}
			}
		}
	}
	visit("internal/host/gopls/hook")
	if !seen["internal/engine"] {
		t.Errorf("the hook does not reach the model: %v", seen)
	}
}
