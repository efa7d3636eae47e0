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

// FindWorkspace reads the go.work that applies in a directory. With an error it
// still names the file.
func FindWorkspace(dir string) (Workspace, error) {
	w := Workspace{File: os.Getenv("GOWORK")}
	switch w.File {
	case "off":
		return Workspace{}, nil
	case "", "auto":
		root := nearest(dir, "go.work")
		if root == "" {
			return Workspace{}, nil
		}
		w.File = filepath.Join(root, "go.work")
	}
	data, err := os.ReadFile(w.File)
	if err != nil {
		return w, err
	}
	work, err := modfile.ParseWork(w.File, data, nil)
	if err != nil {
		return w, err
	}
	for _, use := range work.Use {
		module := filepath.Clean(use.Path)
		if !filepath.IsAbs(module) {
			module = filepath.Join(filepath.Dir(w.File), module)
		}
		w.Modules = append(w.Modules, module)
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
