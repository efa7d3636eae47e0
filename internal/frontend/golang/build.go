package golang

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// build returns the functions of some files and the package's initialiser in SSA form, each followed by its literals.
func (l *lowerer) build(files []*ast.File) []*ssa.Function {
	var decls []*ast.FuncDecl
	for _, file := range files {
		usesC := slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"C"` })
		for _, decl := range file.Decls {
			fn, ok := decl.(*ast.FuncDecl)
			// Without cgo's output, C's names have no types. Such a function is a call out of sight.
			if ok && l.hasOwnBody(file, fn) && (!usesC || !MentionsC(fn)) {
				decls = append(decls, fn)
			}
		}
	}
	if funcs, err := l.tryBuild(decls, true); err == nil {
		return funcs
	}
	funcs, _ := l.tryBuild(nil, true) // variables that cannot be built only lose their literals
	return append(funcs, l.bisect(decls)...)
}

// bisect builds what it can of functions among which one makes go/ssa panic.
func (l *lowerer) bisect(decls []*ast.FuncDecl) []*ssa.Function {
	if len(decls) == 0 {
		return nil
	}
	funcs, err := l.tryBuild(decls, false)
	switch {
	case err == nil:
		return funcs
	case len(decls) > 1:
		return append(l.bisect(decls[:len(decls)/2]), l.bisect(decls[len(decls)/2:])...)
	}
	if obj, ok := l.Info.Defs[decls[0].Name].(*types.Func); ok {
		part := l.parts[l.partOf(obj.Pos())]
		part.Funcs = append(part.Funcs, &ir.Func{Name: FuncName(obj), Display: display(obj), Pos: l.pos(obj.Pos()), Failure: err.Error()})
	}
	return nil
}

// tryBuild builds the given functions, and the initialisers of variables if asked.
func (l *lowerer) tryBuild(decls []*ast.FuncDecl, variables bool) (funcs []*ssa.Function, err error) {
	defer func() {
		if r := recover(); r != nil {
			funcs, err = nil, fmt.Errorf("cannot build SSA: %v", r)
		}
	}()
	prog := ssa.NewProgram(l.Fset, ssa.BareInits)
	for _, imported := range l.Types.Imports() {
		prog.CreatePackage(imported, nil, nil, true)
	}
	info := *l.Info
	info.InitOrder = slices.DeleteFunc(slices.Clone(info.InitOrder), func(init *types.Initializer) bool {
		return !variables || !l.hasFunctionValue(init.Rhs) || MentionsC(init.Rhs)
	})
	// Their real order depends on the bodies of other files.
	slices.SortFunc(info.InitOrder, func(a, b *types.Initializer) int {
		return cmp.Or(cmp.Compare(l.partOf(a.Rhs.Pos()), l.partOf(b.Rhs.Pos())), cmp.Compare(a.Rhs.Pos(), b.Rhs.Pos()))
	})
	pkg := prog.CreatePackage(l.Types, withBodiesOf(l.Files, decls), &info, false)
	pkg.Build()

	var add func(*ssa.Function)
	add = func(fn *ssa.Function) {
		if fn != nil && len(fn.Blocks) > 0 {
			funcs = append(funcs, fn)
			for _, literal := range fn.AnonFuncs {
				add(literal)
			}
		}
	}
	for _, decl := range decls {
		if obj, ok := l.Info.Defs[decl.Name].(*types.Func); ok {
			add(prog.FuncValue(obj))
		}
	}
	if len(info.InitOrder) > 0 {
		add(pkg.Func("init"))
	}
	return funcs, nil
}

// withBodiesOf returns copies of the files in which only the given functions have bodies.
func withBodiesOf(files []*ast.File, keep []*ast.FuncDecl) []*ast.File {
	kept := make(map[*ast.FuncDecl]bool, len(keep))
	for _, decl := range keep {
		kept[decl] = true
	}
	copies := make([]*ast.File, len(files))
	for i, file := range files {
		clone := *file
		clone.Decls = slices.Clone(file.Decls)
		for j, decl := range clone.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && !kept[fn] {
				bare := *fn
				bare.Body = nil
				clone.Decls[j] = &bare
			}
		}
		copies[i] = &clone
	}
	return copies
}

// NameFromC returns x if a node is C.x, and otherwise nil.
func NameFromC(n ast.Node) *ast.Ident {
	if selector, ok := n.(*ast.SelectorExpr); ok {
		if qualifier, ok := selector.X.(*ast.Ident); ok && qualifier.Name == "C" {
			return selector.Sel
		}
	}
	return nil
}

// MentionsC reports whether a node has a name from C anywhere in it.
func MentionsC(root ast.Node) bool {
	return anyNode(root, func(n ast.Node) bool { return NameFromC(n) != nil })
}

func anyNode(root ast.Node, match func(ast.Node) bool) bool {
	for n := range ast.Preorder(root) {
		if match(n) {
			return true
		}
	}
	return false
}

// hasFunctionValue reports whether an expression has a literal in it, or one of the project's functions that it does not call.
func (l *lowerer) hasFunctionValue(expr ast.Expr) bool {
	called := map[*ast.Ident]bool{}
	return anyNode(expr, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			return true
		case *ast.CallExpr:
			called[calledName(n.Fun)] = true
		case *ast.Ident:
			fn, ok := l.Info.Uses[n].(*types.Func)
			return ok && !called[n] && l.own(fn.Pkg())
		}
		return false
	})
}

// calledName returns the name that a call's function ends with, or nil.
func calledName(fun ast.Expr) *ast.Ident {
	switch fun := ast.Unparen(fun).(type) {
	case *ast.Ident:
		return fun
	case *ast.SelectorExpr:
		return fun.Sel
	case *ast.IndexExpr:
		return calledName(fun.X)
	case *ast.IndexListExpr:
		return calledName(fun.X)
	}
	return nil
}
