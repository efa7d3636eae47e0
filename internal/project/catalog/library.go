package catalog

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed data/*.yaml
var data embed.FS

// A Library is one YAML document of the embedded catalogue.
type Library struct {
	Name string `yaml:"library"`
	// Module and Version say where the symbols are checked. Module is "std" for
	// the standard library.
	Module  string `yaml:"module"`
	Version string `yaml:"version"`
	// Also holds other major versions and forks of the module, as path@version.
	// The entries apply to each, and a symbol need exist in only one.
	Also []string `yaml:"also"`
	// Unchecked is the reason why the symbols cannot be checked, if there is one.
	Unchecked string  `yaml:"unchecked"`
	Calls     []Entry `yaml:"calls"`
}

// entries returns the library's entries, with a copy for each fork.
func (l Library) entries() []*Entry {
	entries := make([]*Entry, len(l.Calls))
	for i := range l.Calls {
		entries[i] = &l.Calls[i]
	}
	seen := map[string]bool{Unversioned(l.Module): true}
	for _, other := range l.Also {
		fork, _, _ := strings.Cut(other, "@")
		if seen[Unversioned(fork)] {
			continue
		}
		seen[Unversioned(fork)] = true
		for _, entry := range l.Calls {
			if rest, ok := strings.CutPrefix(Unversioned(entry.Package), Unversioned(l.Module)); ok {
				entry.Package = fork + rest
				entries = append(entries, &entry)
			}
		}
	}
	return entries
}

// Libraries returns the embedded catalogue, in the order of its files.
func Libraries() ([]Library, error) {
	files, err := embedded()
	if err != nil {
		return nil, err
	}
	var all []Library
	for _, f := range files {
		libraries, err := f.libraries()
		if err != nil {
			return nil, err
		}
		all = append(all, libraries...)
	}
	return all, nil
}

// A file is a part of the catalogue. It is parsed only when one of its packages
// is asked for, since a project uses few of them.
type file struct {
	// roots holds the root of each package that the file names.
	roots     []string
	libraries func() ([]Library, error)
}

func embedded() ([]file, error) {
	names, err := fs.Glob(data, "data/*.yaml")
	if err != nil {
		return nil, err
	}
	files := make([]file, len(names))
	for i, name := range names {
		text, err := data.ReadFile(name)
		if err != nil {
			return nil, err
		}
		files[i] = file{roots: roots(string(text)), libraries: sync.OnceValues(func() ([]Library, error) {
			libraries, err := parse(text)
			if err != nil {
				return nil, fmt.Errorf("catalogue %s: %w", name, err)
			}
			return libraries, nil
		})}
	}
	return files, nil
}

// roots finds the packages and forks in a file without parsing it.
func roots(text string) []string {
	var found []string
	afterKey := false
	for word := range strings.FieldsSeq(text) {
		if afterKey || strings.Contains(word, "@v") {
			importPath, _, _ := strings.Cut(strings.Trim(word, `"'[],}`), "@")
			found = append(found, root(importPath))
		}
		afterKey = strings.HasSuffix(word, "package:")
	}
	return slices.Compact(found)
}

// root returns the first element of an import path and, after a host, the second.
func root(importPath string) string {
	host, rest, _ := strings.Cut(importPath, "/")
	if !strings.Contains(host, ".") {
		return host
	}
	owner, _, _ := strings.Cut(rest, "/")
	owner, _, _ = strings.Cut(owner, ".")
	return host + "/" + owner
}

// entries returns the file's entries if any of them may be about a package.
func (f file) entries(importPath string) []*Entry {
	want := root(importPath)
	if !slices.ContainsFunc(f.roots, func(root string) bool { return root == want || strings.Contains(root, "*") }) {
		return nil
	}
	libraries, err := f.libraries()
	if err != nil {
		panic(err) // The files are embedded, and a test parses each.
	}
	var entries []*Entry
	for _, library := range libraries {
		entries = append(entries, library.entries()...)
	}
	return entries
}

func parse(text []byte) ([]Library, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	var libraries []Library
	for {
		var library Library
		switch err := decoder.Decode(&library); {
		case errors.Is(err, io.EOF):
			return libraries, nil
		case err != nil:
			return nil, err
		}
		libraries = append(libraries, library)
	}
}
