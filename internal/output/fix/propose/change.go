package propose

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// A change collects the edits of one fix.
type change struct {
	edits []finding.Edit
	// failed is set once a part of it cannot be made.
	failed bool
}

// fix returns the change as a fix, which has no edits if it failed.
func (c *change) fix(message string) finding.Fix {
	if c.failed {
		return finding.Fix{}
	}
	return finding.Fix{Message: message, Edits: c.edits}
}

func (c *change) replace(f *file, from, to token.Pos, text string) {
	c.failed = c.failed || ast.IsGenerated(f.syntax)
	edit := finding.Edit{Start: f.position(from), End: f.position(to), Text: text}
	if i := slices.IndexFunc(c.edits, func(e finding.Edit) bool { return e.Start == edit.Start && e.End == edit.End }); i >= 0 && from == to {
		c.edits[i].Text += text
	} else if i < 0 {
		c.edits = append(c.edits, edit)
	}
}

func (c *change) insert(f *file, at token.Pos, text string) { c.replace(f, at, at, text) }

// insertItem puts an item at an index of a list of arguments or elements, whose bracket opens at a position.
func (c *change) insertItem(f *file, open token.Pos, items []ast.Expr, index int, item string) {
	switch {
	case len(items) == 0:
		c.insert(f, open+1, item)
	case index < len(items):
		c.insert(f, items[index].Pos(), item+","+f.spaceBefore(items[index].Pos()))
	default:
		last := items[len(items)-1]
		c.insert(f, last.End(), ","+f.spaceBefore(last.Pos())+item)
	}
}

// spaceBefore returns a line break and its indentation if a position starts its line, or else a space.
func (f *file) spaceBefore(pos token.Pos) string {
	before := f.source(f.tokens.LineStart(f.position(pos).Line), pos)
	if strings.TrimSpace(before) != "" {
		return " "
	}
	return "\n" + before
}

// qualifier returns the prefix by which a file names a package's members, and imports that if need be.
func (c *change) qualifier(f *file, pkg *types.Package) string {
	if pkg.Path() == f.Types.Path() {
		return ""
	}
	for _, spec := range f.syntax.Imports {
		if name := f.Info.PkgNameOf(spec); name != nil && name.Imported().Path() == pkg.Path() && name.Name() != "_" {
			return strings.TrimPrefix(name.Name()+".", "..")
		}
	}
	spec := strconv.Quote(pkg.Path())
	if !slices.ContainsFunc(c.edits, func(e finding.Edit) bool { return e.Start.File == f.path && strings.Contains(e.Text, spec) }) {
		c.addImport(f, spec)
	}
	return pkg.Name() + "."
}

// addImport puts one of the standard library first, and any other last. gofmt sorts it into that group.
func (c *change) addImport(f *file, spec string) {
	for _, decl := range f.syntax.Decls {
		if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == token.IMPORT && len(decl.Specs) > 0 && decl.Lparen.IsValid() {
			if root, _, _ := strings.Cut(spec, "/"); strings.Contains(root, ".") {
				c.insert(f, decl.Rparen, "\t"+spec+"\n")
			} else {
				c.insert(f, decl.Lparen+1, "\n\t"+spec)
			}
			return
		}
	}
	line := f.position(f.syntax.Name.End()).Line
	if c.failed = c.failed || line == f.tokens.LineCount(); !c.failed {
		c.insert(f, f.tokens.LineStart(line+1), "\nimport "+spec+"\n")
	}
}

func (c *change) typeName(f *file, t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string { return strings.TrimSuffix(c.qualifier(f, pkg), ".") })
}

var fmtPackage = types.NewPackage("fmt", "fmt")

// convert returns the source of a value as one of some type.
func (c *change) convert(f *file, v value, t types.Type) string {
	switch stringer := methodOf(v.typ, "String"); {
	case types.AssignableTo(v.typ, t):
		return v.text
	case types.Identical(t, types.Typ[types.String]) && stringer != nil:
		return v.text + ".String()"
	case types.Identical(v.typ.Underlying(), t.Underlying()):
		return c.typeName(f, t) + "(" + v.text + ")"
	case types.Identical(t, types.Typ[types.String]):
		return c.qualifier(f, fmtPackage) + "Sprint(" + v.text + ")"
	}
	c.failed = true
	return ""
}
