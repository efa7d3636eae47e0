// Package gossa lowers a type-checked Go package, through SSA, to ir.
package gossa

import (
	"go/ast"
	"go/token"
	"go/types"
)

// Source is a package that type-checked without errors. Its files were parsed
// with comments, and Info has every map that go/ssa needs. Its imports need
// no function bodies.
type Source struct {
	Fset  *token.FileSet
	Files []*ast.File
	Types *types.Package
	Info  *types.Info
	// FirstParty reports whether an import path is the project's own code.
	FirstParty func(path string) bool
}

// FuncName returns the name under which ir knows a function or method.
func FuncName(fn *types.Func) string { return fn.FullName() }
