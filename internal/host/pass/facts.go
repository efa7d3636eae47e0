package pass

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/engine"
	"github.com/tenantvet/tenantvet/internal/frontend/golang"
)

// packageFact is engine.Facts without a map, which gob would write in any order.
type packageFact struct {
	Functions []namedSummary
	Types     []byte
}

type namedSummary struct {
	Name    string
	Summary []byte
}

func (*packageFact) AFact() {}

func (f *packageFact) String() string { return fmt.Sprintf("%d summaries", len(f.Functions)) }

// methodFact repeats the summary of a method. A package can call the methods of
// one that it does not import, and go vet and gopls carry only object facts so far.
type methodFact struct{ Summary []byte }

func (*methodFact) AFact() {}

func (*methodFact) String() string { return "summary" }

func exportFacts(pass *analysis.Pass, facts engine.Facts) {
	fact := &packageFact{Types: facts.Types}
	for _, name := range slices.Sorted(maps.Keys(facts.Functions)) {
		fact.Functions = append(fact.Functions, namedSummary{name, facts.Functions[name]})
	}
	pass.ExportPackageFact(fact)

	scope := pass.Pkg.Scope()
	for _, name := range scope.Names() {
		typeName, ok := scope.Lookup(name).(*types.TypeName)
		if !ok {
			continue
		}
		named, ok := typeName.Type().(*types.Named)
		if !ok || named.Obj() != typeName {
			continue
		}
		for method := range named.Methods() {
			if summary, ok := facts.Functions[golang.FuncName(method)]; ok && method.Exported() {
				pass.ExportObjectFact(method, &methodFact{summary})
			}
		}
	}
}

// importFacts returns the facts of the direct imports, then the summaries of
// methods from further away, and the paths of the packages that they came from.
// It asks only for what the package's own code mentions, because some drivers
// know more than others and all must give the same findings.
func importFacts(pass *analysis.Pass, src golang.Source) (facts []engine.Facts, analysed map[string]bool) {
	analysed = map[string]bool{pass.Pkg.Path(): true}
	direct := slices.SortedFunc(maps.Values(importsOf(src)), func(a, b *types.Package) int {
		return strings.Compare(a.Path(), b.Path())
	})
	for _, pkg := range direct {
		var fact packageFact
		if !pass.ImportPackageFact(pkg, &fact) {
			continue
		}
		functions := make(map[string][]byte, len(fact.Functions))
		for _, f := range fact.Functions {
			functions[f.Name] = f.Summary
		}
		facts = append(facts, engine.Facts{Functions: functions, Types: fact.Types})
		analysed[pkg.Path()] = true
	}
	if len(facts) == 0 {
		return nil, analysed
	}

	distant := make(map[string][]byte)
	var distantPaths []string
	for method := range mentionedMethods(src.Info) {
		var fact methodFact
		if pkg := method.Pkg(); pkg != nil && !analysed[pkg.Path()] && pass.ImportObjectFact(method, &fact) {
			distant[golang.FuncName(method)] = fact.Summary
			distantPaths = append(distantPaths, pkg.Path())
		}
	}
	for _, path := range distantPaths {
		analysed[path] = true
	}
	if len(distant) > 0 {
		facts = append(facts, engine.Facts{Functions: distant})
	}
	return facts, analysed
}

// mentionedMethods returns the methods that a package selects, and those of the
// types of its values, which it may call through an interface.
func mentionedMethods(info *types.Info) map[*types.Func]bool {
	methods := make(map[*types.Func]bool)
	for _, selection := range info.Selections {
		if method, ok := selection.Obj().(*types.Func); ok {
			methods[method.Origin()] = true
		}
	}
	seen := make(map[types.Type]bool)
	var add func(types.Type)
	add = func(t types.Type) {
		switch t := types.Unalias(t).(type) {
		case *types.Pointer:
			add(t.Elem())
		case *types.Tuple:
			for v := range t.Variables() {
				add(v.Type())
			}
		case *types.Named:
			origin := t.Origin()
			if seen[origin] {
				return
			}
			seen[origin] = true
			for method := range origin.Methods() {
				methods[method] = true
			}
			if fields, ok := origin.Underlying().(*types.Struct); ok {
				for field := range fields.Fields() {
					if field.Embedded() {
						add(field.Type())
					}
				}
			}
		}
	}
	for _, value := range info.Types {
		add(value.Type)
	}
	return methods
}
