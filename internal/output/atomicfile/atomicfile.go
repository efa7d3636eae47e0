// Package atomicfile replaces a user's file so that no reader, and no crash,
// ever sees it half written.
package atomicfile

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// Write replaces or creates the file at path. An existing file keeps its mode,
// and a symbolic link to one stays a link.
func Write(path string, data []byte) error { return WriteAll(map[string][]byte{path: data}) }

// WriteAll is Write for files that belong together. It replaces none until all have been written beside their places.
func WriteAll(files map[string][]byte) (err error) {
	var temporaries, targets []string
	defer func() {
		for i := 0; err != nil && i < len(temporaries); i++ {
			_ = os.Remove(temporaries[i])
		}
	}()
	for _, path := range slices.Sorted(maps.Keys(files)) {
		target, mode := path, fs.FileMode(0o644)
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			target = resolved
		}
		if info, err := os.Stat(target); err == nil {
			mode = info.Mode().Perm()
		}
		// The leading dot hides the temporary file from the go command.
		tmp, err := os.CreateTemp(filepath.Dir(target), "."+filepath.Base(target)+".*")
		if err != nil {
			return err
		}
		temporaries, targets = append(temporaries, tmp.Name()), append(targets, target)
		_, err = tmp.Write(files[path])
		if err = errors.Join(err, tmp.Chmod(mode), tmp.Sync(), tmp.Close()); err != nil {
			return err
		}
	}
	for i, name := range temporaries {
		if err := os.Rename(name, targets[i]); err != nil {
			return err
		}
	}
	return nil
}
