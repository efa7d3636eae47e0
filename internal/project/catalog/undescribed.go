package catalog

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// The catalogue has no entry for most calls. Three kinds of them are accesses all
// the same. Each gets a symbol with one of these prefixes, which Lookup resolves.
const (
	handedSQLPrefix   = "handed-sql:"   // then the index of the text, and that of its values or none
	undescribedPrefix = "undescribed:"  // then the role
	readThroughPrefix = "read-through:" // then the index of the loader
)

// HandedSQL returns the symbol of a call that is given SQL as its argument text.
// With bound, the argument after that holds the values of the placeholders.
func HandedSQL(symbol string, text int, bound bool) string {
	values := ""
	if bound {
		values = strconv.Itoa(text + 1)
	}
	return handedSQLPrefix + strconv.Itoa(text) + "," + values + ":" + symbol
}

// ReadThrough returns the symbol of a call that looks its first argument up in a cache, and else runs its argument loader.
func ReadThrough(symbol string, loader int) string {
	return readThroughPrefix + strconv.Itoa(loader) + ":" + symbol
}

// implied returns the entry that a symbol's prefix stands for, or nil.
func implied(symbol string) *Entry {
	parts := strings.SplitN(symbol, ":", 3)
	if len(parts) != 3 {
		return nil
	}
	importPath, name, _ := strings.Cut(parts[2], "#")
	entry := &Entry{Package: importPath, Symbols: []string{name}}
	switch parts[0] + ":" {
	case handedSQLPrefix:
		text, values, _ := strings.Cut(parts[1], ",")
		entry.Role, entry.Format, entry.Filter, entry.Value = Statement, HandedText, Slot(text), Slot(values)
	case readThroughPrefix:
		entry.Role, entry.Key, entry.Callback = CacheLoad, []Slot{"0"}, Slot(parts[1])
	case undescribedPrefix:
		entry.Role, entry.Format = Role(parts[1]), Undescribed
	default:
		return nil
	}
	return entry
}

// Undescribed returns the symbol under which a method with no entry is an unknown
// access, or "". It is one if its library is known by name or its type has other
// accesses, unless it does housekeeping. waits says that it takes a context or can fail.
func (c *Catalog) Undescribed(symbol string, waits bool) string {
	importPath, name, _ := strings.Cut(symbol, "#")
	receiver, method, isMethod := strings.Cut(name, ".")
	if !isMethod {
		return ""
	}
	role := c.clientRole(importPath, receiver)
	if role == "" {
		if role = names().roleOf(importPath); role == "" || matchAny(names().Values, receiver) {
			return ""
		}
		// A cache in the process neither waits nor fails.
		waits = waits || role == CacheRead && (method == "Get" || method == "Set")
	}
	// Where each request is a type of its own, the type names the operation.
	if method == "Do" || method == "Perform" || method == "IsSuccess" {
		method = strings.TrimSuffix(receiver, "Service")
	}
	if !waits || matchAny(names().Housekeeping, method) {
		return ""
	}
	return undescribedPrefix + string(role) + ":" + symbol
}

// clientRole returns the role that reads the store of a type's catalogued methods, or "".
func (c *Catalog) clientRole(importPath, typeName string) (role Role) {
	for _, candidate := range c.candidates(importPath) {
		receiver, _, isMethod := strings.Cut(candidate.pattern, ".")
		if !isMethod || !matchName(receiver, typeName) {
			continue
		}
		switch candidate.entry.Role {
		case Statement:
			role = cmp.Or(role, Statement)
		case Search, Fetch, Index, Purge:
			role = cmp.Or(role, Search)
		case Recall, Remember:
			role = cmp.Or(role, Recall)
		case CacheRead, CacheWrite, CacheLoad, CacheDelete, CacheScan:
			role = cmp.Or(role, CacheRead)
		case Prompt:
			return "" // a provider's client does much that keeps no data
		}
	}
	return role
}

//go:embed undescribed.yaml
var undescribedYAML []byte

// nameLists is undescribed.yaml.
type nameLists struct {
	Table, Index, Memory, Cache []string
	Housekeeping, Values        []string
}

var names = sync.OnceValue(func() *nameLists {
	lists := new(nameLists)
	if err := yaml.Unmarshal(undescribedYAML, lists); err != nil {
		panic(err) // The file is embedded, and a test parses it.
	}
	return lists
})

func (l *nameLists) roleOf(importPath string) Role {
	importPath = Unversioned(importPath) + "/"
	within := func(library string) bool {
		rest, ok := strings.CutPrefix(importPath, library)
		return ok && rest[0] == '/'
	}
	switch {
	case slices.ContainsFunc(l.Table, within):
		return Statement
	case slices.ContainsFunc(l.Index, within):
		return Search
	case slices.ContainsFunc(l.Memory, within):
		return Recall
	case slices.ContainsFunc(l.Cache, within):
		return CacheRead
	}
	return ""
}

// matchAny reports whether a name matches one of the patterns, which lines separate by |.
func matchAny(lines []string, name string) bool {
	for _, line := range lines {
		for pattern := range strings.SplitSeq(line, "|") {
			if matchName(pattern, name) {
				return true
			}
		}
	}
	return false
}
