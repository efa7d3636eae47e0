package propose

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/dialect"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Program is the code of a module, loaded as far as it is needed.
type Program struct {
	Words    *words.Vocabulary
	Accesses []finding.Access
	// Dialect is that of the module's database drivers, if they agree.
	Dialect dialect.Dialect
	// Texts holds the files that can be edited, by path.
	Texts map[string][]byte
	// IsHidden reports whether a file that the build leaves out mentions a name.
	IsHidden func(name string) bool
	// Load returns the packages that hold some files, as far as they load.
	Load func(files []string) []golang.Source

	// files has nil for one that did not load.
	files     map[string]*file
	spellings map[string]string
	// isSignedIn is set if only tenants reach the finding at hand. A login or a sweep has no tenant in its context.
	isSignedIn bool
}

// A file is a type-checked Go file.
type file struct {
	golang.Source
	path    string
	text    []byte
	syntax  *ast.File
	tokens  *token.File
	parents map[ast.Node]ast.Node
	// siblings holds the files of its package, with itself.
	siblings []*file
}

// Prepare loads the packages of many files at once, which is faster than one by one.
func (p *Program) Prepare(paths []string) {
	if p.files == nil {
		p.files = map[string]*file{}
	}
	missing := slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		_, tried := p.files[path]
		return tried || p.Texts[path] == nil
	})
	if len(missing) == 0 {
		return
	}
	for _, path := range missing {
		p.files[path] = nil
	}
	for _, src := range p.Load(missing) {
		var siblings []*file
		for _, syntax := range src.Files {
			tokens := src.Fset.File(syntax.FileStart)
			if text := p.Texts[tokens.Name()]; len(text) == tokens.Size() {
				siblings = append(siblings, &file{Source: src, path: tokens.Name(), text: text, syntax: syntax, tokens: tokens})
			}
		}
		for _, f := range siblings {
			f.siblings, p.files[f.path] = siblings, f
		}
	}
}

// mentioning returns the files that have a text in them. ok is false if one of them does not load.
func (p *Program) mentioning(text string) (files []*file, ok bool) {
	paths := p.pathsWhere(func(source []byte) bool { return bytes.Contains(source, []byte(text)) })
	p.Prepare(paths)
	for _, path := range paths {
		files = append(files, p.files[path])
	}
	return files, !slices.Contains(files, nil) && !p.IsHidden(text)
}

// useAt returns the call or the index expression that the analysis knows by a position.
func (p *Program) useAt(pos finding.Position) (expr, bool) {
	p.Prepare([]string{pos.File})
	f := p.files[pos.File]
	if f == nil {
		return expr{}, false
	}
	for n := range ast.Preorder(f.syntax) {
		if use, at := useIn(n); use != nil && f.position(at) == pos {
			return expr{f, use}, true
		}
	}
	return expr{}, false
}

func useIn(n ast.Node) (ast.Expr, token.Pos) {
	switch n := n.(type) {
	case *ast.CallExpr:
		return n, nameIn(n)
	case *ast.IndexExpr:
		return n, n.Lbrack
	case *ast.GoStmt:
		return n.Call, n.Go
	case *ast.DeferStmt:
		return n.Call, n.Defer
	}
	return nil, token.NoPos
}

// nameIn returns the position by which the analysis knows a call.
func nameIn(call *ast.CallExpr) token.Pos {
	if method, ok := call.Fun.(*ast.SelectorExpr); ok {
		return method.Sel.Pos()
	}
	return call.Fun.Pos()
}

// declarationOf returns one of the project's functions, or nil.
func (p *Program) declarationOf(from *file, fn *types.Func) (*file, *ast.FuncDecl) {
	if fn == nil || fn.Pkg() == nil || !from.isOwn(fn.Pkg()) {
		return nil, nil
	}
	// Imported types have no positions.
	declares := regexp.MustCompile(`(?m)^func (\(.*\) )?` + regexp.QuoteMeta(fn.Name()) + `[\[(]`)
	paths := p.pathsWhere(func(text []byte) bool { return bytes.Contains(text, []byte(fn.Name())) && declares.Match(text) })
	p.Prepare(paths)
	for _, path := range paths {
		for i := 0; p.files[path] != nil && i < len(p.files[path].syntax.Decls); i++ {
			f := p.files[path]
			if decl, ok := f.syntax.Decls[i].(*ast.FuncDecl); ok && decl.Body != nil && nameOf(f.Info.Defs[decl.Name]) == nameOf(fn) {
				return f, decl
			}
		}
	}
	return nil, nil
}

func (p *Program) pathsWhere(matches func(text []byte) bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.Texts)), func(path string) bool { return !matches(p.Texts[path]) })
}

// nameOf identifies a function, a field or a package's variable, whichever package's types it is from.
func nameOf(obj types.Object) string {
	switch obj := obj.(type) {
	case *types.Func:
		return obj.Origin().FullName()
	case *types.Var:
		if obj.Pkg() != nil && (obj.IsField() || !isLocal(obj)) {
			return obj.Pkg().Path() + "." + obj.Name() + " " + obj.Origin().Type().String()
		}
	}
	return ""
}

func isLocal(obj types.Object) bool {
	return obj.Pkg() != nil && obj.Parent() != nil && obj.Parent() != obj.Pkg().Scope()
}

func (f *file) isOwn(pkg *types.Package) bool { return pkg == f.Types || f.FirstParty(pkg.Path()) }

func (f *file) position(pos token.Pos) finding.Position {
	at := f.tokens.PositionFor(pos, false)
	return finding.Position{File: f.path, Line: at.Line, Column: at.Column}
}

func (f *file) source(from, to token.Pos) string {
	return string(f.text[f.tokens.Offset(from):f.tokens.Offset(to)])
}

// parent returns the node around another, past any parentheses.
func (f *file) parent(n ast.Node) ast.Node {
	if f.parents == nil {
		f.parents = map[ast.Node]ast.Node{}
		ast.PreorderStack(f.syntax, nil, func(n ast.Node, stack []ast.Node) bool {
			if len(stack) > 0 {
				above := stack[len(stack)-1]
				if _, ok := above.(*ast.ParenExpr); ok {
					above = f.parents[above]
				}
				f.parents[n] = above
			}
			return true
		})
	}
	return f.parents[n]
}

// declarationAround returns the top-level declaration that holds a node.
func (f *file) declarationAround(n ast.Node) ast.Node {
	i := slices.IndexFunc(f.syntax.Decls, func(decl ast.Decl) bool { return holds(decl, n) })
	if i < 0 {
		return f.syntax
	}
	return f.syntax.Decls[i]
}

// usesOf returns where a package mentions an object, in order.
func (f *file) usesOf(obj types.Object) (uses []expr) {
	files := f.siblings
	if isLocal(obj) {
		files = []*file{f}
	}
	for _, other := range files {
		for n := range ast.Preorder(other.syntax) {
			if id, ok := n.(*ast.Ident); ok && f.Info.Uses[id] == obj {
				uses = append(uses, expr{other, id})
			}
		}
	}
	slices.SortStableFunc(uses, func(a, b expr) int { return cmp.Compare(a.path, b.path) })
	return uses
}
