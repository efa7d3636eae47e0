package workspace

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/tenantvet/tenantvet/internal/workspace/golist"
)

// moduleOf returns the directory of the module that holds a directory, or "".
func moduleOf(dir string) string { return nearest(dir, "go.mod") }

// nearest returns the first of dir and its parents that has a file of that name, or "".
func nearest(dir, name string) string {
	for !exists(filepath.Join(dir, name)) {
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
	return dir
}

func exists(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// within reports whether path is dir or lies below it.
func within(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

// relativePattern returns the pattern by which a module names one of its directories.
func relativePattern(module, dir string) string {
	rel, err := filepath.Rel(module, dir)
	if err != nil || rel == "." {
		return "."
	}
	return "./" + filepath.ToSlash(rel)
}

// hasPathPrefix reports whether an import path is prefix or lies below it.
func hasPathPrefix(path, prefix string) bool {
	return strings.HasPrefix(path+"/", strings.TrimSuffix(strings.TrimSuffix(prefix, "..."), "/")+"/")
}

// provider returns the one of some module directories that an import path is in, or "".
func provider(modules []string, importPath string) (found string) {
	var longest string
	for _, dir := range modules {
		data, err := os.ReadFile(filepath.Join(dir, "go.mod"))
		if path := modfile.ModulePath(data); err == nil && hasPathPrefix(importPath, path) && len(path) > len(longest) {
			found, longest = dir, path
		}
	}
	return found
}

// modulesBelow returns the modules strictly below a directory.
func modulesBelow(root string) (modules []string) {
	// An unreadable directory holds no module that could be checked.
	_ = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
		case entry.IsDir() && passedOver(entry.Name()):
			return fs.SkipDir
		case entry.Name() == "go.mod" && path != "go.mod":
			modules = append(modules, filepath.Join(root, filepath.Dir(path)))
		}
		return nil
	})
	return modules
}

// holdsGo reports whether there is a Go file in or below a directory, outside nested modules.
func holdsGo(root string) (found bool) {
	_ = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
		case entry.IsDir() && (passedOver(entry.Name()) || exists(filepath.Join(root, path, "go.mod"))):
			return fs.SkipDir
		case strings.HasSuffix(path, ".go"):
			found = true
			return fs.SkipAll
		}
		return nil
	})
	return found
}

func passedOver(dirName string) bool { return golist.Ignored(dirName) || dirName == "node_modules" }
