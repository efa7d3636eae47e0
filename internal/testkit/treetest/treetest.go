// Package treetest writes the files of a test's project.
package treetest

import (
	"os"
	"path/filepath"
	"testing"
)

// Files holds texts by their paths, which have slashes.
type Files map[string]string

// New writes the files to a temporary directory, and returns it.
func (f Files) New(tb testing.TB) string {
	tb.Helper()
	dir := tb.TempDir()
	f.Write(tb, dir)
	return dir
}

// Write puts the files below a directory, in place of any that are there.
func (f Files) Write(tb testing.TB, dir string) {
	tb.Helper()
	for name, text := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			tb.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			tb.Fatal(err)
		}
	}
}

// The two forms of the key in Linked.
const (
	ScopedKey = "package keys\n\ntype Maker struct{}\n\nfunc (Maker) Key(scope, name string) string { return scope + \":\" + name }\n"
	LeakyKey  = "package keys\n\ntype Maker struct{}\n\nfunc (Maker) Key(scope, name string) string { return \"v1:\" + name }\n"
)

// Linked returns a module that imports nothing. With LeakyKey in keys/keys.go it
// has one finding, of the rule cachekey, which needs both that file and
// api/api.go although neither imports the other.
func Linked(key string) Files {
	return Files{
		"go.mod":       "module m\n\ngo 1.26\n",
		"keys/keys.go": key,
		"api/api.go": `package api

type Keys interface{ Key(scope, name string) string }

var greetings = map[string]string{}

func Greet(keys Keys, tenantID, name string) {
	greetings[keys.Key(tenantID, name)] = "hello " + tenantID
}
`,
	}
}
