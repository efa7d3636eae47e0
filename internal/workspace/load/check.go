package load

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"slices"

	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// maxFileSize bounds the time and memory that one file can take.
const maxFileSize = 32 << 20

// check parses and type-checks a whole package. Even with an error it returns
// those declarations that are sound, for the importers.
func (l *loader) check(n *node, imports universe) (golang.Source, []finding.Problem, error) {
	var files []*ast.File
	var errs []error
	for _, name := range n.Files {
		file, err := l.parse(name, false)
		if file != nil {
			files = append(files, file)
		}
		if err != nil {
			errs = append(errs, err)
		}
	}
	if n.Error != nil {
		errs = append(errs, n.Error)
	}
	fromC := newStandIns(files)
	src, typeErrs := l.checkFiles(n, files, fromC.importer(n.importFrom(imports.get)))
	guessed := guesses{Source: src, standIns: fromC, node: n}
	errs = slices.DeleteFunc(append(errs, typeErrs...), guessed.excuses)
	problems := guessed.giveUp()
	if len(errs) > 0 {
		return src, problems, salvage(src, errs)
	}
	return src, problems, nil
}

func (l *loader) checkFiles(n *node, files []*ast.File, imports types.Importer) (_ golang.Source, errs []error) {
	src := golang.Source{
		Fset:     l.fset,
		Files:    files,
		ReadFile: l.Listing.ReadFile,
		Types:    types.NewPackage(n.Path, n.Name),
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
	config := l.typesConfig(imports)
	if n.Module != nil && n.Module.GoVersion != "" {
		config.GoVersion = "go" + n.Module.GoVersion
	}
	config.Error = func(err error) { errs = append(errs, err) }
	if err := guard(func() error {
		_ = types.NewChecker(config, l.fset, src.Types, src.Info).Files(src.Files) // config.Error has them all
		return nil
	}); err != nil {
		errs = append(errs, err)
	}
	return src, errs
}

func (l *loader) parse(name string, withoutBodies bool) (*ast.File, error) {
	text, err := l.Listing.ReadFile(name)
	if err != nil {
		l.unreadable.Store(true)
		return nil, err
	}
	if len(text) > maxFileSize {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MB", name, maxFileSize>>20)
	}
	if withoutBodies {
		text = blankBodies(text)
	}
	return parser.ParseFile(l.fset, name, text, parser.ParseComments|parser.SkipObjectResolution)
}

func (l *loader) typesConfig(imports types.Importer) *types.Config {
	return &types.Config{Importer: imports, FakeImportC: true, Sizes: types.SizesFor("gc", l.Listing.Arch)}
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
