package metadata

import (
	"crypto/sha256"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tenantvet/tenantvet/internal/project/embedsql"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// A Version identifies the content of a file.
type Version struct {
	Size int
	Sum  string
}

// VersionOf returns the version of a file with that content.
func VersionOf(data []byte) Version { return Version{len(data), sum(data)} }

// A snapshot holds, by path, the files that a listing depends on.
type snapshot map[string]*file

type file struct {
	data    []byte
	version Version
	// header is a digest of the part that the go command reads.
	header string
	// embeds holds the paths of the SQL files that a Go file embeds.
	embeds []string
	// inTree is set for a Go file that a pattern with "..." covers.
	inTree        bool
	unreadableDir bool
}

// marker stands for a path of which only one fact matters.
func marker(fact string) *file { return &file{version: Version{Sum: fact}, header: fact} }

func (f *file) read(path string, overlay Overlay) {
	data, err := overlay.ReadFile(path)
	if err != nil {
		*f = *marker(err.Error())
		return
	}
	f.version = VersionOf(data)
	f.header = f.version.Sum
	if !strings.HasSuffix(path, ".go") {
		return
	}
	f.header, f.embeds = sum(header(data)), embedsql.Files(path, data)
	// Vendored code is large, and seldom needed.
	if _, unsaved := overlay[path]; unsaved || !strings.Contains(filepath.ToSlash(path), "/vendor/") {
		f.data = data
	}
}

// addEmbedded reads the SQL files that the Go files embed. Their content means nothing to the go command.
func (s snapshot) addEmbedded(overlay Overlay) {
	for _, goFile := range slices.Collect(maps.Values(s)) {
		for _, path := range goFile.embeds {
			if data, err := overlay.ReadFile(path); err != nil {
				s[path] = marker(err.Error())
			} else {
				s[path] = &file{data: data, version: VersionOf(data), header: "embedded"}
			}
		}
	}
}

// header returns the part of a Go file that ends with its imports.
func header(src []byte) []byte {
	syntax, err := parser.ParseFile(token.NewFileSet(), "", src, parser.ImportsOnly|parser.SkipObjectResolution)
	if err != nil {
		return src
	}
	return src[:syntax.End()-syntax.FileStart]
}

func sum(data []byte) string {
	digest := sha256.Sum256(data)
	return string(digest[:])
}

func (s snapshot) unreadable() (dirs []Unreadable) {
	for path, f := range s {
		if f.unreadableDir {
			dirs = append(dirs, Unreadable{path, f.header})
		}
	}
	slices.SortFunc(dirs, func(a, b Unreadable) int { return strings.Compare(a.Dir, b.Dir) })
	return dirs
}

// trees returns a pattern for each directory with Go files that a pattern with "..." covers.
func (s snapshot) trees(from string) (patterns []string) {
	for path, f := range s {
		if dir, err := filepath.Rel(from, filepath.Dir(path)); f.inTree && err == nil {
			patterns = append(patterns, "./"+filepath.ToSlash(filepath.Join(dir, "...")))
		}
	}
	slices.Sort(patterns)
	return slices.Compact(patterns)
}

func (s snapshot) layout() string  { return s.digest(func(f *file) string { return f.header }) }
func (s snapshot) content() string { return s.digest(func(f *file) string { return f.version.Sum }) }

func (s snapshot) digest(part func(*file) string) string {
	var parts []string
	for _, path := range slices.Sorted(maps.Keys(s)) {
		parts = append(parts, path, part(s[path]))
	}
	return cache.Key(parts...)
}

// changedSince reports whether a file or its directory was written to after a
// moment, in which case the go command may have seen something else than the snapshot.
func (s snapshot) changedSince(moment time.Time) bool {
	const clockTick = 10 * time.Millisecond // file times lag behind the clock
	paths := map[string]bool{}
	for path, f := range s {
		if f.header != downloaded {
			paths[path], paths[filepath.Dir(path)] = true, true
		}
	}
	for path := range paths {
		if info, err := os.Stat(path); err == nil && info.ModTime().After(moment.Add(-clockTick)) && info.ModTime().Before(time.Now()) {
			return true
		}
	}
	return false
}
