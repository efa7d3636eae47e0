package workspace

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/gomod"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

// ModuleOf returns the directory of the module whose pattern ./... covers a directory, or "".
func ModuleOf(dir string) string {
	module := gomod.Root(dir)
	if module == "" || slices.ContainsFunc(strings.Split(relativePattern(module, dir), "/")[1:], metadata.Ignored) {
		return ""
	}
	return module
}

// relativePattern returns the pattern by which a module names one of its directories.
func relativePattern(module, dir string) string {
	rel, err := filepath.Rel(module, dir)
	if err != nil || rel == "." {
		return "."
	}
	return "./" + filepath.ToSlash(rel)
}

// provider returns the one of some module directories that an import path is in, or "".
func provider(modules []string, importPath string) (found string) {
	var longest string
	for _, dir := range modules {
		if path := gomod.Path(dir); gomod.Under(path, importPath) && len(path) > len(longest) {
			found, longest = dir, path
		}
	}
	return found
}

// modulesBelow returns the modules strictly below a directory, and the
// directories that may hide more. Those inside a module, its analysis lists.
func modulesBelow(root string) (modules []string, hidden []metadata.Unreadable) {
	_ = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch dir := filepath.Join(root, path); {
		case err != nil && gomod.Root(dir) == "":
			hidden = append(hidden, metadata.Unreadable{Dir: dir, Reason: err.Error()})
		case err != nil || path == ".":
		case entry.IsDir() && passedOver(entry.Name()):
			return fs.SkipDir
		case entry.Name() == "go.mod" && path != "go.mod":
			modules = append(modules, filepath.Join(root, filepath.Dir(path)))
		}
		return nil
	})
	return modules, hidden
}

// holdsGo reports whether there is a Go file in or below a directory, outside nested modules.
func holdsGo(root string) (found bool) {
	_ = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // it may
			found = true
			return fs.SkipAll
		case path == ".":
		case entry.IsDir() && (passedOver(entry.Name()) || gomod.Path(filepath.Join(root, path)) != ""):
			return fs.SkipDir
		case strings.HasSuffix(path, ".go"):
			found = true
			return fs.SkipAll
		}
		return nil
	})
	return found
}

func passedOver(dirName string) bool { return metadata.Ignored(dirName) || dirName == "node_modules" }
