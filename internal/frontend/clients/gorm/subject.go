package gorm

import (
	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// A subject is what a chain is about, apart from its conditions. Each part is Zero if no call gave it.
type subject struct {
	model, tableCall, rawCall *ir.Term
	// selection and omitted list the names that Select and Omit were given.
	selection, omitted *ir.Term
	// preloads lists the calls of Preload and Joins, and seeds those that can fill a new row.
	preloads, seeds *ir.Term
}

var noSubject = subject{ir.Zero, ir.Zero, ir.Zero, ir.Zero, ir.Zero, ir.Zero, ir.Zero}

func subjectOf(chain *ir.Term) subject {
	var fold builder.Fold[subject]
	fold.Root = func(*ir.Term) subject { return noSubject }
	fold.Merge = func(cond *ir.Term, a, b subject) subject {
		return subject{
			model:     ir.Choice(cond, a.model, b.model),
			tableCall: catalog.Either(cond, a.tableCall, b.tableCall),
			rawCall:   catalog.Either(cond, a.rawCall, b.rawCall),
			selection: ir.Choice(cond, a.selection, b.selection),
			omitted:   ir.Choice(cond, a.omitted, b.omitted),
			preloads:  builder.Union(a.preloads, b.preloads),
			seeds:     builder.Union(a.seeds, b.seeds),
		}
	}
	fold.Step = func(s subject, call *ir.Term) subject {
		first, rest := call.Argument(0), call.Argument(1)
		alone := ir.List(ir.Call(call.Text, ir.Zero, call.Arguments()...))
		switch catalog.Name(call) {
		case "G":
			s = noSubject
			s.model = call.Argument(2)
		case "Model":
			s.model = first
		case "Table":
			s.tableCall = call
		case "Raw":
			s.rawCall = call
		case "Select":
			s.selection = ir.Append(ir.List(first), rest)
			if builder.IsMany(first) {
				s.selection = first.Untyped()
			}
		case "Omit":
			s.omitted = first
		case "Preload", "Joins", "InnerJoins":
			s.preloads = ir.Append(s.preloads, alone)
		case "Where", "Attrs", "Assign", "Set":
			s.seeds = ir.Append(s.seeds, alone)
		case "Scopes":
			return fold.Of(builder.Through(first, call.Receiver()))
		}
		if startsAfresh(call) {
			return noSubject
		}
		return s
	}
	return fold.Of(chain)
}

// startsAfresh reports whether a call drops all that the chain has said.
func startsAfresh(call *ir.Term) bool {
	name := catalog.Name(call)
	return name == "New" || name == "Session" && ir.Field(call.Argument(0), "NewDB").Is(ir.True)
}
