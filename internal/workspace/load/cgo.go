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
)

// cgo is not run, so the types of names from C are not known. Each name gets a
// stand-in, guessed from how it is used. A function for which a guess does not
// fit, in that package or in one that uses it, is given up and listed.
type standIns struct {
	pkg *types.Package
	// users holds the declarations that had a name from C.
	users map[ast.Decl]bool
}

const (
	standInPath = "C/standin"
	standInName = "_C"
)

var scalar = regexp.MustCompile(`^([us]?char|u?short|u?int|u?long|u?longlong|float|double|\w+_t)$`)

// newStandIns rewrites the declarations that use C.
func newStandIns(files []*ast.File) *standIns {
	s := &standIns{pkg: types.NewPackage(standInPath, standInName), users: map[ast.Decl]bool{}}
	for _, file := range files {
		if !importsC(file) {
			continue
		}
		rewritten := false
		for _, decl := range file.Decls {
			if s.rewrite(decl) {
				s.users[decl], rewritten = true, true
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

// importer adds the package of the stand-ins to those of another importer.
func (s *standIns) importer(fromGo importer) importer {
	return func(path string) (*types.Package, error) {
		if path == standInPath {
			return s.pkg, nil
		}
		return fromGo(path)
	}
}

func (s *standIns) rewrite(decl ast.Decl) (changed bool) {
	ast.PreorderStack(decl, nil, func(n ast.Node, stack []ast.Node) bool {
		name := golang.NameFromC(n)
		if name == nil {
			return true
		}
		var obj types.Object
		parent := stack[len(stack)-1]
		call, _ := parent.(*ast.CallExpr)
		called := call != nil && call.Fun == n
		switch converts := called && declaresConstants(decl); {
		case converts || scalar.MatchString(name.Name) || namesType(parent, n):
			obj = types.NewTypeName(token.NoPos, s.pkg, "Type_"+name.Name, nil)
			types.NewAlias(obj.(*types.TypeName), guessType(name.Name))
		case called:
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

func declaresConstants(decl ast.Decl) bool {
	general, ok := decl.(*ast.GenDecl)
	return ok && general.Tok == token.CONST
}

// namesType reports whether only a type can stand at a place.
func namesType(parent, n ast.Node) bool {
	switch parent := parent.(type) {
	case *ast.StarExpr, *ast.Field, *ast.TypeSpec, *ast.MapType, *ast.ChanType, *ast.Ellipsis:
		return true
	case *ast.ArrayType:
		return parent.Elt == n
	case *ast.ValueSpec:
		return parent.Type == n
	case *ast.CompositeLit:
		return parent.Type == n
	case *ast.TypeAssertExpr:
		return parent.Type == n
	}
	return false
}

// guessType makes all integers one type, so that they mix as well as they did in C.
func guessType(name string) types.Type {
	switch {
	case name == "float" || name == "double":
		return types.Typ[types.Float64]
	case strings.HasPrefix(name, "struct_"):
		return types.NewStruct(nil, nil)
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

func importsC(file *ast.File) bool {
	return slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"C"` })
}
