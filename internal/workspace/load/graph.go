package load

import (
	"errors"
	"fmt"
	"go/types"
	"maps"
	"path"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tenantvet/tenantvet/internal/workspace/cache"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

// A node is a package in the import graph. Its functions do their work once,
// when first called.
type node struct {
	*metadata.Package
	// imports is keyed by the path that the source writes, and has no cycles.
	imports map[string]*node
	// imported is set if another package imports this one.
	imported bool

	// key identifies the files, and the declarations of the imports.
	key func() string
	// declared returns the package as checked from source, in the universe that all nodes share.
	declared func() *types.Package
	// export sees to it that the cache has export data for declared.
	export func()
	// usesC reports whether a file of the package imports "C".
	usesC func() bool
	// shared holds the result of declared as soon as there is one.
	shared atomic.Pointer[types.Package]

	// ready is nil for a package that is not lowered. Otherwise it is closed
	// when the fields below are set.
	ready chan struct{}
	// declarations is the digest of what importers can see.
	declarations string
	// exportData is set if the package was checked outside the shared universe.
	exportData []byte
}

// link builds the nodes of a listing, in which each comes after its imports.
func (l *loader) link() []*node {
	byID := map[string]*node{}
	var nodes []*node
	for _, p := range l.Listing.Packages {
		n := &node{Package: p, imports: map[string]*node{}}
		n.key = sync.OnceValue(func() string { return l.keyOf(n) })
		n.declared = sync.OnceValue(func() *types.Package { return l.declare(n) })
		n.export = sync.OnceFunc(func() { l.exportDeclared(n) })
		n.usesC = sync.OnceValue(func() bool { return l.usesC(n) })
		for _, imported := range p.Imports {
			if dep := byID[imported.ID]; dep != nil {
				n.imports[imported.Path], dep.imported = dep, true
			}
		}
		if l.Wanted(p) {
			n.ready = make(chan struct{})
		}
		byID[p.ID] = n
		nodes = append(nodes, n)
	}
	return nodes
}

func (l *loader) keyOf(n *node) string {
	return n.keyWith(l.Listing.SourceDigest(n.Package))
}

// keyWith returns a key for a digest of the package's files, and the declarations of its imports.
func (n *node) keyWith(files string) string {
	parts := append(make([]string, 0, 2+2*len(n.imports)), files, "")
	if n.Error != nil {
		parts[1] = fmt.Sprint(n.Error)
	}
	for _, path := range slices.Sorted(maps.Keys(n.imports)) {
		parts = append(parts, path, n.imports[path].digest())
	}
	return cache.Key(parts...)
}

// publish lets the importers of a lowered package go on, unless they already may.
func (n *node) publish(declarations string) {
	if !n.isPublished() {
		n.declarations = declarations
		close(n.ready)
	}
}

func (n *node) isPublished() bool {
	select {
	case <-n.ready:
		return true
	default:
		return false
	}
}

// digest changes when anything does that an importer can see.
func (n *node) digest() string {
	if n.ready == nil {
		return n.key()
	}
	<-n.ready
	return n.declarations
}

// importFrom returns an importer for n's files that takes packages from get.
func (n *node) importFrom(get func(*node) *types.Package) importer {
	return func(path string) (*types.Package, error) {
		switch dep := n.imports[path]; {
		case path == "unsafe":
			return types.Unsafe, nil
		case dep == nil: // go/packages leaves out the import that closes a cycle
			return nil, errors.New("import cycle not allowed")
		case dep.Missing():
			return nil, errors.New(dep.Error.Message)
		case !get(dep).Complete():
			return nil, errors.New("the type checker gave up on it")
		default:
			return get(dep), nil
		}
	}
}

// nameOf returns the name of an imported package.
func (n *node) nameOf(importPath string) string {
	if dep := n.imports[importPath]; dep != nil && dep.Name != "" {
		return dep.Name
	}
	return path.Base(importPath)
}

// deps returns the imports that have declarations to load.
func (n *node) deps() []*node {
	var deps []*node
	for _, path := range slices.Sorted(maps.Keys(n.imports)) {
		if dep := n.imports[path]; path != "unsafe" && !dep.Missing() {
			deps = append(deps, dep)
		}
	}
	return deps
}

type importer func(path string) (*types.Package, error)

func (f importer) Import(path string) (*types.Package, error) { return f(path) }
