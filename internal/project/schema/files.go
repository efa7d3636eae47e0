package schema

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/mod/modfile"

	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/gomod"
)

// A file is one Go, SQL or HCL file of the scan.
type file struct {
	path string
	// rel is the path from where the walk began, with slashes. Only its names are hints.
	rel string
	// pkg is the import path of a Go file, and otherwise "".
	pkg string
	// stamp changes when the content does.
	stamp string
	// timed is set if the stamp is made of times, and not of the content.
	timed bool
	// schemaless is set if schema.paths says that the tables are declared elsewhere.
	schemaless bool
	// named is set if schema.paths names the file.
	named bool
	// err says why the file or directory cannot be read.
	err error

	facts *facts
}

// isMigration reports whether the file's place or name marks it as a migration or a schema.
func (f *file) isMigration() bool {
	if isHCL(f.path) {
		return f.named || f.facts != nil && f.facts.Atlas
	}
	return f.named || suggestsSchema(f.rel) || f.pkg == "" && version(f.rel) != nil
}

func suggestsSchema(name string) bool {
	name = strings.ToLower(name)
	return strings.Contains(name, "migrat") || strings.Contains(name, "schema") || strings.Contains(name, "ddl")
}

func isSQL(name string) bool {
	name = strings.TrimSuffix(strings.ToLower(name), ".tmpl")
	return slices.Contains([]string{".sql", ".ddl", ".pgsql", ".psql"}, filepath.Ext(name))
}

func isHCL(name string) bool { return strings.EqualFold(filepath.Ext(name), ".hcl") }

// MayDeclare reports whether a file of that name, other than a Go file, may declare tables.
func MayDeclare(name string) bool { return isSQL(name) || isHCL(name) }

// Skipped reports whether a directory of that name holds none of a project's own code.
func Skipped(dir string) bool {
	return dir == "vendor" || dir == "testdata" || dir == "node_modules" || strings.HasPrefix(dir, ".")
}

// listFiles returns the files to read for a module, sorted by path.
func listFiles(moduleDir string, cfg *config.Config) ([]*file, error) {
	w := new(walker)
	if mod := readModule(moduleDir); mod != nil {
		w.walk(tree{dir: moduleDir, pkg: mod.Module.Mod.Path})
		for _, dir := range localDependencies(moduleDir, mod) {
			if other := readModule(dir); other != nil {
				w.walk(tree{dir: dir, pkg: other.Module.Mod.Path})
			}
		}
		hasMigrations := slices.ContainsFunc(w.files, func(f *file) bool { return f.pkg == "" && f.isMigration() })
		if root := repositoryAbove(moduleDir, cfg); root != "" && !hasMigrations && len(cfg.Schema.Paths) == 0 {
			w.walk(tree{dir: root})
		}
	} else if _, err := os.ReadDir(moduleDir); err != nil {
		return nil, fmt.Errorf("cannot look for the schema: %w", err)
	} else {
		w.walk(tree{dir: moduleDir, pkg: "command-line-arguments", loose: true})
	}
	if len(cfg.Schema.Paths) > 0 {
		if err := w.restrict(cfg); err != nil {
			return nil, err
		}
	}
	// Of two entries for one path, the one that has a package comes first and stays.
	slices.SortFunc(w.files, func(a, b *file) int {
		return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(b.pkg, a.pkg), cmp.Compare(a.rel, b.rel))
	})
	return slices.CompactFunc(w.files, func(a, b *file) bool { return a.path == b.path }), nil
}

// GoFiles returns the paths of the Go files that Scan looks at.
func GoFiles(moduleDir string) ([]string, error) {
	files, err := listFiles(moduleDir, new(config.Config))
	var paths []string
	for _, f := range files {
		if f.pkg != "" && f.err == nil {
			paths = append(paths, f.path)
		}
	}
	return paths, err
}

// readModule returns the go.mod of a directory, or nil. The driver reports a broken one.
func readModule(dir string) *modfile.File {
	data, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	if err != nil {
		return nil
	}
	mod, err := modfile.Parse("go.mod", data, nil)
	if err != nil || mod.Module == nil {
		mod = new(modfile.File)
		_ = mod.AddModuleStmt(modfile.ModulePath(data)) // never fails
	}
	return mod
}

// localDependencies returns the directories of the modules that a module
// requires and that a replacement or its workspace keeps beside it.
func localDependencies(moduleDir string, mod *modfile.File) []string {
	required := func(path string) bool {
		return slices.ContainsFunc(mod.Require, func(r *modfile.Require) bool { return r.Mod.Path == path })
	}
	var dirs []string
	for _, replace := range mod.Replace {
		if modfile.IsDirectoryPath(replace.New.Path) && required(replace.Old.Path) {
			dirs = append(dirs, resolve(moduleDir, replace.New.Path))
		}
	}
	work, _ := gomod.FindWorkspace(moduleDir) // the driver reports a broken one
	if !work.Uses(moduleDir) {
		return dirs
	}
	for _, dir := range work.Modules {
		if required(gomod.Path(dir)) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

func resolve(dir, name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(dir, name)
}

// ancestorWith returns the nearest directory, from dir upward, that has an
// entry of that name. A fixture under testdata is no part of what is above it.
func ancestorWith(dir, name string) string {
	for ; dir != filepath.Dir(dir) && !Skipped(filepath.Base(dir)); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return dir
		}
	}
	return ""
}

// repositoryAbove returns the root of the project that a module is a part of, or "".
func repositoryAbove(moduleDir string, cfg *config.Config) string {
	root := cmp.Or(ancestorWith(moduleDir, ".git"), ancestorWith(moduleDir, "go.work"))
	if root == "" && cfg.File != "" {
		root = ancestorWith(moduleDir, filepath.Base(cfg.File))
	}
	if home, _ := os.UserHomeDir(); root == moduleDir || root == home {
		return ""
	}
	return root
}

// A tree is a directory to walk.
type tree struct {
	dir, rel string
	// pkg is the directory's import path. With none, Go files are passed over.
	pkg string
	// loose is set outside any module, where most subdirectories are unrelated.
	loose bool
	// linked is set below a symbolic link, so that no second one makes a circle.
	linked bool
}

// A walker lists directories in parallel.
type walker struct {
	pending sync.WaitGroup
	mu      sync.Mutex
	files   []*file
}

func (w *walker) walk(t tree) {
	slots := make(chan struct{}, workers())
	var visit func(tree)
	visit = func(t tree) {
		slots <- struct{}{}
		files, below := t.list()
		<-slots
		w.mu.Lock()
		w.files = append(w.files, files...)
		w.mu.Unlock()
		for _, sub := range below {
			w.pending.Go(func() { visit(sub) })
		}
	}
	visit(t)
	w.pending.Wait()
}

func (t tree) list() (files []*file, below []tree) {
	entries, err := os.ReadDir(t.dir)
	if err != nil {
		return []*file{{path: t.dir, rel: t.rel, stamp: err.Error(), err: err}}, nil
	}
	if t.rel != "" && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == "go.mod" }) {
		return nil, nil
	}
	for _, entry := range entries {
		name := entry.Name()
		link := entry.Type()&fs.ModeSymlink != 0
		switch {
		case Skipped(name):
		case entry.IsDir() || link && !t.linked && filepath.Ext(name) == "" && suggestsSchema(name):
			if !t.loose || suggestsSchema(name) || name == "db" || name == "sql" {
				below = append(below, t.child(name, link))
			}
		case isSQL(name), isHCL(name):
			files = append(files, stat(filepath.Join(t.dir, name), path.Join(t.rel, name), ""))
		case t.pkg != "" && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && name[0] != '_':
			files = append(files, stat(filepath.Join(t.dir, name), path.Join(t.rel, name), t.pkg))
		}
	}
	return files, below
}

func (t tree) child(name string, link bool) tree {
	sub := tree{dir: filepath.Join(t.dir, name), rel: path.Join(t.rel, name), linked: t.linked || link}
	if t.pkg != "" && !t.loose && !link && name[0] != '_' {
		sub.pkg = t.pkg + "/" + name
	}
	return sub
}

// restrict makes the files of schema.paths the only ones whose DDL counts.
func (w *walker) restrict(cfg *config.Config) error {
	w.files = slices.DeleteFunc(w.files, func(f *file) bool { return f.pkg == "" })
	byPath := map[string]*file{}
	for _, f := range w.files {
		f.schemaless, byPath[f.path] = true, f
	}
	for _, glob := range cfg.Schema.Paths {
		paths := expand(cfg.Dir, glob)
		if len(paths) == 0 {
			return fmt.Errorf("%s: schema.paths: %q matches no SQL, HCL or Go file in %s", cmp.Or(cfg.File, "configuration"), glob, cfg.Dir)
		}
		for _, name := range paths {
			if byPath[name] == nil {
				pkg := ""
				if filepath.Ext(name) == ".go" {
					pkg = filepath.ToSlash(filepath.Dir(name)) // of another module; any name keeps it apart
				}
				byPath[name] = stat(name, path.Join(filepath.Base(filepath.Dir(name)), filepath.Base(name)), pkg)
				w.files = append(w.files, byPath[name])
			}
			byPath[name].schemaless, byPath[name].named = false, true
		}
	}
	return nil
}

// expand returns the SQL, HCL and Go files that a glob matches, or that are in a
// directory that it matches, and a file of any kind that it names in full.
func expand(dir, glob string) []string {
	if info, err := os.Stat(resolve(dir, glob)); err == nil && !info.IsDir() {
		return []string{resolve(dir, glob)}
	}
	base, pattern := doublestar.SplitPattern(path.Clean(glob))
	if !strings.ContainsAny(pattern, "*?[{") {
		base, pattern = path.Join(base, pattern), "**"
	}
	base = resolve(dir, base)
	var paths []string
	for _, pattern := range []string{pattern, pattern + "/**"} {
		// The configuration has checked the pattern, and I/O errors leave it without matches.
		matches, _ := doublestar.Glob(os.DirFS(base), pattern, doublestar.WithFilesOnly(), doublestar.WithNoFollow())
		for _, match := range matches {
			isGo := strings.HasSuffix(match, ".go") && !strings.HasSuffix(match, "_test.go")
			if isGo || isSQL(match) || isHCL(match) {
				paths = append(paths, filepath.Join(base, match))
			}
		}
	}
	return paths
}
