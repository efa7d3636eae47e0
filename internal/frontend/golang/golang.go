// Package golang lowers a type-checked Go package, through SSA, to ir. All that
// the analysis needs to know of types and names is decided here, so that later
// stages work on plain data.
package golang

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Source is a package that type-checked without errors. Its files were parsed
// with comments, and Info has every map that go/ssa needs. Its imports need
// no function bodies.
type Source struct {
	Fset  *token.FileSet
	Files []*ast.File
	Types *types.Package
	Info  *types.Info
	// LostCalls names the functions that were used by bodies which had to be removed.
	LostCalls []string
	// FirstParty reports whether an import path is the project's own code.
	FirstParty func(path string) bool
	// ReadFile, if set, reads the files that the package embeds.
	ReadFile func(path string) ([]byte, error)
}

// Knowledge is what is known of a project before its code is read.
type Knowledge struct {
	Words   *words.Vocabulary
	Catalog *catalog.Catalog
	Config  *config.Config
}

// FuncName returns the name under which ir knows a function or method.
func FuncName(fn *types.Func) string { return fn.Origin().FullName() }

func (l *lowerer) own(pkg *types.Package) bool {
	return pkg != nil && (pkg == l.Types || l.FirstParty(pkg.Path()))
}

func (l *lowerer) pos(p token.Pos) ir.Pos {
	if _, isOwn := l.syntax.parts[l.Fset.File(p)]; !isOwn {
		return ir.Pos{}
	}
	at := l.Fset.Position(p)
	id, ok := l.fileIDs[at.Filename]
	if !ok {
		id = int32(len(l.files))
		l.fileIDs[at.Filename] = id
		l.files = append(l.files, at.Filename)
	}
	return ir.Pos{File: id, Line: int32(at.Line), Column: int32(max(at.Column, 1))}
}

// declared reports whether the configuration lists a symbol as "path.Name" or "path.Type.Method".
func declared(list []string, obj types.Object) bool {
	if len(list) == 0 || obj.Pkg() == nil {
		return false
	}
	name := obj.Name()
	if fn, ok := obj.(*types.Func); ok {
		name = display(fn)
	}
	return slices.Contains(list, obj.Pkg().Path()+"."+name)
}

// display returns "Func" or "Type.Method".
func display(fn *types.Func) string {
	if named := receiverOf(fn); named != nil {
		return named.Obj().Name() + "." + fn.Name()
	}
	return fn.Name()
}

func receiverOf(fn *types.Func) *types.Named {
	if recv := fn.Signature().Recv(); recv != nil {
		return namedOf(recv.Type())
	}
	return nil
}

// nameOf returns the name of a function in ir.
func nameOf(fn *ssa.Function) string {
	if parent := fn.Parent(); parent != nil {
		return fmt.Sprintf("%s$%s", nameOf(parent), fn.Name()[strings.LastIndexByte(fn.Name(), '$')+1:])
	}
	if obj, ok := fn.Object().(*types.Func); ok && obj.Name() != "init" && obj.Name() != "_" {
		return FuncName(obj)
	}
	return fn.String()
}
