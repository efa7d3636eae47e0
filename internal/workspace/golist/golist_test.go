package golist

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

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
	last, err := List(t.Context(), req, store)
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
		{"a new workspace", "go.work", "go 1.24\nuse .\nuse ./lib\n", false, false},
	} {
		write(c.file, c.text)
		env, err := readEnvironment(t.Context(), dir)
		must(err)
		if _, _, reused := recall(req, env, store); reused != c.reused {
			t.Errorf("after %s, reused = %v", c.what, reused)
		}
		got, err := List(t.Context(), req, store)
		must(err)
		want, err := List(t.Context(), req, nil)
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
