package golang

import (
	"go/ast"
	"go/types"
	"iter"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/generated"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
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
func (l *lowerer) librarySymbol(call *ssa.CallCommon, callee *types.Func) string {
	symbol := symbolOf(callee)
	described := l.Catalog.Lookup(symbol) != nil
	switch {
	case !l.own(callee.Pkg()) && !described:
		if implied := l.impliedSymbol(call, callee); implied != "" || l.extendsLibrary(call, callee) {
			return implied
		}
		return symbol
	case !l.own(callee.Pkg()), described && !l.isThisLibrary(callee.Pkg()):
		return symbol
	}
	if symbol, ok := generated.Symbol(callee); ok {
		return symbol
	}
	if !call.IsInvoke() {
		return ""
	}
	// The project's own interface may only be a view of a library's type, such as sqlc's DBTX.
	for _, pkg := range l.resultPackages(callee) {
		if symbol := l.viewedSymbol(pkg, callee); symbol != "" {
			return symbol
		}
	}
	return l.implementedSymbol(call.Value.Type(), callee)
}

// extendsLibrary reports whether a call is of the project's own interface, which has the method from a library's.
// Only one that takes a context counts: the others are those of a stream or a request, which the library implements.
func (l *lowerer) extendsLibrary(call *ssa.CallCommon, callee *types.Func) bool {
	if !call.IsInvoke() || callee.Pkg() == nil || isStandard(callee.Pkg().Path()) {
		return false
	}
	iface := namedOf(call.Value.Type())
	params := callee.Signature().Params()
	return iface != nil && l.own(iface.Obj().Pkg()) && params.Len() > 0 && isContext(params.At(0).Type())
}

// impliedSymbol returns the symbol of a call that has no entry and yet is an access, or "".
func (l *lowerer) impliedSymbol(call *ssa.CallCommon, callee *types.Func) string {
	if callee.Pkg() == nil || isStandard(callee.Pkg().Path()) {
		return ""
	}
	if symbol := l.handedSQL(call, callee); symbol != "" {
		return symbol
	}
	if loader := loaderOf(callee); loader > 0 {
		return catalog.ReadThrough(symbolOf(callee), loader)
	}
	sig := callee.Signature()
	waits, runsCallback := false, false
	for param := range sig.Params().Variables() {
		_, isFunc := param.Type().Underlying().(*types.Signature)
		waits, runsCallback = waits || isContext(param.Type()), runsCallback || isFunc
	}
	if runsCallback {
		return "" // as a transaction does: the accesses are in the function
	}
	if n := sig.Results().Len(); n > 0 && isPlainError(sig.Results().At(n-1).Type()) {
		waits = true
	}
	return l.Catalog.Undescribed(symbolOf(callee), waits)
}

// loaderOf returns which argument, contexts aside, gives a cache's method what it returns on a miss, or -1.
func loaderOf(method *types.Func) int {
	cache, sig := receiverOf(method), method.Signature()
	if cache == nil || !words.IsCacheName(cache.Obj().Name()) || !words.ReadsThrough(method.Name()) || sig.Results().Len() == 0 {
		return -1
	}
	params := slices.DeleteFunc(slices.Collect(sig.Params().Variables()), func(v *types.Var) bool { return isContext(v.Type()) })
	return slices.IndexFunc(params, func(v *types.Var) bool {
		loader, ok := v.Type().Underlying().(*types.Signature)
		return ok && loader.Results().Len() > 0 && types.Identical(loader.Results().At(0).Type(), sig.Results().At(0).Type())
	})
}

func isStandard(importPath string) bool {
	first, _, _ := strings.Cut(importPath, "/")
	return !strings.Contains(first, ".")
}

// resultPackages returns the libraries that declare the types of a function's results.
func (l *lowerer) resultPackages(fn *types.Func) []*types.Package {
	var packages []*types.Package
	for result := range fn.Signature().Results().Variables() {
		if named := namedOf(result.Type()); named != nil && named.Obj().Pkg() != nil && !l.own(named.Obj().Pkg()) {
			packages = append(packages, named.Obj().Pkg())
		}
	}
	return packages
}

// viewedSymbol finds a catalogued method with the very signature of an
// interface's, in pkg or in a package that is imported beside it.
func (l *lowerer) viewedSymbol(pkg *types.Package, method *types.Func) string {
	for _, candidate := range append([]*types.Package{pkg}, method.Pkg().Imports()...) {
		if l.Catalog.Method(candidate.Path(), method.Name()) == "" && !strings.HasPrefix(method.Name(), "Prepare") {
			continue
		}
		for typ := range exportedTypes(candidate) {
			if fn := methodOf(typ, method.Name()); fn != nil && types.Identical(fn.Type(), method.Type()) && l.Catalog.Lookup(symbolOf(fn)) != nil {
				return symbolOf(fn)
			}
		}
	}
	return ""
}

// implementedSymbol finds the catalogued method of a library's type that implements
// the whole of an interface, some method of which returns a type of that library.
func (l *lowerer) implementedSymbol(view types.Type, method *types.Func) string {
	iface, ok := view.Underlying().(*types.Interface)
	if !ok {
		return ""
	}
	var libraries []*types.Package
	for sibling := range iface.Methods() {
		for _, pkg := range l.resultPackages(sibling) {
			if !slices.Contains(libraries, pkg) && !isStandard(pkg.Path()) && l.Catalog.Describes(pkg.Path()) {
				libraries = append(libraries, pkg)
			}
		}
	}
	for _, pkg := range libraries {
		for typ := range exportedTypes(pkg) {
			if fn := methodOf(typ, method.Name()); fn != nil && l.Catalog.Lookup(symbolOf(fn)) != nil && types.Implements(types.NewPointer(typ), iface) {
				return symbolOf(fn)
			}
		}
	}
	return ""
}

func exportedTypes(pkg *types.Package) iter.Seq[types.Type] {
	return func(yield func(types.Type) bool) {
		for _, name := range pkg.Scope().Names() {
			if typ, ok := pkg.Scope().Lookup(name).(*types.TypeName); ok && typ.Exported() && !yield(typ.Type()) {
				return
			}
		}
	}
}

func methodOf(t types.Type, name string) *types.Func {
	obj, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	fn, _ := obj.(*types.Func)
	return fn
}

// isThisLibrary reports whether a catalogued package is part of the very project
// under analysis, whose bodies then decide, unless the user described it.
func (l *lowerer) isThisLibrary(pkg *types.Package) bool {
	project := func(path string) string {
		elements := strings.SplitN(path, "/", 4)
		n := 2
		if elements[0] == "github.com" {
			n = 3
		}
		return strings.Join(elements[:min(n, len(elements))], "/")
	}
	return project(pkg.Path()) == project(l.Types.Path()) &&
		!slices.ContainsFunc(l.Config.Calls, func(e catalog.Entry) bool { return catalog.MatchPackage(e.Package, pkg.Path()) })
}

// hasOwnBody reports whether a function is known by its body, and not through the catalogue.
func (l *lowerer) hasOwnBody(file *ast.File, fn *ast.FuncDecl) bool {
	obj, _ := l.Info.Defs[fn.Name].(*types.Func)
	return fn.Body != nil && !generated.Replaces(file, obj)
}
