package workspace

import (
	"cmp"
	"fmt"
	"go/build"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/gomod"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

const wholeModule = "./..."

// A target is what the command line names of one module, or a set of loose files.
type target struct {
	// dir is the module's directory, or else that of the files.
	dir string
	// patterns are relative to dir, or are import paths.
	patterns []string
	// files are named one by one. Unless they are loose, their whole packages are analysed.
	files []string
	// loose is set for files that form a package by themselves.
	loose bool
}

// A resolver sorts the arguments of the command line into targets.
type resolver struct {
	dir     string
	targets []*target
	// hidden holds the directories outside any module that could not be searched.
	hidden []metadata.Unreadable
}

func resolve(dir string, args []string) ([]*target, []metadata.Unreadable, error) {
	r := &resolver{dir: dir}
	if len(args) == 0 {
		if err := r.addTree(dir, true); err != nil {
			return nil, nil, err
		}
	}
	for _, arg := range args {
		if err := r.add(arg); err != nil {
			return nil, nil, err
		}
	}
	if len(r.targets) == 0 {
		return nil, nil, fmt.Errorf("found no Go files in or below %s", dir)
	}
	slices.SortStableFunc(r.targets, func(a, b *target) int { return cmp.Compare(a.dir, b.dir) })
	return r.targets, r.hidden, nil
}

func (r *resolver) add(arg string) error {
	name, tree := strings.CutSuffix(filepath.ToSlash(arg), "/...")
	path := filepath.Clean(name)
	if !filepath.IsAbs(path) {
		path = filepath.Join(r.dir, path)
	}
	info, err := os.Stat(path)
	switch before, _, hasWildcard := strings.Cut(path, "..."); {
	case err != nil && hasWildcard && build.IsLocalImport(name) && gomod.Root(filepath.Dir(before)) != "":
		t := r.target(gomod.Root(filepath.Dir(before)), false)
		t.patterns = append(t.patterns, relativePattern(t.dir, filepath.Join(r.dir, arg)))
		return nil
	case err != nil && (build.IsLocalImport(name) || filepath.IsAbs(name) || strings.HasSuffix(name, ".go")):
		return fmt.Errorf("%s: no such file or directory", arg)
	case err != nil:
		return r.addImportPath(arg)
	case info.IsDir() && tree:
		return r.addTree(path, false)
	case info.IsDir():
		return r.addDir(path)
	case strings.HasSuffix(path, ".go"):
		r.addFile(path)
		return nil
	}
	return fmt.Errorf("%s is neither a Go file nor a directory", arg)
}

func (r *resolver) addImportPath(pattern string) error {
	work, err := gomod.FindWorkspace(r.dir)
	if err != nil {
		return err
	}
	module := cmp.Or(provider(work.Modules, pattern), gomod.Root(r.dir))
	if module == "" {
		return fmt.Errorf("%s: no such directory, and no go.mod by which to find it as a package", pattern)
	}
	t := r.target(module, false)
	t.patterns = append(t.patterns, pattern)
	return nil
}

// addTree adds the packages in and below a directory. As with the go command,
// nested modules are left out, unless all is set, they are in the workspace, or
// the directory is in no module.
func (r *resolver) addTree(dir string, all bool) error {
	module := gomod.Root(dir)
	var nested []string
	if all || module == "" {
		var hidden []metadata.Unreadable
		nested, hidden = modulesBelow(dir)
		r.hidden = append(r.hidden, hidden...)
	} else {
		work, err := gomod.FindWorkspace(dir)
		if err != nil {
			return err
		}
		nested = slices.DeleteFunc(work.Modules, func(other string) bool { return other == dir || !gomod.Within(dir, other) })
	}
	if module == "" && len(nested) == 0 {
		return r.addDir(dir)
	}
	// A directory that only holds other modules names nothing in its own.
	if module != "" && (len(nested) == 0 || holdsGo(dir)) {
		t := r.target(module, false)
		t.patterns = append(t.patterns, relativePattern(module, dir)+"/...")
	}
	for _, module := range nested {
		if holdsGo(module) {
			t := r.target(module, false)
			t.patterns = append(t.patterns, wholeModule)
		}
	}
	return nil
}

func (r *resolver) addDir(dir string) error {
	if module := gomod.Root(dir); module != "" {
		t := r.target(module, false)
		t.patterns = append(t.patterns, relativePattern(module, dir))
		return nil
	}
	if _, err := os.ReadDir(dir); err != nil {
		return err
	}
	pkg, _ := build.ImportDir(dir, 0) // go list reports what is wrong with the files
	names := slices.Concat(pkg.GoFiles, pkg.CgoFiles, pkg.InvalidGoFiles)
	if len(names) == 0 {
		return fmt.Errorf("found no go.mod and no Go files in %s", dir)
	}
	for _, name := range names {
		r.addFile(filepath.Join(dir, name))
	}
	return nil
}

func (r *resolver) addFile(path string) {
	dir := filepath.Dir(path)
	module := ModuleOf(dir)
	loose := module == ""
	if !loose {
		dir = module
	}
	if t := r.target(dir, loose); !slices.Contains(t.files, path) {
		t.files = append(t.files, path)
	}
}

func (r *resolver) target(dir string, loose bool) *target {
	i := slices.IndexFunc(r.targets, func(t *target) bool { return t.dir == dir && t.loose == loose })
	if i < 0 {
		i, r.targets = len(r.targets), append(r.targets, &target{dir: dir, loose: loose})
	}
	return r.targets[i]
}
