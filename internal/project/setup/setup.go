// Package setup proposes a configuration from what a project's source shows.
package setup

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// Init writes a configuration file for the project in dir, and its evidence to
// out. It never overwrites a file.
func Init(dir string, out io.Writer) error {
	root, modules, err := findModules(dir)
	if err != nil {
		return err
	}
	for _, name := range config.FileNames() {
		if _, err := os.Lstat(filepath.Join(root, name)); err == nil {
			return existsError(filepath.Join(root, name))
		}
	}
	p, err := propose(root, modules)
	if err != nil {
		return err
	}
	if above, err := config.Find(root); err == nil && above.File != "" {
		p.replaces = above.File
	}
	path := filepath.Join(root, config.FileName)
	if err := writeNew(path, p.file()); err != nil {
		return err
	}
	_, err = io.WriteString(out, p.report(path))
	return err
}

func existsError(path string) error {
	return fmt.Errorf("%s already exists; edit it, or move it away and run init again", path)
}

// findModules returns the modules in and below dir, and the directory whose
// configuration applies to them all. Inside a module, that is the module's.
func findModules(dir string) (root string, modules []string, err error) {
	if root, err = filepath.Abs(dir); err != nil {
		return "", nil, err
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil && path == ".":
			return fmt.Errorf("cannot read %s: %w", root, err)
		case err != nil, path != "." && entry.IsDir() && schema.Skipped(entry.Name()):
			return fs.SkipDir
		case entry.Name() == "go.mod":
			modules = append(modules, filepath.Join(root, filepath.Dir(path)))
		}
		return nil
	})
	if err != nil || len(modules) > 0 {
		return root, modules, err
	}
	for above := root; above != filepath.Dir(above); above = filepath.Dir(above) {
		if _, err := os.Stat(filepath.Join(above, "go.mod")); err == nil {
			return above, []string{above}, nil
		}
	}
	if files, _ := schema.GoFiles(root); len(files) == 0 {
		return "", nil, fmt.Errorf("no Go module in or below %s; run init at the root of the project", root)
	}
	return root, []string{root}, nil
}

// writeNew makes a file appear whole or not at all, and fails if it exists.
func writeNew(path, content string) error {
	temp, err := os.CreateTemp(filepath.Dir(path), ".tenantvet-*.tmp")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(temp.Name()) }()
	_, err = temp.WriteString(content)
	if err := errors.Join(err, temp.Chmod(0o644), temp.Close()); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	// Unlike a rename, a link refuses to replace a file that appeared meanwhile.
	if os.Link(temp.Name(), path) == nil {
		return nil
	}
	if _, err := os.Lstat(path); err == nil {
		return existsError(path)
	}
	return os.Rename(temp.Name(), path) // on a file system without links
}
