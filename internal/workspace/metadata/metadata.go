// Package metadata finds packages and their files with go/packages, which it
// never lets compile anything.
//
// What the go command answers depends only on its environment, the module
// files, and the names and headers (all up to the end of the imports) of the Go
// files. While those stay the same, its last answer is reused. Files that can
// be edited are compared by content, so no run is misled by a timestamp; those
// of the standard library and the module cache are known by their version.
//
// An answer that lacks a dependency is reused too, since asking again waits for
// the network: until a required module is downloaded, or for an hour.
package metadata

import (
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

// retryInterval is how long a dependency that could not be had is not asked for again.
const retryInterval = time.Hour

// A Request names the packages to list, with all that they import.
type Request struct {
	Dir      string
	Patterns []string
	// Tags, if any, replace the build tags of GOFLAGS. MoreTags add to either.
	Tags, MoreTags []string
	Tests          bool
	// Env holds variables for the go command, on top of the process's.
	Env []string
}

// reads reports whether a file of that name may be part of a listed package.
func (req Request) reads(name string) bool {
	return strings.HasSuffix(name, ".go") && (req.Tests || !strings.HasSuffix(name, "_test.go"))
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

// An answer is what go/packages said to a request.
type answer struct {
	Packages []*Package
	// Digest identifies the answer, and Layout what it depends on.
	Digest, Layout string
	Given          time.Time
}

// List lists packages.
func List(ctx context.Context, req Request, overlay Overlay, store *cache.Cache) (*Listing, error) {
	env, err := readEnvironment(ctx, req)
	if err != nil {
		return nil, err
	}
	if !watchable(req, env) {
		store = nil
	}
	a, files, ok := recall(req, env, overlay, store)
	if !ok {
		if a, files, err = ask(ctx, req, env, overlay); err != nil {
			return nil, err
		}
		if !files.changedSince(a.Given) {
			store.PutValue(answerKey(req, env), a)
		}
	}
	digest := cache.Key(a.Digest, files.content())
	return &Listing{Packages: a.Packages, Arch: env["GOARCH"], Digest: digest, env: env, files: files}, nil
}

func ask(ctx context.Context, req Request, env environment, overlay Overlay) (a answer, files snapshot, err error) {
	a.Given = time.Now()
	if a.Packages, err = query(ctx, req, env, overlay); err != nil {
		return a, nil, err
	}
	if files = observe(req, env, overlay, a.Packages); len(files.unreadable()) > 0 {
		// The go command gives up a pattern at the first directory that it cannot read.
		each := req
		each.Patterns = slices.Concat(req.Patterns, files.trees(req.Dir))
		if a.Packages, err = query(ctx, each, env, overlay); err != nil {
			return a, nil, err
		}
		files = observe(req, env, overlay, a.Packages)
	}
	text, err := json.Marshal(a.Packages)
	a.Digest, a.Layout = cache.Key(answerKey(req, env), string(text)), files.layout()
	return a, files, err
}

func answerKey(req Request, env environment) string {
	return cache.Key("listing", fmt.Sprintf("%q %q %q %q %t %q", req.Dir, req.Patterns, req.Tags, req.MoreTags, req.Tests, env))
}

// recall returns the last answer to a request, if it still holds.
func recall(req Request, env environment, overlay Overlay, store *cache.Cache) (last answer, files snapshot, ok bool) {
	if !store.GetValue(answerKey(req, env), &last) {
		return answer{}, nil, false
	}
	if slices.ContainsFunc(last.Packages, (*Package).Missing) && time.Since(last.Given).Abs() > retryInterval {
		return answer{}, nil, false
	}
	files = observe(req, env, overlay, last.Packages)
	return last, files, files.layout() == last.Layout
}

// ReadFile returns the content that a file had when it was listed.
func (l *Listing) ReadFile(path string) ([]byte, error) {
	if f := l.files[path]; f != nil && f.data != nil {
		return f.data, nil
	}
	return os.ReadFile(path)
}

// Version returns the version of a file that can be edited, or else the zero value.
func (l *Listing) Version(path string) Version {
	if f := l.files[path]; f != nil {
		return f.version
	}
	return Version{}
}

// SourceDigest identifies a package's files and the settings that they are built with.
func (l *Listing) SourceDigest(p *Package) string {
	parts := l.settings(p)
	for _, path := range p.Files {
		parts = append(parts, path, l.Version(path).Sum)
	}
	return cache.Key(parts...)
}

// LayoutDigest is SourceDigest without the content of the Go files.
func (l *Listing) LayoutDigest(p *Package) string {
	return cache.Key(append(l.settings(p), p.Files...)...)
}

// settings returns all that a package's ir depends on, but for its Go files and its imports.
func (l *Listing) settings(p *Package) []string {
	parts := []string{p.ID, l.env["GOVERSION"], l.Arch}
	if p.Module != nil {
		parts = append(parts, p.Module.GoVersion)
	}
	for _, path := range p.Files {
		if f := l.files[path]; f != nil {
			for _, embedded := range f.embeds {
				parts = append(parts, l.Version(embedded).Sum)
			}
		}
	}
	return parts
}

// LeftOut returns the Go files below the patterns that build constraints keep out of every package.
func (l *Listing) LeftOut() []string {
	built := map[string]bool{}
	for _, p := range l.Packages {
		for _, path := range p.Files {
			built[path] = true
		}
	}
	var paths []string
	for path, f := range l.files {
		if f.inTree && !built[path] && !Ignored(filepath.Base(path)) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

// An Unreadable is a directory below the patterns that may hide packages.
type Unreadable struct{ Dir, Reason string }

// Unreadable returns the directories that could not be searched.
func (l *Listing) Unreadable() []Unreadable { return l.files.unreadable() }
