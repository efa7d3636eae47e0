package engine

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// applyRoutes withdraws the findings about inputs that middleware has checked.
func (a *analysis) applyRoutes(judgements []*judgement) {
	guarded := map[string][]*ir.Term{}
	for _, f := range a.functions {
		for _, route := range f.routes {
			handler, _, _ := strings.Cut(route.Handler, "$")
			guarded[handler] = append(guarded[handler], route.Checks...)
		}
	}
	if len(guarded) == 0 {
		return
	}
	// A handler's helper is behind whatever all its callers are behind.
	var checked func(in *judged, name string, input *ir.Term, depth int) bool
	checked = func(in *judged, name string, input *ir.Term, depth int) bool {
		if slices.ContainsFunc(guarded[name], func(check *ir.Term) bool { return check.Is(ir.True) || check.Has(ir.HasInput) && input.Contains(check) }) {
			return true
		}
		const maxDepth = 2
		if depth == maxDepth {
			return false
		}
		callers := callersOf(in.pkg, name)
		return len(callers) > 0 && !slices.ContainsFunc(callers, func(caller string) bool { return !checked(in, caller, input, depth+1) })
	}
	for _, j := range judgements {
		if d := j.defect; d != nil && d.input != nil && checked(j.in, j.in.fn.Name, d.input, 0) {
			j.defect = nil
			j.scoped("middleware checks " + d.Value)
		}
	}
}

// callersOf returns the declarations in a package that call a function directly.
func callersOf(pkg *ir.Package, name string) []string {
	var callers []string
	for _, fn := range pkg.Funcs {
		if slices.ContainsFunc(fn.Blocks, func(block ir.Block) bool {
			return slices.ContainsFunc(block.Instrs, func(in ir.Instr) bool { return in.Op == ir.OpCall && in.Call.Callee == name })
		}) {
			declaration, _, _ := strings.Cut(fn.Name, "$")
			callers = append(callers, declaration)
		}
	}
	return callers
}
