package golang

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// lowerer holds the state for one package.
type lowerer struct {
	Source
	Knowledge

	files   []string
	fileIDs map[string]int32
	// parts holds those of the package, and out the one that is being lowered, whose number is part.
	parts []*ir.Part
	out   *ir.Part
	part  int

	interfaces map[string]bool
	fieldNames map[*types.Var]string
	syntax     syntaxFacts
	usage      usage
	typeMemory
}

// Lower returns the package as ir. A function that cannot be lowered has a
// Failure in place of a body.
func Lower(src Source, known Knowledge) *ir.Package {
	pkg, _ := lower(src, known, make([]*ir.Part, len(src.Files)+1), nil)
	return pkg
}

// LowerEdited is Lower for a package in which only the bodies of functions differ from an
// earlier version, and only in the edited files. The other files need no bodies. It reports
// false if the edits change what those lower to.
func LowerEdited(src Source, known Knowledge, earlier *ir.Package, edited []int) (*ir.Package, bool) {
	kept := slices.Clone(earlier.Parts)
	for _, i := range append(slices.Clip(edited), len(src.Files)) {
		kept[i] = nil
	}
	return lower(src, known, kept, earlier)
}

// lower fills in the parts that are nil.
func lower(src Source, known Knowledge, kept []*ir.Part, earlier *ir.Package) (*ir.Package, bool) {
	l := &lowerer{Source: src, Knowledge: known, fileIDs: map[string]int32{}, parts: slices.Clone(kept), interfaces: map[string]bool{}}
	var fresh []int
	for i := range l.parts {
		if l.parts[i] == nil {
			l.parts[i], fresh = new(ir.Part), append(fresh, i)
		}
	}
	for i, file := range l.Files {
		name := l.Fset.Position(file.Package).Filename
		l.files, l.fileIDs[name] = append(l.files, name), int32(i)
	}
	l.nameFields()
	l.scanDeclarations()
	var files []*ast.File
	for _, i := range fresh[:len(fresh)-1] {
		l.begin(i)
		l.scanFile(l.Files[i])
		files = append(files, l.Files[i])
	}
	funcs := l.byPart(l.build(files))
	for _, i := range fresh {
		l.begin(i)
		l.scanUsage(funcs[i])
	}
	l.usage = usageOf(l.parts)
	if earlier != nil {
		if !l.usage.saysTheSame(usageOf(earlier.Parts)) {
			return nil, false
		}
		for _, iface := range earlier.Interfaces {
			if !l.interfaces[iface.Name] {
				l.addInterface(iface)
			}
		}
	}
	for _, i := range fresh {
		l.begin(i)
		for _, fn := range funcs[i] {
			l.out.Funcs = append(l.out.Funcs, l.function(fn))
		}
	}
	l.out.ForTests = words.IsTestSupport(src.Types.Name()) || words.LiesInTests(src.Types.Path())
	l.out.LostCalls = src.LostCalls
	l.declareTypes()
	for _, i := range fresh {
		l.parts[i].Usage = slices.DeleteFunc(l.parts[i].Usage, isOfLocalField)
	}
	return ir.NewPackage(src.Types.Path(), l.files, l.parts), true
}

// begin turns to a part. What that lowers to must not depend on which others were lowered before it.
func (l *lowerer) begin(part int) {
	l.out, l.part, l.typeMemory = l.parts[part], part, newTypeMemory()
}

func (l *lowerer) declarationsPart() int { return len(l.Files) }

// partOf returns the number of the part for a declaration's position.
func (l *lowerer) partOf(pos token.Pos) int {
	if i, ok := l.syntax.parts[l.Fset.File(pos)]; ok {
		return i
	}
	return l.declarationsPart()
}

func (l *lowerer) byPart(funcs []*ssa.Function) [][]*ssa.Function {
	sorted := make([][]*ssa.Function, len(l.parts))
	part := 0
	for _, fn := range funcs {
		if fn.Parent() == nil { // else it follows the function that it is in
			part = l.partOf(fn.Pos())
		}
		sorted[part] = append(sorted[part], fn)
	}
	return sorted
}
