// Package golist finds packages and their files with the go command, which it
// never lets compile anything.
//
// What the go command answers depends only on its environment, the module
// files, and the names and headers (all up to the end of the imports) of the Go
// files. While those stay the same, its last answer is reused. Files that can
// be edited are compared by content, so no run is misled by a timestamp; those
// of the standard library and the module cache are known by their version.
package golist

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// A Request names the packages to list, with all that they import.
type Request struct {
	Dir      string
	Patterns []string
	Tags     string
	Tests    bool
}

// A Listing is a set of packages and the state of their files at one moment.
type Listing struct {
	Packages []*Package
	// Arch is the value of GOARCH.
	Arch string
	// Digest changes whenever a package or one of its files does.
	Digest string

	env   environment
	files snapshot
}

// A Package holds those fields of the output of go list that we ask for.
type Package struct {
	// ImportPath is unique: a variant that is built for a test has a suffix.
	ImportPath, Name, Dir, ForTest    string
	GoFiles, CgoFiles, InvalidGoFiles []string
	Imports, Match                    []string
	ImportMap                         map[string]string
	Standard                          bool
	Module                            *Module
	Error                             *Error
}

const fields = "ImportPath,Name,Dir,ForTest,GoFiles,CgoFiles,InvalidGoFiles,Imports,Match,ImportMap,Standard,Module,Error"

// A Module is the module of a package.
type Module struct {
	Path, Version, Dir, GoMod, GoVersion string
	Main                                 bool
	Replace                              *Module
}

// Local reports whether the module is a main module or is replaced by a directory.
func (m *Module) Local() bool {
	return m != nil && (m.Main || m.Replace != nil && m.Replace.Version == "")
}

// An Error says why the go command could not load a package.
type Error struct{ Pos, Err string }

func (e *Error) Error() string {
	if e.Pos == "" {
		return oneLine(e.Err)
	}
	return e.Pos + ": " + oneLine(e.Err)
}

// Path returns the import path as Go code writes it.
func (p *Package) Path() string {
	path, _, _ := strings.Cut(p.ImportPath, " [")
	return path
}

// Missing reports whether the go command found no files for the package.
func (p *Package) Missing() bool { return p.Error != nil && len(p.GoFiles)+len(p.CgoFiles) == 0 }

// HasTests reports whether the package is a variant that holds test files.
func (p *Package) HasTests() bool {
	return p.ForTest != "" && (p.Path() == p.ForTest || p.Path() == p.ForTest+"_test")
}

// Files returns the paths of the Go files that are built.
func (p *Package) Files() []string {
	var paths []string
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		paths = append(paths, filepath.Join(p.Dir, name))
	}
	slices.Sort(paths)
	return paths
}

// List lists packages.
func List(ctx context.Context, req Request, store *cache.Cache) (*Listing, error) {
	env, err := readEnvironment(ctx, req.Dir)
	if err != nil {
		return nil, err
	}
	a, files, ok := recall(req, env, store)
	if !ok {
		start := time.Now()
		if a.Packages, err = runList(ctx, req, env); err != nil {
			return nil, err
		}
		text, err := json.Marshal(a.Packages)
		if err != nil {
			return nil, err
		}
		files = observe(req, env, a.Packages)
		a.Digest, a.Layout = cache.Key(answerKey(req, env), string(text)), files.layout()
		// An error, such as a failed download, may go away by itself.
		failed := slices.ContainsFunc(a.Packages, func(p *Package) bool { return p.Error != nil })
		if !failed && watchable(req, env) && !files.changedSince(start) {
			store.PutValue(answerKey(req, env), a)
		}
	}
	digest := cache.Key(a.Digest, files.content())
	return &Listing{Packages: a.Packages, Arch: env["GOARCH"], Digest: digest, env: env, files: files}, nil
}

// An answer is the output of go list.
type answer struct {
	Packages []*Package
	// Digest identifies the answer, and Layout what it depends on.
	Digest, Layout string
}

func answerKey(req Request, env environment) string {
	return cache.Key("listing", fmt.Sprintf("%#v %q", req, env))
}

// recall returns the last answer to a request, if it still holds.
func recall(req Request, env environment, store *cache.Cache) (last answer, files snapshot, ok bool) {
	if !store.GetValue(answerKey(req, env), &last) {
		return answer{}, nil, false
	}
	files = observe(req, env, last.Packages)
	return last, files, files.layout() == last.Layout
}

func runList(ctx context.Context, req Request, env environment) ([]*Package, error) {
	args := []string{"list", "-e", "-deps", "-pgo=off", "-buildvcs=false", "-json=" + fields}
	if req.Tags != "" {
		args = append(args, "-tags="+req.Tags)
	}
	if req.Tests {
		args = append(args, "-test")
	}
	out, err := runGo(ctx, req.Dir, []string{"GOWORK=" + env["GOWORK"]}, slices.Concat(args, []string{"--"}, req.Patterns)...)
	if err != nil {
		return nil, err
	}
	var pkgs []*Package
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		p := new(Package)
		if err := decoder.Decode(p); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		if req.Tests && p.Name == "main" && strings.HasSuffix(p.ImportPath, ".test") {
			continue // generated to run the tests
		}
		if len(p.InvalidGoFiles) > 0 && !slices.ContainsFunc(p.InvalidGoFiles, req.reads) {
			p.Error = nil
		}
		pkgs = append(pkgs, p)
	}
	return pkgs, nil
}

// reads reports whether a file of that name may be part of a listed package.
func (req Request) reads(name string) bool {
	return strings.HasSuffix(name, ".go") && (req.Tests || !strings.HasSuffix(name, "_test.go"))
}

// ReadFile returns the content that a file had when it was listed.
func (l *Listing) ReadFile(path string) ([]byte, error) {
	if f := l.files[path]; f != nil && f.data != nil {
		return f.data, nil
	}
	return os.ReadFile(path)
}

// SourceDigest identifies a package's files and the settings that they are built with.
func (l *Listing) SourceDigest(p *Package) string {
	parts := []string{p.ImportPath, l.env["GOVERSION"], l.Arch}
	if p.Module != nil {
		parts = append(parts, p.Module.GoVersion)
	}
	for _, path := range p.Files() {
		parts = append(parts, path)
		if f := l.files[path]; f != nil {
			parts = append(parts, f.content)
		}
	}
	return cache.Key(parts...)
}
