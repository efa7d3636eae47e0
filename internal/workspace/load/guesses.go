package load

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// guesses tells the errors of a package that may come only from cgo not having run.
type guesses struct {
	golang.Source
	*standIns
	node *node
	// misfits holds the functions that have such an error.
	misfits []*ast.FuncDecl
}

func (g *guesses) excuses(err error) bool {
	typeErr, ok := errors.AsType[types.Error](err)
	if !ok || strings.HasPrefix(typeErr.Msg, "undefined: ") {
		return false
	}
	for _, file := range g.Files {
		for _, decl := range file.Decls {
			if !contains(decl.Pos(), decl.End(), typeErr.Pos) || !g.restsOnC(decl) {
				continue
			}
			if fn, ok := decl.(*ast.FuncDecl); ok && !slices.Contains(g.misfits, fn) {
				g.misfits = append(g.misfits, fn)
			}
			return true
		}
	}
	return false
}

// restsOnC reports whether a declaration uses a name from C, or one from a package that does.
func (g *guesses) restsOnC(decl ast.Decl) bool {
	if g.users[decl] {
		return true
	}
	mentioned := map[string]bool{}
	for n := range ast.Preorder(decl) {
		id, _ := n.(*ast.Ident)
		if obj := g.Info.Uses[id]; obj != nil && obj.Pkg() != nil && isShared(obj) {
			mentioned[obj.Pkg().Path()] = true
		}
	}
	seen := map[*node]bool{g.node: true}
	for queue := []*node{g.node}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		if mentioned[n.Path] && n.usesC() {
			return true
		}
		for _, dep := range n.deps() {
			if !seen[dep] && !dep.Standard {
				seen[dep], queue = true, append(queue, dep)
			}
		}
	}
	return false
}

// isShared reports whether an object is declared by its package, or is a field or method.
func isShared(obj types.Object) bool { return obj.Parent() == nil || obj.Parent() == obj.Pkg().Scope() }

// usesC is asked only about a package near an error: go/packages does not tell.
func (l *loader) usesC(n *node) bool {
	return slices.ContainsFunc(n.Files, func(name string) bool {
		src, _ := l.Listing.ReadFile(name) // reported where the package is read
		file, _ := parser.ParseFile(token.NewFileSet(), name, string(src), parser.ImportsOnly)
		return importsC(file)
	})
}

// giveUp removes the bodies that have no sound types, and lists them.
func (g *guesses) giveUp() (problems []finding.Problem) {
	for decl := range g.users {
		if fn, ok := decl.(*ast.FuncDecl); ok && usesInvalidType(fn, g.Info) && !slices.Contains(g.misfits, fn) {
			g.misfits = append(g.misfits, fn)
		}
	}
	for _, fn := range g.misfits {
		fn.Body = nil
		at := g.Fset.Position(fn.Name.Pos())
		problems = append(problems, finding.Problem{
			Pos:     finding.Position{File: at.Filename, Line: at.Line, Column: at.Column},
			Package: g.Types.Path(),
			Kind:    finding.BadFunction,
			Reason:  fn.Name.Name + ": it depends on types that only cgo knows",
		})
	}
	slices.SortFunc(problems, func(a, b finding.Problem) int { return a.Pos.Compare(b.Pos) })
	return problems
}
