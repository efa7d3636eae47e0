package gomod

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestUnder(t *testing.T) {
	for _, prefix := range []string{"corp.example/db", "corp.example/db/", "corp.example/db/..."} {
		for path, want := range map[string]bool{"corp.example/db": true, "corp.example/db/sql": true, "corp.example/dbx": false, "corp.example": false} {
			if got := Under(prefix, path); got != want {
				t.Errorf("Under(%q, %q) = %t", prefix, path, got)
			}
		}
	}
}

func TestFindWorkspace(t *testing.T) {
	root := t.TempDir()
	err := os.CopyFS(root, fstest.MapFS{
		"go.work":    {Data: []byte("use ./a\n")},
		"other.work": {Data: []byte("use ./b\n")},
		"bad.work":   {Data: []byte("nonsense\n")},
		"a/go.mod":   {},
		"b/go.mod":   {},
	})
	if err != nil {
		t.Fatal(err)
	}
	a, b := filepath.Join(root, "a"), filepath.Join(root, "b")
	for setting, want := range map[string][3]bool{
		"":                                {true, false, false},
		"off":                             {false, false, false},
		filepath.Join(root, "other.work"): {false, true, false},
		filepath.Join(root, "bad.work"):   {false, false, true},
	} {
		t.Setenv("GOWORK", setting)
		w, err := FindWorkspace(a)
		if got := [3]bool{w.Uses(a), w.Uses(b), err != nil}; got != want {
			t.Errorf("GOWORK=%s: uses a, uses b and fails are %v, want %v", setting, got, want)
		}
	}
}

func TestIgnores(t *testing.T) {
	root := t.TempDir()
	if err := os.WriteFile(filepath.Join(root, "go.mod"), []byte("module m\nignore ./data\nignore web/dist\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	ignored := Ignores(root)
	for dir, want := range map[string]bool{"data": true, "data/x": true, "a/data": false, "database": false, "a/web/dist/x": true, "web": false} {
		if got := ignored(filepath.Join(root, dir)); got != want {
			t.Errorf("%s: got %t", dir, got)
		}
	}
}
