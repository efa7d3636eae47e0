package load

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/types"
	"slices"
	"sync"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// declare type-checks a package without its function bodies. Errors are left to
// the importers, which fail if they use what is broken.
func (l *loader) declare(n *node) *types.Package {
	if pkg := n.shared.Load(); pkg != nil {
		return pkg
	}
	var files []*ast.File
	var needed []*node
	l.work(func() { files, needed = l.parseDeclarations(n) })
	each(needed, func(dep *node) { dep.declared() })

	pkg := types.NewPackage(n.Path, n.Name)
	l.work(func() {
		fromGo := n.importFrom(func(dep *node) *types.Package { return dep.declared() })
		config := l.typesConfig(newStandIns(files).importer(fromGo))
		config.IgnoreFuncBodies = true
		config.Error = func(error) {}
		_ = guard(func() error { return types.NewChecker(config, l.fset, pkg, nil).Files(files) })
	})
	n.shared.Store(pkg)
	return pkg
}

// parseDeclarations returns the declarations of a package and the imports that they use.
func (l *loader) parseDeclarations(n *node) (files []*ast.File, needed []*node) {
	deps := n.deps()
	for _, name := range n.Files {
		src, err := l.Listing.ReadFile(name)
		if err != nil {
			l.unreadable.Store(true)
			continue
		}
		file, _ := parser.ParseFile(l.fset, name, stripBodies(src), parser.SkipObjectResolution)
		stripValues(file)
		for _, path := range stripImports(file, n.nameOf) {
			if dep := n.imports[path]; slices.Contains(deps, dep) && !slices.Contains(needed, dep) {
				needed = append(needed, dep)
			}
		}
		files = append(files, file)
	}
	return files, needed
}

// A universe is a set of packages whose types may be compared with each other.
type universe struct {
	get    func(*node) *types.Package
	shared bool
}

// withImports calls use, on a worker, with some imports of a package. It gets
// them by the cheapest way: as they are in memory, or from export data, or else
// from source.
func (l *loader) withImports(deps []*node, use func(universe)) {
	var private map[string]*types.Package
	if !inMemory(deps) {
		l.work(func() {
			if private = l.readExports(deps); private != nil {
				use(universe{get: func(dep *node) *types.Package { return private[dep.Path] }})
			}
		})
	}
	if private != nil {
		return
	}
	each(deps, func(dep *node) {
		dep.declared()
		dep.export()
	})
	l.work(func() { use(universe{get: func(dep *node) *types.Package { return dep.declared() }, shared: true}) })
}

func inMemory(nodes []*node) bool {
	return !slices.ContainsFunc(nodes, func(n *node) bool { return n.shared.Load() == nil })
}

// readExports decodes export data into a new universe, by import path. It
// returns nil if any is missing, or if the shared universe will do.
func (l *loader) readExports(deps []*node) map[string]*types.Package {
	exports := make([][]byte, len(deps))
	for i, dep := range deps {
		if exports[i] = l.cachedExport(dep); exports[i] == nil {
			return nil
		}
	}
	if inMemory(deps) { // other workers have just loaded and exported them
		return nil
	}
	private := map[string]*types.Package{}
	for i, dep := range deps {
		if _, err := gcexportdata.Read(bytes.NewReader(exports[i]), l.fset, private, dep.Path); err != nil {
			return nil
		}
	}
	return private
}

func (l *loader) cachedExport(n *node) []byte {
	key := exportKey(n.digest())
	if n.exportData != nil {
		return n.exportData
	}
	data, _ := l.Cache.Get(key)
	return data
}

func (l *loader) exportDeclared(n *node) {
	if l.Cache != nil {
		pkg, digest := n.declared(), n.digest()
		l.work(func() { l.exportData(pkg, digest) })
	}
}

// exportData returns the export data of a package, which it takes from the
// cache or adds to it. A package may be too broken to have any.
func (l *loader) exportData(pkg *types.Package, digest string) []byte {
	if data, ok := l.Cache.Get(exportKey(digest)); ok {
		return data
	}
	var data bytes.Buffer
	// Without a file set there are no positions, which the digest does not cover.
	if guard(func() error { return gcexportdata.Write(&data, nil, pkg) }) != nil {
		return nil
	}
	if !l.unreadable.Load() {
		l.Cache.Put(exportKey(digest), data.Bytes())
	}
	return data.Bytes()
}

func exportKey(digest string) string { return cache.Key("export", digest) }

// each calls f for all nodes at once. The loader's workers bound the real work.
func each(nodes []*node, f func(*node)) {
	var group sync.WaitGroup
	for _, n := range nodes {
		group.Go(func() { f(n) })
	}
	group.Wait()
}
