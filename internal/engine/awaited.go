package engine

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// awaitedMiddleware returns the symbol of the project's own middleware, which
// is out of sight, that stands before an access by the client's value, or "".
// A library's is left out: it knows who is signed in, but not what they own.
func (j *judge) awaitedMiddleware(m *mistake, entry *reach.Entry) string {
	if m.kind != rule.ClientID && m.kind != rule.ClientTenant {
		return ""
	}
	for _, at := range slices.Backward(entry.Unseen) {
		for _, mark := range j.landmarksAt(place(at)) {
			if mark.kind == makesMiddleware && mark.pos.Line == at.Pos.Line && mark.pos != at.Pos {
				return j.symbols()[mark.name]
			}
		}
	}
	return ""
}

// awaitedGuard returns the symbol of the code out of sight whose answer stops the way to an access, or "".
func (j *judge) awaitedGuard(m *mistake) (symbol string) {
	for _, name := range m.guards {
		symbol = cmp.Or(symbol, j.symbols()[name])
	}
	return symbol
}

// awaitedGuards returns the names of all such code.
func awaitedGuards(o obligation) (names []string) {
	if o.fault.Doubt != blame.CheckedOutOfSight && o.fault.Doubt != blame.ByGateway {
		return nil
	}
	for fact := range o.access.Path.Facts {
		fact.Walk(ir.HasCheck, func(t *ir.Term) bool {
			isGuard := t.Kind == ir.KindApproved && len(t.Args) > 0 && !facts.IsDeclared(t) && words.MayGuard(t.Text)
			if isGuard && !slices.Contains(names, t.Text) && sharesValue(t.Inner(), o.access) {
				names = append(names, t.Text)
			}
			return t.Kind == ir.KindAll || t.Kind == ir.KindAny
		})
	}
	return names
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
func (j *judge) guardSymbols() map[string]string {
	symbols := map[string]string{}
	for _, pkg := range j.pkgs {
		for _, part := range pkg.Parts {
			for _, guard := range j.guardsIn(part) {
				if other, seen := symbols[guard.name]; seen && other != guard.symbol {
					guard.symbol = ""
				}
				symbols[guard.name] = guard.symbol
			}
		}
	}
	return symbols
}

// guardsIn returns those of a file, without their positions.
func (j *judge) guardsIn(part *ir.Part) []landmark {
	bodies := make([]uint64, len(part.Funcs))
	for i, fn := range part.Funcs {
		bodies[i] = fn.BodyDigest
	}
	code := func(c *codec.Coder, marks *[]landmark) { codeLandmarks(c, marks, ir.Pos{}) }
	return *memo.Recall(j.memo, memo.KeyOf("guards", bodies...), code, func() *[]landmark {
		var marks []landmark
		for _, fn := range part.Funcs {
			for _, guard := range guardsOf(fn) {
				marks = append(marks, landmark{name: guard.name, symbol: guard.symbol})
			}
		}
		return &marks
	})
}
