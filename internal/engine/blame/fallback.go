package blame

import (
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// fallback doubts the fault of a client's tenant that stands in only where sign-in has given none.
func (b *Blamer) fallback(choice *ir.Term, f Fault, path *ir.Path) Fault {
	if f.Doubt != "" || f.Kind != rule.ClientTenant || choice.Kind != ir.KindChoice || choice.Cond().Kind != ir.KindIsEmpty {
		return f
	}
	tested := choice.Cond().Inner()
	if tested.Mark().Boundary()&ir.Outer == 0 || b.tenantValue(choice.Else(), path).Doubt == "" {
		return f
	}
	return f.unless(b.Actor.OrOperator, ByRole)
}
