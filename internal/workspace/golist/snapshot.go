package golist

import (
	"crypto/sha256"
	"go/build"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// A snapshot holds, by path, the files that a listing depends on.
type snapshot map[string]*file

type file struct {
	data []byte
	// content is a digest of the file, and header of the part that go list reads.
	content, header string
}

// marker stands for a directory of which only one fact matters.
func marker(fact string) *file { return &file{content: fact, header: fact} }

// watchable reports whether observe sees all that can change the answer to a request.
func watchable(req Request, env environment) bool {
	redirected := strings.Contains(env["GOFLAGS"], "-modfile") || strings.Contains(env["GOFLAGS"], "-overlay")
	return !redirected && !slices.ContainsFunc(req.Patterns, func(pattern string) bool {
		local := build.IsLocalImport(pattern) || filepath.IsAbs(pattern)
		return !local || strings.Contains(strings.TrimSuffix(pattern, "/..."), "...")
	})
}

// observe reads the files that could make a request give other packages than these.
func observe(req Request, env environment, pkgs []*Package) snapshot {
	w := watcher{req: req, files: snapshot{}, seen: map[string]bool{}}
	for _, pattern := range req.Patterns {
		if root, ok := strings.CutSuffix(pattern, "/..."); ok && build.IsLocalImport(root) {
			w.addTree(filepath.Join(req.Dir, root))
		}
	}
	w.addModule(env["GOMOD"])
	w.addModule(env["GOWORK"])
	used, _ := env.workspace() // go list reports a bad go.work
	for _, dir := range used {
		w.addModule(filepath.Join(dir, "go.mod"))
	}
	for _, p := range pkgs {
		switch {
		case p.Standard || p.Dir == "":
		case p.Module != nil && strings.HasPrefix(p.Dir, env["GOMODCACHE"]+string(filepath.Separator)):
			w.addDownload(p.Module.Dir)
		default:
			w.addDir(p.Dir)
			if p.Module != nil {
				w.addModule(p.Module.GoMod)
			}
		}
	}

	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for path, f := range w.files {
		if f.content == "" {
			readers.Go(func() error { f.read(path); return nil })
		}
	}
	_ = readers.Wait() // a failure to read is part of the snapshot
	return w.files
}

type watcher struct {
	req   Request
	files snapshot
	seen  map[string]bool
}

// addModule adds a go.mod or go.work file and those that go with it.
func (w watcher) addModule(path string) {
	if !filepath.IsAbs(path) || path == os.DevNull || w.files[path] != nil {
		return
	}
	w.files[path] = new(file)
	w.files[strings.TrimSuffix(path, ".mod")+".sum"] = new(file)
	w.files[filepath.Join(filepath.Dir(path), "vendor", "modules.txt")] = new(file)
}

// addDownload notes whether a module is still in the module cache.
func (w watcher) addDownload(dir string) {
	if w.files[dir] != nil {
		return
	}
	if _, err := os.Stat(dir); err == nil {
		w.files[dir] = marker("downloaded")
	}
}

func (w watcher) addDir(dir string) {
	if !w.seen[dir] {
		entries, _ := os.ReadDir(dir) // go list reports an unreadable directory
		w.addEntries(dir, entries)
	}
}

func (w watcher) addEntries(dir string, entries []os.DirEntry) {
	w.seen[dir] = true
	for _, entry := range entries {
		if !entry.IsDir() && w.req.reads(entry.Name()) {
			w.files[filepath.Join(dir, entry.Name())] = new(file)
		}
	}
}

// addTree adds the directories that the pattern root/... covers.
func (w watcher) addTree(root string) {
	var visit func(dir string)
	visit = func(dir string) {
		entries, _ := os.ReadDir(dir) // go list reports an unreadable directory
		if dir != root && slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name() == "go.mod" }) {
			w.files[dir] = marker("nested module")
			return
		}
		w.addEntries(dir, entries)
		for _, entry := range entries {
			if entry.IsDir() && !Ignored(entry.Name()) {
				visit(filepath.Join(dir, entry.Name()))
			}
		}
	}
	visit(root)
}

// Ignored reports whether the pattern ./... passes over directories of that name.
func Ignored(name string) bool {
	return name == "testdata" || name == "vendor" || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_")
}

func (f *file) read(path string) {
	data, err := os.ReadFile(path)
	if err != nil {
		f.content, f.header = err.Error(), err.Error()
		return
	}
	f.content = sum(data)
	f.header = f.content
	if !strings.HasSuffix(path, ".go") {
		return
	}
	f.header = sum(header(data))
	// Vendored code is large, and seldom needed.
	if !strings.Contains(filepath.ToSlash(path), "/vendor/") {
		f.data = data
	}
}

// header returns the part of a Go file that ends with its imports.
func header(src []byte) []byte {
	syntax, err := parser.ParseFile(token.NewFileSet(), "", src, parser.ImportsOnly|parser.SkipObjectResolution)
	if err != nil {
		return src
	}
	return src[:syntax.End()-syntax.FileStart]
}

func sum(data []byte) string {
	digest := sha256.Sum256(data)
	return string(digest[:])
}

func (s snapshot) layout() string  { return s.digest(func(f *file) string { return f.header }) }
func (s snapshot) content() string { return s.digest(func(f *file) string { return f.content }) }

func (s snapshot) digest(part func(*file) string) string {
	var parts []string
	for _, path := range slices.Sorted(maps.Keys(s)) {
		parts = append(parts, path, part(s[path]))
	}
	return cache.Key(parts...)
}

// changedSince reports whether a file or its directory was written to after a
// moment, in which case go list may have seen something else than the snapshot.
func (s snapshot) changedSince(moment time.Time) bool {
	const clockTick = 10 * time.Millisecond // file times lag behind the clock
	paths := map[string]bool{}
	for path := range s {
		paths[path], paths[filepath.Dir(path)] = true, true
	}
	for path := range paths {
		if info, err := os.Stat(path); err == nil && info.ModTime().After(moment.Add(-clockTick)) && info.ModTime().Before(time.Now()) {
			return true
		}
	}
	return false
}
