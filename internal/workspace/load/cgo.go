package load

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// cgo is not run, so the types of names from C are not known. In declarations
// they stay invalid, which the type checker lets pass. A function body needs
// types to be lowered, so there each name gets a stand-in, guessed from how it
// is used. A function for which that fails is given up, and listed.
type standIns struct {
	pkg *types.Package
	// sound holds the functions that use C, and whether each still type-checks.
	sound map[*ast.FuncDecl]bool
}

const (
	standInPath = "C/standin"
	standInName = "_C"
)

// newStandIns rewrites the bodies of the functions that use C.
func newStandIns(files []*ast.File) *standIns {
	s := &standIns{pkg: types.NewPackage(standInPath, standInName), sound: map[*ast.FuncDecl]bool{}}
	for _, file := range files {
		if !slices.ContainsFunc(file.Imports, importsC) {
			continue
		}
		rewritten := false
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil && golang.MentionsC(fn) {
				s.sound[fn] = !golang.MentionsC(fn.Type)
				rewritten = s.rewrite(fn.Body) || rewritten
			}
		}
		if rewritten {
			spec := &ast.ImportSpec{Path: &ast.BasicLit{Kind: token.STRING, Value: strconv.Quote(standInPath)}}
			file.Decls = slices.Insert(file.Decls, 0, ast.Decl(&ast.GenDecl{Tok: token.IMPORT, Specs: []ast.Spec{spec}}))
		}
	}
	s.pkg.MarkComplete()
	return s
}

func (s *standIns) rewrite(body *ast.BlockStmt) (changed bool) {
	scalar := regexp.MustCompile(`^([us]?char|u?short|u?int|u?long|u?longlong|float|double|\w+_t)$`)
	ast.PreorderStack(body, nil, func(n ast.Node, stack []ast.Node) bool {
		name := golang.NameFromC(n)
		if name == nil {
			return true
		}
		var obj types.Object
		parent := stack[len(stack)-1]
		switch call, _ := parent.(*ast.CallExpr); {
		case scalar.MatchString(name.Name) || namesType(parent, n):
			obj = types.NewTypeName(token.NoPos, s.pkg, "Type_"+name.Name, nil)
			types.NewAlias(obj.(*types.TypeName), guessType(name.Name))
		case call != nil && call.Fun == n:
			obj = types.NewFunc(token.NoPos, s.pkg, "Func_"+name.Name, guessSignature(name.Name))
		default: // the values differ, as the cases of a switch must
			value := constant.MakeInt64(int64(s.pkg.Scope().Len() + 1))
			obj = types.NewConst(token.NoPos, s.pkg, "Const_"+name.Name, types.Typ[types.UntypedInt], value)
		}
		s.pkg.Scope().Insert(obj)
		n.(*ast.SelectorExpr).X.(*ast.Ident).Name, name.Name, changed = standInName, obj.Name(), true
		return false
	})
	return changed
}

// namesType reports whether only a type can stand at a place.
func namesType(parent, n ast.Node) bool {
	switch parent := parent.(type) {
	case *ast.StarExpr, *ast.Field:
		return true
	case *ast.ArrayType:
		return parent.Elt == n
	case *ast.ValueSpec:
		return parent.Type == n
	}
	return false
}

// guessType makes all integers one type, so that they mix as well as they did in C.
func guessType(name string) types.Type {
	if name == "float" || name == "double" {
		return types.Typ[types.Float64]
	}
	return types.Typ[types.Int]
}

func guessSignature(name string) *types.Signature {
	var result types.Type = types.Typ[types.Int]
	switch name {
	case "CString":
		result = types.NewPointer(result)
	case "GoString", "GoStringN":
		result = types.Typ[types.String]
	case "GoBytes":
		result = types.NewSlice(types.Typ[types.Byte])
	case "CBytes", "malloc", "calloc":
		result = types.Typ[types.UnsafePointer]
	}
	tuple := func(t types.Type) *types.Tuple { return types.NewTuple(types.NewParam(token.NoPos, nil, "", t)) }
	anything := types.NewSlice(types.Universe.Lookup("any").Type())
	return types.NewSignatureType(nil, nil, nil, tuple(anything), tuple(result), true)
}

// excuses reports whether an error may come only from cgo not having run.
func (s *standIns) excuses(err types.Error, files []*ast.File) bool {
	for _, file := range files {
		if !contains(file.FileStart, file.FileEnd, err.Pos) || !slices.ContainsFunc(file.Imports, importsC) {
			continue
		}
		for _, decl := range file.Decls {
			if !contains(decl.Pos(), decl.End(), err.Pos) {
				continue
			}
			fn, _ := decl.(*ast.FuncDecl)
			if _, usesC := s.sound[fn]; usesC {
				s.sound[fn] = false
				return true
			}
			if golang.MentionsC(decl) {
				return true
			}
		}
		if err.Soft { // an import that only C declarations use
			return true
		}
	}
	return strings.Contains(err.Msg, "invalid type")
}

// giveUp removes the bodies that have no sound types, and lists them.
func (s *standIns) giveUp(fset *token.FileSet, pkg *types.Package, info *types.Info) (problems []finding.Problem) {
	for fn, sound := range s.sound {
		if sound && !usesInvalidType(fn, info) {
			continue
		}
		fn.Body = nil
		at := fset.Position(fn.Name.Pos())
		problems = append(problems, finding.Problem{
			Pos:     finding.Position{File: at.Filename, Line: at.Line, Column: at.Column},
			Package: pkg.Path(),
			Kind:    finding.BadFunction,
			Reason:  fn.Name.Name + ": it depends on types that only cgo knows",
		})
	}
	slices.SortFunc(problems, func(a, b finding.Problem) int { return a.Pos.Compare(b.Pos) })
	return problems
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

func contains(start, end, pos token.Pos) bool { return start <= pos && pos <= end }

func importsC(spec *ast.ImportSpec) bool { return spec.Path.Value == `"C"` }
