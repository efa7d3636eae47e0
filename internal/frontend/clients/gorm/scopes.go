package gorm

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// A deferral is a chain without its calls of Scopes, and the list of their functions.
type deferral struct{ chain, scopes *ir.Term }

// withScopesLast returns a chain in the order in which gorm runs it. Scopes run
// after the chain's own calls, so an Or among those escapes what a scope adds.
func withScopesLast(chain *ir.Term) *ir.Term {
	symbol := ""
	fold := builder.Fold[deferral]{
		Root: func(root *ir.Term) deferral { return deferral{root, ir.Zero} },
		Merge: func(cond *ir.Term, a, b deferral) deferral {
			return deferral{ir.Choice(cond, a.chain, b.chain), ir.Choice(cond, a.scopes, b.scopes)}
		},
		Step: func(d deferral, call *ir.Term) deferral {
			pkg, receiver, _ := builder.Symbol(call)
			switch {
			case receiver == "DB" && catalog.Name(call) == "Scopes" && !strings.Contains(pkg, "jinzhu"):
				symbol = call.Text
				return deferral{d.chain, ir.Append(d.scopes, call.Argument(0))}
			case startsAfresh(call):
				d.scopes = ir.Zero
			}
			return deferral{ir.Call(call.Text, d.chain, call.Arguments()...), d.scopes}
		},
	}
	if d := fold.Of(chain); symbol != "" {
		return ir.Call(symbol, d.chain, d.scopes)
	}
	return chain
}
