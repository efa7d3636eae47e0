package load

import (
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/golang"
)

// A missingImport is the error of a package that is sound but for an import
// that cannot be had. The functions that do without it can still be analysed.
type missingImport struct {
	error
	// lostCalls names what the other functions call or refer to.
	lostCalls []string
}

// salvage returns the error to report for a package. If an import is missing,
// it also removes the bodies that depend on that.
func salvage(src golang.Source, errs []error) error {
	var typeErrs []types.Error
	for _, err := range errs {
		typeErr, ok := errors.AsType[types.Error](err)
		if !ok {
			return errs[0]
		}
		typeErrs = append(typeErrs, typeErr)
	}
	if !slices.ContainsFunc(typeErrs, func(err types.Error) bool { return strings.HasPrefix(err.Msg, "could not import") }) {
		return errs[0]
	}
	var lostCalls []string
	for _, file := range src.Files {
		for _, decl := range file.Decls {
			fn, ok := decl.(*ast.FuncDecl)
			if ok && (isUntyped(fn, src.Info) || slices.ContainsFunc(typeErrs, func(err types.Error) bool { return breaks(err, fn) })) {
				lostCalls, fn.Body = append(lostCalls, functionsIn(fn, src.Info)...), nil
			}
		}
	}
	slices.Sort(lostCalls)
	return missingImport{errs[0], slices.Compact(lostCalls)}
}

// functionsIn returns the names of the functions and methods that a body uses, as far as they were resolved.
func functionsIn(fn *ast.FuncDecl, info *types.Info) (names []string) {
	for n := range ast.Preorder(fn) {
		id, _ := n.(*ast.Ident)
		if used, ok := info.Uses[id].(*types.Func); ok {
			names = append(names, golang.FuncName(used))
		}
	}
	return names
}

// isUntyped reports whether a function uses a name that the type checker could not resolve.
func isUntyped(fn *ast.FuncDecl, info *types.Info) bool {
	for n := range ast.Preorder(fn) {
		if selector, ok := n.(*ast.SelectorExpr); ok && info.Uses[selector.Sel] == nil {
			return true
		}
	}
	return usesInvalidType(fn, info)
}

func usesInvalidType(fn *ast.FuncDecl, info *types.Info) bool {
	for n := range ast.Preorder(fn) {
		id, _ := n.(*ast.Ident)
		switch obj := info.ObjectOf(id).(type) {
		case *types.Var, *types.Func, *types.Const, *types.TypeName:
			if obj.Type().Underlying() == types.Typ[types.Invalid] || strings.Contains(obj.Type().String(), "invalid type") {
				return true
			}
		}
	}
	return false
}

// breaks reports whether an error leaves a function without a meaning. An unused variable does not.
func breaks(err types.Error, fn *ast.FuncDecl) bool {
	return !err.Soft && contains(fn.Pos(), fn.End(), err.Pos)
}

func contains(start, end, pos token.Pos) bool { return start <= pos && pos <= end }
