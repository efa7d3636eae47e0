package catalog

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A Catalog finds the entries of symbols. It is safe for concurrent use.
type Catalog struct {
	user  []*Entry
	files []file

	packages sync.Map // import path to []candidate
	symbols  sync.Map // symbol to *Entry
}

// Load returns the embedded catalogue and the user's entries, which win over it.
func Load(extra []Entry) (*Catalog, error) {
	c := new(Catalog)
	for i, entry := range extra {
		if err := entry.Validate(); err != nil {
			return nil, fmt.Errorf("calls[%d]: %w", i, err)
		}
		c.user = append(c.user, &entry)
	}
	files, err := embedded()
	if err != nil {
		return nil, err
	}
	c.files = files
	return c, nil
}

// Lookup returns the entry of "import/path#Func" or "import/path#Type.Member", or nil.
func (c *Catalog) Lookup(symbol string) *Entry {
	if entry, ok := c.symbols.Load(symbol); ok {
		return entry.(*Entry)
	}
	entry := c.find(symbol)
	c.symbols.Store(symbol, entry)
	return entry
}

func (c *Catalog) find(symbol string) *Entry {
	if entry := implied(symbol); entry != nil {
		return entry
	}
	importPath, name, _ := strings.Cut(symbol, "#")
	for _, candidate := range c.candidates(importPath) {
		if MatchSymbol(candidate.pattern, name) {
			return candidate.entry
		}
	}
	return nil
}

// Describes reports whether any entry is about a package.
func (c *Catalog) Describes(importPath string) bool { return len(c.candidates(importPath)) > 0 }

// Method returns the symbol of an access in a package that has the method name,
// or "". It serves interfaces of the user's that a library's type satisfies.
func (c *Catalog) Method(pkgPath, method string) (symbol string) {
	for _, candidate := range c.candidates(pkgPath) {
		receiver, name, ok := strings.Cut(candidate.pattern, ".")
		if !ok || !matchName(name, method) {
			continue
		}
		symbol := pkgPath + "#" + strings.ReplaceAll(receiver, "*", "") + "." + method
		if entry := c.Lookup(symbol); entry != nil && entry.Role.IsAccess() {
			return symbol
		}
	}
	return ""
}

// A candidate is one of an entry's symbols.
type candidate struct {
	pattern string
	entry   *Entry
}

// candidates returns the symbols of a package in their order of precedence.
func (c *Catalog) candidates(importPath string) []candidate {
	if found, ok := c.packages.Load(importPath); ok {
		return found.([]candidate)
	}
	var builtin []*Entry
	for _, f := range c.files {
		builtin = append(builtin, f.entries(importPath)...)
	}
	found := append(ranked(c.user, importPath), ranked(builtin, importPath)...)
	c.packages.Store(importPath, found)
	return found
}

// ranked puts exact symbols before patterns, and then entries that name the very
// path before those of other major versions. Otherwise the first entry wins.
func ranked(entries []*Entry, importPath string) []candidate {
	var found []candidate
	plain := Unversioned(importPath)
	for _, entry := range entries {
		if !matchName(Unversioned(entry.Package), plain) {
			continue
		}
		for _, pattern := range entry.Symbols {
			found = append(found, candidate{pattern, entry})
		}
	}
	rank := func(c candidate) int {
		n := 0
		if strings.Contains(c.pattern, "*") {
			n += 2
		}
		if c.entry.Package != importPath {
			n++
		}
		return n
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return rank(a) - rank(b) })
	return found
}
