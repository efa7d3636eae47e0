package pass

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/host/share"
)

func isTest(fset *token.FileSet, file *ast.File) bool {
	return strings.HasSuffix(share.FileName(fset, file), "_test.go")
}

// userFiles returns the files that the user wrote, without tests, by name.
func userFiles(pass *analysis.Pass) []*ast.File {
	files := slices.DeleteFunc(slices.Clone(pass.Files), func(file *ast.File) bool {
		return share.FileName(pass.Fset, file) == "" || isTest(pass.Fset, file)
	})
	slices.SortFunc(files, func(a, b *ast.File) int {
		return strings.Compare(share.FileName(pass.Fset, a), share.FileName(pass.Fset, b))
	})
	return files
}

// withoutTests returns the package as it is when its tests are not built. It is
// type-checked again, or else a mock would count as an implementation in the
// drivers that add test files, and only there.
func withoutTests(pass *analysis.Pass) golang.Source {
	src := golang.Source{Fset: pass.Fset, Types: pass.Pkg, Info: pass.TypesInfo}
	src.Files = slices.DeleteFunc(slices.Clone(pass.Files), func(file *ast.File) bool { return isTest(pass.Fset, file) })
	if len(src.Files) == len(pass.Files) {
		return src
	}
	info := &types.Info{
		Types:        make(map[ast.Expr]types.TypeAndValue),
		Instances:    make(map[*ast.Ident]types.Instance),
		Defs:         make(map[*ast.Ident]types.Object),
		Uses:         make(map[*ast.Ident]types.Object),
		Implicits:    make(map[ast.Node]types.Object),
		Selections:   make(map[*ast.SelectorExpr]*types.Selection),
		Scopes:       make(map[ast.Node]*types.Scope),
		FileVersions: make(map[*ast.File]string),
	}
	checker := types.Config{Importer: importsOf(src), Sizes: pass.TypesSizes, GoVersion: pass.Pkg.GoVersion()}
	if pkg, err := checker.Check(pass.Pkg.Path(), pass.Fset, src.Files, info); err == nil {
		src.Types, src.Info = pkg, info
		return src
	}
	// Only gopls can check files that still import "C". Keep its types, without
	// the initializers that have no syntax left.
	*info = *pass.TypesInfo
	info.InitOrder = slices.DeleteFunc(slices.Clone(info.InitOrder), func(init *types.Initializer) bool {
		return strings.HasSuffix(pass.Fset.Position(init.Rhs.Pos()).Filename, "_test.go")
	})
	src.Info = info
	return src
}

// imports maps the paths in import declarations to their packages.
type imports map[string]*types.Package

func importsOf(src golang.Source) imports {
	found := make(imports)
	for _, file := range src.Files {
		for _, spec := range file.Imports {
			path, err := strconv.Unquote(spec.Path.Value)
			if name := src.Info.PkgNameOf(spec); err == nil && name != nil {
				found[path] = name.Imported()
			}
		}
	}
	return found
}

// Import implements types.Importer.
func (m imports) Import(path string) (*types.Package, error) {
	if pkg := m[path]; pkg != nil {
		return pkg, nil
	}
	return nil, fmt.Errorf("%s is not imported", path)
}
