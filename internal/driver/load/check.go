package load

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/lower/gossa"
)

// maxFileSize bounds the time and memory that one file can take.
const maxFileSize = 32 << 20

// check parses and type-checks a whole package. Even with an error it returns
// those declarations that are sound, for the importers.
func (l *loader) check(n *node, imports universe) (gossa.Source, error) {
	src := gossa.Source{
		Fset:  l.fset,
		Types: types.NewPackage(n.Path(), n.Name),
		Info: &types.Info{
			Types:        map[ast.Expr]types.TypeAndValue{},
			Instances:    map[*ast.Ident]types.Instance{},
			Defs:         map[*ast.Ident]types.Object{},
			Uses:         map[*ast.Ident]types.Object{},
			Implicits:    map[ast.Node]types.Object{},
			Selections:   map[*ast.SelectorExpr]*types.Selection{},
			Scopes:       map[ast.Node]*types.Scope{},
			FileVersions: map[*ast.File]string{},
		},
	}
	var errs []error
	for _, name := range n.Files() {
		file, err := l.parse(name)
		if file != nil {
			src.Files = append(src.Files, file)
		}
		if err != nil {
			errs = append(errs, err)
		}
	}
	if n.Error != nil {
		errs = append(errs, n.Error)
	}

	config := l.typesConfig(n.importFrom(imports.get))
	if n.Module != nil && n.Module.GoVersion != "" {
		config.GoVersion = "go" + n.Module.GoVersion
	}
	config.Error = func(err error) {
		var typeErr types.Error
		if !errors.As(err, &typeErr) || !n.cgo || !causedByC(typeErr, src.Files) {
			errs = append(errs, err)
		}
	}
	if err := guard(func() error {
		_ = types.NewChecker(config, l.fset, src.Types, src.Info).Files(src.Files) // config.Error has them all
		return nil
	}); err != nil {
		errs = append(errs, err)
	}
	if len(errs) > 0 {
		return src, errs[0]
	}
	return src, nil
}

func (l *loader) parse(name string) (*ast.File, error) {
	text, err := l.Listing.ReadFile(name)
	if err != nil {
		l.unreadable.Store(true)
		return nil, err
	}
	if len(text) > maxFileSize {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MB", name, maxFileSize>>20)
	}
	return parser.ParseFile(l.fset, name, text, parser.ParseComments|parser.SkipObjectResolution)
}

func (l *loader) typesConfig(imports types.Importer) *types.Config {
	return &types.Config{Importer: imports, FakeImportC: true, Sizes: types.SizesFor("gc", l.Listing.Arch)}
}

// causedByC reports whether an error may come only from cgo not having run, so
// that names from C have no types.
func causedByC(err types.Error, files []*ast.File) bool {
	if strings.Contains(err.Msg, "invalid type") {
		return true
	}
	for _, file := range files {
		if !contains(file.FileStart, file.FileEnd, err.Pos) || !slices.ContainsFunc(file.Imports, importsC) {
			continue
		}
		if err.Soft { // an import or variable that only C calls use
			return true
		}
		i := slices.IndexFunc(file.Decls, func(d ast.Decl) bool { return contains(d.Pos(), d.End(), err.Pos) })
		return i >= 0 && mentionsC(file.Decls[i])
	}
	return false
}

func contains(start, end, pos token.Pos) bool { return start <= pos && pos <= end }

func importsC(spec *ast.ImportSpec) bool { return spec.Path.Value == `"C"` }

func mentionsC(decl ast.Decl) bool {
	for n := range ast.Preorder(decl) {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			if qualifier, ok := selector.X.(*ast.Ident); ok && qualifier.Name == "C" {
				return true
			}
		}
	}
	return false
}

// guard turns a panic into an error, so that one package cannot end the run.
func guard(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	return f()
}
