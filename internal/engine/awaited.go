package engine

import (
	"cmp"
	"slices"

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
		for _, mark := range j.landmarksAt(placeOf(event.Frame, event.Pos)) {
			if mark.kind == makesMiddleware && mark.pos.Line == event.Pos.Line && mark.pos != event.Pos {
				return j.symbols()[mark.name]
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

// guardSymbols gives the symbols of the called functions that may be guards, by their
// names in messages. A name that several share has "".
func guardSymbols(pkgs []*ir.Package) map[string]string {
	symbols := map[string]string{}
	for _, pkg := range pkgs {
		for _, fn := range pkg.Funcs {
			for _, guard := range guardsOf(fn) {
				if other, seen := symbols[guard.name]; seen && other != guard.symbol {
					guard.symbol = ""
				}
				symbols[guard.name] = guard.symbol
			}
		}
	}
	return symbols
}
