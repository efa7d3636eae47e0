package pass

import (
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
)

// An origin says how a directory of Go code came to be on the disk.
type origin uint8

const (
	local      origin = iota // the user's own files
	vendored                 // below a vendor directory
	downloaded               // in the module cache
	standard                 // in GOROOT
)

// A location places a package's directory. The drivers do not agree on
// Pass.Module, so it is worked out from the disk.
type location struct {
	origin origin
	// moduleDir holds the go.mod of a local package, or the vendor directory of a
	// vendored one. For files outside any module it is their own directory.
	moduleDir string
}

func locate(dir string) location {
	goMod := findUp(dir, "go.mod")
	if isGoRoot(goMod) {
		return location{origin: standard}
	}
	for at := dir; at != filepath.Dir(at); at = filepath.Dir(at) {
		name := filepath.Base(at)
		switch {
		case name == "vendor" && exists(filepath.Join(at, "modules.txt")):
			return location{vendored, filepath.Dir(at)}
		case strings.Contains(name, "@v") && findUp(at, filepath.Join("cache", "download")) != "":
			return location{origin: downloaded}
		}
	}
	if goMod == "" {
		return location{local, dir}
	}
	return location{local, filepath.Dir(goMod)}
}

func isGoRoot(goMod string) bool {
	data, err := os.ReadFile(goMod)
	path := modfile.ModulePath(data)
	return err == nil && (path == "std" || path == "cmd")
}

// findUp returns the nearest file of that name in or above dir, or "".
func findUp(dir, name string) string {
	for dir != "" {
		if file := filepath.Join(dir, name); exists(file) {
			return file
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			break
		}
		dir = parent
	}
	return ""
}

func exists(file string) bool {
	_, err := os.Stat(file)
	return err == nil
}
