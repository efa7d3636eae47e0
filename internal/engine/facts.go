package engine

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// Facts is what a package tells its importers.
type Facts struct {
	// Functions holds a self-contained summary for each name from gossa.FuncName.
	Functions map[string][]byte
	// Types lists the package's types and their methods, for linking interfaces.
	Types []byte
}

// CheckPackage analyses one package, given the facts of its imports.
func (p *Project) CheckPackage(pkg *ir.Package, imported []Facts) (*finding.Result, Facts) {
	program := &eval.Program{Packages: []*ir.Package{pkg}}
	for _, facts := range imported {
		if types, err := ir.DecodePackage(facts.Types); err == nil {
			program.Imported = append(program.Imported, types)
		}
	}
	program.Summary = func(name string) *ir.Summary {
		for _, facts := range imported {
			if data, ok := facts.Functions[name]; ok {
				if summary, err := ir.DecodeSummary(data); err == nil {
					return summary
				}
			}
		}
		return nil
	}
	a := p.analyse(program)
	facts := Facts{Functions: map[string][]byte{}}
	facts.Types = (&ir.Package{Path: pkg.Path, Types: pkg.Types, ForTests: pkg.ForTests}).Encode()
	for _, fn := range pkg.Funcs {
		if summary := a.summaries[fn.Name]; summary != nil && !fn.Is(ir.IsPrivate) {
			exported := *summary
			exported.Duties = slices.DeleteFunc(slices.Clone(summary.Duties), func(d ir.Duty) bool {
				return d.Kind != ir.GiveTenant && a.at(d.From).reportedBelow()
			})
			facts.Functions[fn.Name] = exported.Encode()
		}
	}
	return a.result(false), facts
}
