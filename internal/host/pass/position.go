package pass

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/ast/astutil"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// places turns the model's positions back into those of a package's files.
type places struct {
	fset  *token.FileSet
	files []*ast.File
}

// exact returns the place in the file of that very name, or NoPos.
func (p places) exact(at finding.Position) token.Pos {
	for _, file := range p.files {
		f := p.fset.File(file.Package)
		if f.Name() != at.File || at.Line < 1 || at.Line > f.LineCount() {
			continue
		}
		if offset := f.Offset(f.LineStart(at.Line)) + max(at.Column, 1) - 1; offset <= f.Size() {
			return f.Pos(offset)
		}
	}
	return token.NoPos
}

// find also follows line directives, such as those in cgo's rewrite of a file.
func (p places) find(at finding.Position) token.Pos {
	exact := p.exact(at)
	if at.File == "" || exact.IsValid() && p.fset.Position(exact).Line == at.Line {
		return exact
	}
	for _, file := range p.files {
		f := p.fset.File(file.Package)
		for line := 1; line <= f.LineCount(); line++ {
			start := f.LineStart(line)
			if got := f.Position(start); got.Filename != at.File || got.Line != at.Line {
				continue
			}
			for pos := start; pos < lineEnd(f, start); pos++ {
				if f.Position(pos).Column == at.Column {
					return pos
				}
			}
			return start
		}
	}
	return exact
}

// end returns the end of what an editor should underline from pos.
func (p places) end(pos token.Pos) token.Pos {
	for _, file := range p.files {
		if file.FileStart <= pos && pos < file.FileEnd {
			path, _ := astutil.PathEnclosingInterval(file, pos, pos+1)
			return max(pos, min(path[0].End(), lineEnd(p.fset.File(pos), pos)))
		}
	}
	return token.NoPos
}

func lineEnd(f *token.File, pos token.Pos) token.Pos {
	if line := f.PositionFor(pos, false).Line; line < f.LineCount() {
		return f.LineStart(line+1) - 1
	}
	return f.Pos(f.Size())
}

// declaration returns the object that a step names, "Func" or "Type.Method",
// if from can see it.
func declaration(from *types.Package, step finding.Step) types.Object {
	pkg := findPackage(from, step.Package, make(map[*types.Package]bool))
	if pkg == nil {
		return nil
	}
	name, method, isMethod := strings.Cut(step.Function, ".")
	obj := pkg.Scope().Lookup(name)
	if obj != nil && isMethod {
		obj, _, _ = types.LookupFieldOrMethod(obj.Type(), true, pkg, method)
	}
	return obj
}

func findPackage(from *types.Package, path string, seen map[*types.Package]bool) *types.Package {
	if from.Path() == path {
		return from
	}
	seen[from] = true
	for _, imported := range from.Imports() {
		if !seen[imported] {
			if pkg := findPackage(imported, path, seen); pkg != nil {
				return pkg
			}
		}
	}
	return nil
}
