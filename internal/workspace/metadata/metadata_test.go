package metadata

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/tenantvet/tenantvet/internal/testkit/treetest"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// TestReuse edits a module in ways that the go command can and cannot see. All
// files keep one time, as after an edit within a tick of the clock.
func TestReuse(t *testing.T) {
	dir, store := t.TempDir(), cache.OpenDir(t.TempDir())
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	then := time.Now().Add(-time.Hour)
	write := func(name, text string) {
		path := filepath.Join(dir, name)
		must(os.MkdirAll(filepath.Dir(path), 0o777))
		if text == "" {
			must(os.Remove(path))
		} else {
			must(os.WriteFile(path, []byte(text), 0o666))
		}
		must(filepath.WalkDir(dir, func(path string, _ os.DirEntry, _ error) error { return os.Chtimes(path, then, then) }))
	}
	write("go.mod", "module m\ngo 1.24\nrequire lib v0.0.0\nreplace lib => ./lib\n")
	write("a/a.go", "package a\nimport _ \"lib\"\nconst A = 1")
	write("lib/go.mod", "module lib\ngo 1.24\n")
	write("lib/lib.go", "package lib\nconst L = 1")
	req := Request{Dir: dir, Patterns: []string{"./..."}}
	last, err := List(t.Context(), req, nil, store)
	must(err)

	for _, c := range []struct {
		what, file, text string
		reused, same     bool
	}{
		{"another kind of file", "a/notes.txt", "notes", true, true},
		{"a test file", "a/a_test.go", "package a", true, true},
		{"test data", "a/testdata/x.go", "package x", true, true},
		{"a declaration", "a/a.go", "package a\nimport _ \"lib\"\nconst A = 2", true, false},
		{"a replacement's declaration", "lib/lib.go", "package lib\nconst L = 2", true, false},
		{"a replacement's import", "lib/lib.go", "package lib\nimport _ \"unsafe\"", false, false},
		{"a replacement's go.mod", "lib/go.mod", "module lib\ngo 1.23\n", false, false},
		{"a new file", "a/more.go", "package a", false, false},
		{"a build tag", "a/more.go", "//go:build never\n\npackage a", false, false},
		{"a new package", "b/c/c.go", "package c", false, false},
		{"a new module", "b/go.mod", "module b", false, false},
		{"a removed module", "b/go.mod", "", false, false},
		{"a removed package", "b/c/c.go", "", false, false},
		{"a missing package", "a/more.go", "package a\nimport _ \"lib/extra\"", false, false},
		{"a declaration beside it", "a/a.go", "package a\nimport _ \"lib\"\nconst A = 3", true, false},
		{"that package", "lib/extra/extra.go", "package extra", false, false},
		{"a new workspace", "go.work", "go 1.24\nuse .\nuse ./lib\n", false, false},
	} {
		write(c.file, c.text)
		env, err := readEnvironment(t.Context(), req)
		must(err)
		if _, _, reused := recall(req, env, nil, store); reused != c.reused {
			t.Errorf("after %s, reused = %v", c.what, reused)
		}
		got, err := List(t.Context(), req, nil, store)
		must(err)
		want, err := List(t.Context(), req, nil, nil)
		must(err)
		if !reflect.DeepEqual(got.Packages, want.Packages) {
			t.Errorf("after %s, the packages differ from those of the go command", c.what)
		}
		if same := got.Digest == last.Digest; same != c.same {
			t.Errorf("after %s, same digest = %v", c.what, same)
		}
		last = got
	}
}

// A project is a module whose files are old enough for an answer to be kept.
type project struct {
	*testing.T
	req   Request
	store *cache.Cache
}

func newProject(t *testing.T, files treetest.Files) project {
	p := project{t, Request{Dir: files.New(t), Patterns: []string{"./..."}}, cache.OpenDir(t.TempDir())}
	then := time.Now().Add(-time.Hour)
	p.must(filepath.WalkDir(p.req.Dir, func(path string, _ os.DirEntry, _ error) error { return os.Chtimes(path, then, then) }))
	return p
}

func (p project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p project) list(overlay Overlay) *Listing {
	p.Helper()
	listing, err := List(p.Context(), p.req, overlay, p.store)
	p.must(err)
	return listing
}

func (p project) reuses(listing *Listing, overlay Overlay) bool {
	_, _, ok := recall(p.req, listing.env, overlay, p.store)
	return ok
}

func TestMissingDependencyIsNotAskedForAtEveryRun(t *testing.T) {
	modules := t.TempDir()
	t.Setenv("GOMODCACHE", modules)
	t.Setenv("GOPROXY", "off")
	p := newProject(t, treetest.Files{
		"go.mod": "module m\ngo 1.24\nrequire example.com/SDK v1.0.0\n",
		"m.go":   "package m\nimport _ \"example.com/SDK/client\"",
	})
	listing := p.list(nil)
	if !slices.ContainsFunc(listing.Packages, (*Package).Missing) || !p.reuses(listing, nil) {
		t.Fatal("the answer without the dependency is not reused")
	}

	key := answerKey(p.req, listing.env)
	var old answer
	p.store.GetValue(key, &old)
	old.Given = old.Given.Add(-2 * retryInterval)
	if p.store.PutValue(key, old); p.reuses(listing, nil) {
		t.Error("it is reused for ever")
	}

	p.list(nil)
	p.must(os.MkdirAll(filepath.Join(modules, "example.com", "!s!d!k@v1.0.0"), 0o777))
	if p.reuses(listing, nil) {
		t.Error("it is reused after the download")
	}
}

func TestOverlay(t *testing.T) {
	p := newProject(t, treetest.Files{"go.mod": "module m\ngo 1.24\n", "m.go": "package m"})
	saved, file := p.list(nil), filepath.Join(p.req.Dir, "m.go")

	typed := Overlay{file: []byte("package m\nconst A = 1")}
	if text, _ := p.list(typed).ReadFile(file); string(text) != string(typed[file]) || p.list(typed).Digest == saved.Digest {
		t.Errorf("the listing does not have the unsaved text, but %q", text)
	}
	if !p.reuses(saved, typed) || !p.reuses(saved, nil) {
		t.Error("an unsaved declaration needs the go command")
	}

	added := filepath.Join(p.req.Dir, "new.go")
	pkgs := p.list(Overlay{added: []byte("package m\nimport _ \"unsafe\"")}).Packages
	if len(pkgs) != 2 || !slices.Equal(pkgs[1].Files, []string{file, added}) {
		t.Errorf("with an unsaved file and import got %+v", pkgs)
	}
}

func TestBrokenTestFileMattersOnlyWithTests(t *testing.T) {
	for _, text := range []string{"package other", "packag m"} {
		p := newProject(t, treetest.Files{"go.mod": "module m\ngo 1.24\n", "m.go": "package m", "m_test.go": text})
		for _, p.req.Tests = range []bool{false, true} {
			if failed := slices.ContainsFunc(p.list(nil).Packages, func(p *Package) bool { return p.Error != nil }); failed != p.req.Tests {
				t.Errorf("%q with tests %t: failed is %t", text, p.req.Tests, failed)
			}
		}
	}
}
