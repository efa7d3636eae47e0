// Package gomod finds modules and workspaces on the disk as the go command does.
package gomod

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// Root returns the directory of the module that holds a directory, or "".
func Root(dir string) string { return nearest(dir, "go.mod") }

// nearest returns the first of dir and its parents that has a file of that name, or "".
func nearest(dir, name string) string {
	for {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && !info.IsDir() {
			return dir
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
}

// Path returns the path of the module in a directory, or "".
func Path(moduleDir string) string {
	data, _ := os.ReadFile(filepath.Join(moduleDir, "go.mod")) // no data has no path
	return modfile.ModulePath(data)
}

// Read returns the go.mod of a module, or an empty one if it cannot be read or
// parsed. The go command reports that.
func Read(moduleDir string) *modfile.File {
	data, _ := os.ReadFile(filepath.Join(moduleDir, "go.mod"))
	mod, err := modfile.Parse("go.mod", data, nil)
	if err != nil {
		return new(modfile.File)
	}
	return mod
}

// Ignores returns the test of whether a module's ignore directives keep one of
// its directories out of the pattern ./...
func Ignores(moduleDir string) func(dir string) bool {
	directives := Read(moduleDir).Ignore
	return func(dir string) bool {
		below := filepath.ToSlash(strings.TrimPrefix(dir, moduleDir)) + "/"
		return slices.ContainsFunc(directives, func(ignore *modfile.Ignore) bool {
			path, anchored := strings.CutPrefix(filepath.ToSlash(ignore.Path), "./")
			at := strings.Index(below, "/"+strings.Trim(path, "/")+"/")
			return at == 0 || at > 0 && !anchored
		})
	}
}

// Resolve returns a path that a file in dir gives, as an absolute one.
func Resolve(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// Within reports whether a path is dir or lies below it. Both are clean.
func Within(dir, path string) bool {
	const separator = string(filepath.Separator)
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(dir, separator))
	return ok && dir != "" && (rest == "" || strings.HasPrefix(rest, separator))
}

// Under reports whether an import path is prefix or lies below it. The prefix
// may end in "/" or "/...".
func Under(prefix, importPath string) bool {
	prefix = strings.TrimSuffix(strings.TrimSuffix(prefix, "/..."), "/")
	return strings.HasPrefix(importPath+"/", prefix+"/")
}

// A Workspace is a go.work file. The zero value stands for none.
type Workspace struct {
	File string
	// Modules holds the directories that it uses.
	Modules []string
}

// FindWorkspace reads the go.work that applies in a directory.
func FindWorkspace(dir string) (Workspace, error) {
	if file := os.Getenv("GOWORK"); file != "" && file != "auto" {
		return ReadWorkspace(file)
	}
	if root := nearest(dir, "go.work"); root != "" {
		return ReadWorkspace(filepath.Join(root, "go.work"))
	}
	return Workspace{}, nil
}

// ReadWorkspace reads the file that the go command gives as GOWORK.
func ReadWorkspace(file string) (Workspace, error) {
	if file == "" || file == "off" {
		return Workspace{}, nil
	}
	w := Workspace{File: file}
	data, err := os.ReadFile(w.File)
	if err != nil {
		return w, err
	}
	work, err := modfile.ParseWork(w.File, data, nil)
	if err != nil {
		return w, err
	}
	for _, use := range work.Use {
		w.Modules = append(w.Modules, Resolve(filepath.Dir(file), use.Path))
	}
	return w, nil
}

// Uses reports whether the module in a directory is part of the workspace. It
// goes by identity, since a driver may resolve symbolic links.
func (w Workspace) Uses(moduleDir string) bool {
	info, err := os.Stat(moduleDir)
	return err == nil && slices.ContainsFunc(w.Modules, func(dir string) bool {
		other, err := os.Stat(dir)
		return err == nil && os.SameFile(info, other)
	})
}

// Main returns the directories of the main modules of a go command that runs in dir.
func Main(dir string) ([]string, error) {
	work, err := FindWorkspace(dir)
	if module := Root(dir); module != "" && !work.Uses(module) {
		return []string{module}, err
	}
	return work.Modules, err
}
