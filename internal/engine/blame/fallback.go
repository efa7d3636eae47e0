package blame

import (
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// fallback doubts the fault of a client's tenant that stands in only for an operator, to whom sign-in has given none.
func (b *Blamer) fallback(choice *ir.Term, f Fault, path *ir.Path) Fault {
	if !b.Actor.OrOperator || f.Doubt != "" || f.Kind != rule.ClientTenant || choice.Kind != ir.KindChoice || choice.Cond().Kind != ir.KindIsEmpty {
		return f
	}
	testsTenant := choice.Cond().Inner().Mark().Boundary()&ir.Outer != 0
	return f.unless(testsTenant && b.tenantValue(choice.Else(), path).Doubt != "", ByRole)
}
