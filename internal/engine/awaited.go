package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// awaitedMiddleware returns the symbol of the project's own middleware, which
// is out of sight, that stands before an access by the client's value, or "".
// A library's is left out: it knows who is signed in, but not what they own.
func (j *judge) awaitedMiddleware(o obligation) string {
	if o.fault.Kind != rule.ClientID && o.fault.Kind != rule.ClientTenant {
		return ""
	}
	for _, event := range slices.Backward(o.visit.Entry.Unseen) {
		for in := range placeOf(event.Frame, event.Pos).instructions {
			if in.Op != ir.OpCall || in.Pos.Line != event.Pos.Line || in.Pos == event.Pos || in.Call.Target != ir.ViaInterface {
				continue
			}
			if results := in.Call.Results; len(results) == 1 && results[0].Class.Is(ir.Function|ir.Dynamic) && words.MayGuard(in.Call.Display) {
				return j.symbols()[in.Call.Display]
			}
		}
	}
	return ""
}

// awaitedGuard returns the symbol of the code out of sight whose answer stops the way to an access, or "".
func (j *judge) awaitedGuard(o obligation) (symbol string) {
	if o.fault.Doubt != blame.CheckedOutOfSight && o.fault.Doubt != blame.ByGateway {
		return ""
	}
	for fact := range o.access.Path.Facts {
		fact.Walk(ir.HasCheck, func(t *ir.Term) bool {
			if t.Kind == ir.KindApproved && len(t.Args) > 0 && !facts.IsDeclared(t) && words.MayGuard(t.Text) && sharesValue(t.Inner(), o.access) {
				symbol = cmp.Or(symbol, j.symbols()[t.Text])
			}
			return t.Kind == ir.KindAll || t.Kind == ir.KindAny
		})
	}
	return symbol
}

// sharesValue reports whether a call was given a value that selects the data of an access.
func sharesValue(given *ir.Term, a *facts.Access) bool {
	for leaf := range facts.Leaves(a.Predicate(a.Site)) {
		if leaf.Kind == ir.KindEquals && !leaf.Value().IsConstant() && given.Contains(leaf.Value().Core()) {
			return true
		}
	}
	return false
}

// calledSymbols gives the called functions by their names in messages, as the
// configuration spells them. A name that several share has "".
func calledSymbols(pkgs []*ir.Package) map[string]string {
	symbols, spelling := map[string]string{}, strings.NewReplacer("#", ".", "(", "", "*", "", ")", "")
	for _, pkg := range pkgs {
		for _, fn := range pkg.Funcs {
			for in := range (place{fn: fn}).instructions {
				if in.Op != ir.OpCall || in.Call.Target == ir.ViaValue {
					continue
				}
				symbol := spelling.Replace(in.Call.Callee)
				if in.Call.Target == ir.ViaInterface {
					symbol += "." + in.Call.Method
				}
				if other, seen := symbols[in.Call.Display]; seen && other != symbol {
					symbol = ""
				}
				symbols[in.Call.Display] = symbol
			}
		}
	}
	return symbols
}
