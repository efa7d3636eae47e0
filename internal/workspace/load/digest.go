package load

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// declarationDigest identifies all that importers can see of a package, and so
// leaves out positions, bodies, and unexported functions and values. Of the
// imports, it covers those that the declarations mention.
func declarationDigest(n *node, pkg *types.Package) string {
	text, mentioned := describe(pkg)
	parts := []string{n.ID, pkg.Name(), text}
	digests := map[string]string{}
	seen := map[*node]bool{}
	for queue := []*node{n}; len(queue) > 0 && len(digests) < len(mentioned); queue = queue[1:] {
		for _, dep := range queue[0].deps() {
			if seen[dep] {
				continue
			}
			seen[dep], queue = true, append(queue, dep)
			if mentioned[dep.Path] {
				digests[dep.Path] = dep.digest()
			}
		}
	}
	for _, path := range slices.Sorted(maps.Keys(digests)) {
		parts = append(parts, digests[path])
	}
	return cache.Key(parts...)
}

// describe writes out a package's declarations, and returns the other packages that they mention.
func describe(pkg *types.Package) (text string, mentioned map[string]bool) {
	mentioned = map[string]bool{}
	qualify := func(other *types.Package) string {
		if other != pkg && other != types.Unsafe {
			mentioned[other.Path()] = true
		}
		return other.Path()
	}
	var out strings.Builder
	for _, name := range pkg.Scope().Names() {
		obj := pkg.Scope().Lookup(name)
		_, isType := obj.(*types.TypeName)
		if !isType && !obj.Exported() {
			continue
		}
		fmt.Fprintln(&out, types.ObjectString(obj, qualify))
		if constant, ok := obj.(*types.Const); ok {
			fmt.Fprintln(&out, constant.Val().ExactString())
		}
		if named, ok := obj.Type().(*types.Named); ok && isType {
			for method := range named.Methods() {
				fmt.Fprintln(&out, types.ObjectString(method, qualify))
				if receiver := method.Signature().Recv(); receiver != nil {
					fmt.Fprintln(&out, receiver.Name())
				}
			}
		}
	}
	return out.String(), mentioned
}
