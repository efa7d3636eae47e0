package golang

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/entgen"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// symbolOf returns the name under which the catalogue knows a function.
func symbolOf(fn *types.Func) string {
	if fn.Pkg() == nil {
		return "#" + fn.Name()
	}
	return fn.Pkg().Path() + "#" + display(fn)
}

// librarySymbol returns the symbol of a call that is known through the
// catalogue or not at all, and "" for the project's own code.
func (b *body) librarySymbol(call *ssa.CallCommon, callee *types.Func) string {
	symbol := symbolOf(callee)
	if !b.own(callee.Pkg()) || b.Catalog.Lookup(symbol) != nil && !b.isThisLibrary(callee.Pkg()) {
		return symbol
	}
	if generated, ok := entgen.Symbol(callee); ok {
		return generated
	}
	if !call.IsInvoke() {
		return ""
	}
	// The project's own interface may only be a view of a library's type, such as sqlc's DBTX.
	for result := range callee.Signature().Results().Variables() {
		if named := namedOf(result.Type()); named != nil && named.Obj().Pkg() != nil && !b.own(named.Obj().Pkg()) {
			if symbol := b.viewedSymbol(named.Obj().Pkg(), callee); symbol != "" {
				return symbol
			}
		}
	}
	return ""
}

// viewedSymbol finds a catalogued method with the very signature of an
// interface's, in pkg or in a package that is imported beside it.
func (b *body) viewedSymbol(pkg *types.Package, method *types.Func) string {
	for _, candidate := range append([]*types.Package{pkg}, method.Pkg().Imports()...) {
		symbol := b.Catalog.Method(candidate.Path(), method.Name())
		if symbol == "" {
			continue
		}
		for _, name := range candidate.Scope().Names() {
			typ, ok := candidate.Scope().Lookup(name).(*types.TypeName)
			if !ok || !typ.Exported() {
				continue
			}
			obj, _, _ := types.LookupFieldOrMethod(typ.Type(), true, nil, method.Name())
			if fn, ok := obj.(*types.Func); ok && types.Identical(fn.Type(), method.Type()) && b.Catalog.Lookup(symbolOf(fn)) != nil {
				return symbolOf(fn)
			}
		}
	}
	return ""
}

// isThisLibrary reports whether a catalogued package is part of the very project
// under analysis, whose bodies then decide, unless the user described it.
func (b *body) isThisLibrary(pkg *types.Package) bool {
	project := func(path string) string {
		elements := strings.SplitN(path, "/", 4)
		n := 2
		if elements[0] == "github.com" {
			n = 3
		}
		return strings.Join(elements[:min(n, len(elements))], "/")
	}
	return project(pkg.Path()) == project(b.Types.Path()) &&
		!slices.ContainsFunc(b.Config.Calls, func(e catalog.Entry) bool { return catalog.MatchPackage(e.Package, pkg.Path()) })
}

// hasOwnBody reports whether a function is known by its body, and not through the catalogue.
func (l *lowerer) hasOwnBody(file *ast.File, fn *ast.FuncDecl) bool {
	return fn.Body != nil && !entgen.IsGenerated(file)
}
