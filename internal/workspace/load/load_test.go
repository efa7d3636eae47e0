package load

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

// A fixture is a module whose packages are all wanted, but for those below dep.
type fixture struct {
	*testing.T
	dir   string
	cache *cache.Cache
}

func newFixture(t *testing.T, archive string) fixture {
	f := fixture{t, t.TempDir(), cache.OpenDir(t.TempDir())}
	files, err := txtar.FS(txtar.Parse([]byte("-- go.mod --\nmodule m\ngo 1.24\n" + archive)))
	f.must(err)
	f.must(os.CopyFS(f.dir, files))
	return f
}

func (f fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f fixture) edit(name, old, replacement string) {
	f.Helper()
	path := filepath.Join(f.dir, name)
	text, err := os.ReadFile(path)
	f.must(err)
	if !strings.Contains(string(text), old) {
		f.Fatalf("%s lacks %q", name, old)
	}
	f.must(os.WriteFile(path, []byte(strings.Replace(string(text), old, replacement, 1)), 0o666))
}

// run returns the declarations of each package that was lowered, and the failures.
func (f fixture) run() (lowered, failures map[string]string) {
	f.Helper()
	listing, err := metadata.List(f.Context(), metadata.Request{Dir: f.dir, Patterns: []string{"./..."}}, nil, f.cache)
	f.must(err)
	lowered, failures = map[string]string{}, map[string]string{}
	var mu sync.Mutex
	var storing sync.WaitGroup
	defer storing.Wait()
	pkgs, _, err := Run(f.Context(), Job{
		Listing: listing,
		Storing: &storing,
		Cache:   f.cache,
		Wanted:  func(p *metadata.Package) bool { return p.Module != nil && !strings.HasPrefix(p.Path, "m/dep") },
		Lower: func(src golang.Source) *ir.Package {
			if src.Types.Name() == "panics" {
				panic("no way")
			}
			mu.Lock()
			defer mu.Unlock()
			lowered[src.Types.Path()], _ = describe(src.Types)
			return &ir.Package{Path: src.Types.Path()}
		},
	})
	f.must(err)
	for _, p := range pkgs {
		if p.Failure != "" {
			failures[p.Path] = p.Failure
		}
	}
	return lowered, failures
}

const layers = `
-- dep/dep.go --
package dep

const Size = 1
-- base/base.go --
package base

import "io"

const Query = "SELECT 1"

type Row struct {
	ID   int ` + "`db:\"id\"`" + `
	Body io.Reader
}

func (r Row) hidden() {}

func Get() Row { return Row{ID: 1} }
-- mid/mid.go --
package mid

import "m/base"

var Row = base.Get()
-- opaque/opaque.go --
package opaque

import ("m/base"; "m/dep")

func Do() { _, _ = base.Get(), dep.Size }
-- top/top.go --
package top

import "m/mid"

var ID = mid.Row.ID
-- far/far.go --
package far

import "m/opaque"

func Do() { opaque.Do() }
`

func TestAnEditLowersOnlyWhatCanSeeIt(t *testing.T) {
	const importers = "[m/base m/mid m/opaque m/top]"
	f := newFixture(t, layers)
	f.run()
	for _, c := range []struct{ what, file, old, new, want string }{
		{"nothing", "base/base.go", "", "", "[]"},
		{"a body", "base/base.go", "ID: 1", "ID: 2", "[m/base]"},
		{"positions", "base/base.go", "const", "\n\n// Moved.\nconst", "[m/base]"},
		{"a new helper", "base/base.go", "func Get", "func helper() {}\nfunc Get", "[m/base]"},
		{"a constant", "base/base.go", "SELECT 1", "SELECT 2", importers},
		{"a tag", "base/base.go", `db:"id"`, `db:"key"`, importers},
		{"an unexported method", "base/base.go", "hidden()", "hidden(int)", importers},
		{"a field's type", "base/base.go", "ID   int", "ID   uint", importers},
		{"a dependency", "dep/dep.go", "1", "2", "[m/opaque]"},
	} {
		f.edit(c.file, c.old, c.new)
		lowered, failures := f.run()
		if got := fmt.Sprint(slices.Sorted(maps.Keys(lowered))); got != c.want || len(failures) > 0 {
			t.Errorf("after editing %s, lowered %s, want %s; failures: %v", c.what, got, c.want, failures)
		}
		uncached, _ := fixture{t, f.dir, nil}.run()
		for path, got := range lowered {
			if got != uncached[path] {
				t.Errorf("after editing %s, %s has\n%s\nbut without a cache\n%s", c.what, path, got, uncached[path])
			}
		}
	}
}

func TestDependenciesKeepTheirTypesWhenStripped(t *testing.T) {
	lowered, failures := newFixture(t, `
-- dep/dep.go --
package dep

import "os"
import (
	. "errors"
	renamed "io"
	"m/dep/v2"
)

var (
	Counted       = [...]int{1, 2, 5: 3}
	Typed   uint8 = uint8(len(os.Args))
	Called        = build([]string{"a"})
	Dotted        = New("x")
	Named         = other.T{A: 1}
	Func          = func() renamed.Reader { return os.Stdin }
)

const Length = len(Counted)

func build[T any](list []T) T { return undefined }
-- dep/v2/other.go --
package other

type T struct{ A int }
-- use/use.go --
package use

import "m/dep"

var A, B, C, D, E, F = dep.Counted, dep.Typed, dep.Called, dep.Dotted, dep.Named.A, dep.Func()

const G = dep.Length
`).run()
	want := "var m/use.A [6]int\nvar m/use.B uint8\nvar m/use.C string\nvar m/use.D error\nvar m/use.E int\n" +
		"var m/use.F io.Reader\nconst m/use.G int\n6\n"
	if lowered["m/use"] != want {
		t.Errorf("got\n%s\nwant\n%s\nfailures: %v", lowered["m/use"], want, failures)
	}
}

func TestFailuresStayWithTheirPackages(t *testing.T) {
	f := newFixture(t, `
-- typo/typo.go --
package typo

func Sound() {}
func Broken() { undefined() }
var Unknown = undefined
-- syntax/a.go --
package syntax

func Sound() {}
-- syntax/b.go --
package syntax

func Broken( {
-- panics/panics.go --
package panics

func Sound() {}
-- ping/ping.go --
package ping

import _ "m/pong"
-- pong/pong.go --
package pong

import _ "m/ping"
-- lacks/lacks.go --
package lacks

import _ "m/absent"
-- use/use.go --
package use

import ("m/panics"; "m/syntax"; "m/typo")

func Use() { panics.Sound(); syntax.Sound(); typo.Sound() }
`)
	want := map[string]string{
		"m/typo":   "undefined: undefined",
		"m/syntax": "b.go:3",
		"m/panics": "internal error: no way",
		"m/ping":   "import cycle",
		"m/lacks":  "could not import m/absent",
	}
	for _, state := range []string{"cold", "after an edit"} {
		lowered, failures := f.run()
		delete(failures, "m/pong") // either import of the cycle may be the one that is cut
		if _, ok := lowered["m/use"]; !ok || len(failures) != len(want) {
			t.Errorf("%s: lowered %v, failures %v", state, lowered, failures)
		}
		for path, reason := range want {
			if !strings.Contains(failures[path], reason) {
				t.Errorf("%s: %s failed with %q, want %q", state, path, failures[path], reason)
			}
		}
		f.edit("use/use.go", "func", "\nfunc")
	}
}

func TestCgo(t *testing.T) {
	t.Setenv("CGO_ENABLED", "1")
	t.Setenv("CC", filepath.Join(t.TempDir(), "no-compiler"))
	lowered, failures := newFixture(t, `
-- wrap/wrap.go --
package wrap

// #include <absent.h>
import "C"
import "unsafe"

type Handle struct{ raw *C.struct_handle }
type Code C.int

const OK Code = C.OK

func Open(name string) (*Handle, error) {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	raw, err := C.open_handle(text)
	var buffer [C.SIZE]C.char
	for i := range buffer {
		buffer[i] = 0
	}
	return &Handle{raw}, err
}
-- use/use.go --
package use

import "m/wrap"

func Use() bool { h, _ := wrap.Open("x"); return h != nil && wrap.OK == 0 }
-- typo/typo.go --
package typo

import "C"

func Broken() { undefined() }
`).run()
	if len(lowered) != 2 || len(failures) != 1 || !strings.Contains(failures["m/typo"], "undefined") {
		t.Errorf("lowered %v, failures %v", slices.Collect(maps.Keys(lowered)), failures)
	}
}
