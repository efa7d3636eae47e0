package metadata

import (
	"go/build"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/sync/errgroup"

	"github.com/tenantvet/tenantvet/internal/project/gomod"
)

// downloaded is the fact about a directory of the module cache.
const downloaded = "downloaded"

// watchable reports whether observe sees all that can change the answer to a request.
func watchable(req Request, env environment) bool {
	redirected := strings.Contains(env["GOFLAGS"], "-modfile") || strings.Contains(env["GOFLAGS"], "-overlay")
	return !redirected && !hasDriver() && !slices.ContainsFunc(req.Patterns, func(pattern string) bool {
		local := build.IsLocalImport(pattern) || filepath.IsAbs(pattern)
		return !local || strings.Contains(strings.TrimSuffix(pattern, "/..."), "...")
	})
}

// observe reads the files that could make a request give other packages than these.
func observe(req Request, env environment, overlay Overlay, pkgs []*Package) snapshot {
	w := watcher{req: req, env: env, overlay: overlay, files: snapshot{}, seen: map[string]bool{}}
	ignored := gomod.Ignores(filepath.Dir(env["GOMOD"]))
	for _, pattern := range req.Patterns {
		if root, ok := strings.CutSuffix(pattern, "/..."); ok && build.IsLocalImport(root) {
			w.addTree(filepath.Join(req.Dir, root), ignored)
		}
	}
	goMods := []string{env["GOMOD"]}
	for _, dir := range env.workspace().Modules {
		goMods = append(goMods, filepath.Join(dir, "go.mod"))
	}
	for _, path := range append(goMods, env["GOWORK"]) {
		w.addModule(path)
	}
	var missing []*Package
	for _, p := range pkgs {
		if p.Missing() {
			missing = append(missing, p)
		}
		w.addPackage(p)
	}
	for i := 0; i < len(goMods) && len(missing) > 0; i++ {
		w.addProviders(goMods[i], missing)
	}

	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for path, f := range w.files {
		if f.header == "" {
			readers.Go(func() error { f.read(path, overlay); return nil })
		}
	}
	_ = readers.Wait() // a failure to read is part of the snapshot
	w.files.addEmbedded(overlay)
	return w.files
}

type watcher struct {
	req     Request
	env     environment
	overlay Overlay
	files   snapshot
	seen    map[string]bool
}

func (w watcher) addPackage(p *Package) {
	switch {
	case p.Standard || p.Dir == "":
	case p.Module != nil && w.env.downloaded(p.Dir):
		w.addDownload(p.Module.Dir)
	default:
		w.addDir(p.Dir)
		if p.Module != nil {
			w.addModule(p.Module.GoMod)
		}
	}
}

// addProviders adds the places where, by one go.mod, missing packages may turn up.
func (w watcher) addProviders(goMod string, missing []*Package) {
	mod := gomod.Read(filepath.Dir(goMod))
	if mod.Module == nil {
		return
	}
	addLocal := func(modulePath, dir string) {
		w.addModule(filepath.Join(dir, "go.mod"))
		for _, p := range missing {
			if gomod.Under(modulePath, p.Path) {
				w.addDir(filepath.Join(dir, strings.TrimPrefix(p.Path, modulePath)))
			}
		}
	}
	addLocal(mod.Module.Mod.Path, filepath.Dir(goMod))
	for _, required := range mod.Require {
		w.addVersion(required.Mod)
	}
	for _, replaced := range mod.Replace {
		if replaced.New.Version == "" {
			addLocal(replaced.Old.Path, gomod.Resolve(filepath.Dir(goMod), replaced.New.Path))
		} else {
			w.addVersion(replaced.New)
		}
	}
}

func (w watcher) addVersion(m module.Version) {
	path, _ := module.EscapePath(m.Path) // a bad name is never downloaded
	version, _ := module.EscapeVersion(m.Version)
	w.addDownload(filepath.Join(w.env["GOMODCACHE"], path+"@"+version))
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

// addDownload notes whether a module is in the module cache.
func (w watcher) addDownload(dir string) {
	if w.seen[dir] {
		return
	}
	w.seen[dir] = true
	if _, err := os.Stat(dir); err == nil {
		w.files[dir] = marker(downloaded)
	}
}

func (w watcher) addDir(dir string) {
	if !w.seen[dir] {
		entries, _ := os.ReadDir(dir) // go list reports an unreadable directory
		w.addEntries(dir, entries, false)
	}
}

func (w watcher) addEntries(dir string, entries []os.DirEntry, inTree bool) {
	w.seen[dir] = true
	for _, entry := range entries {
		if !entry.IsDir() && w.req.reads(entry.Name()) {
			w.files[filepath.Join(dir, entry.Name())] = &file{inTree: inTree}
		}
	}
	for path := range w.overlay {
		if filepath.Dir(path) == dir && w.req.reads(path) {
			w.files[path] = &file{inTree: inTree}
		}
	}
}

// addTree adds the directories that the pattern root/... covers.
func (w watcher) addTree(root string, ignored func(dir string) bool) {
	var visit func(dir string)
	visit = func(dir string) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			w.files[dir] = marker(err.Error())
			w.files[dir].unreadableDir = true
			return
		}
		if dir != root && slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name() == "go.mod" }) {
			w.files[dir] = marker("nested module")
			return
		}
		w.addEntries(dir, entries, true)
		for _, entry := range entries {
			if !entry.IsDir() || Ignored(entry.Name()) {
				continue
			}
			if below := filepath.Join(dir, entry.Name()); !ignored(below) {
				visit(below)
			}
		}
	}
	visit(root)
}

// Ignored reports whether the pattern ./... passes over files and directories of that name.
func Ignored(name string) bool {
	return name == "testdata" || name == "vendor" || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_")
}
