package blame

import (
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// selectsByRole reports whether a condition is about the actor's role, or is a
// flag that lifts the tenant. Whoever sets such a flag answers for it.
func (b *Blamer) selectsByRole(cond *ir.Term) bool {
	found := cond.IsImplementation()
	ir.AllOf(ir.Implied(cond, true), ir.Implied(cond, false)).Walk(0, func(t *ir.Term) bool {
		if t.Kind == ir.KindAll || t.Kind == ir.KindAny {
			return true
		}
		names, _ := facts.RoleIn(t)
		atom, _ := t.Atom()
		found = found || names != "" || atom.Kind != ir.KindIsEmpty && b.Words.IsAllTenants(facts.NamesIn(atom))
		return false
	})
	return found
}

// takesRole reports whether a path lets only those with a role decide a condition one way, and anyone the other.
func takesRole(cond *ir.Term, path *ir.Path) bool {
	needsRole := func(truth bool) bool {
		assumed, possible := facts.Assume(path, cond, truth)
		return possible && facts.OnEveryPath(assumed, func(literal *ir.Term) bool { _, has := facts.RoleIn(literal); return has })
	}
	return cond.Has(ir.HasInput) && needsRole(true) != needsRole(false)
}

// selectedByRole reports whether the function gets here only for a role, or under a flag that lifts the tenant.
func (b *Blamer) selectedByRole() bool {
	isLifted := func(t *ir.Term) bool {
		return t.Kind == ir.KindChoice && b.Words.LiftsTenant(facts.ContextKeyOf(t.Cond()))
	}
	if b.Written.Filter.Find(ir.HasContext, isLifted) != nil {
		return true
	}
	for fact := range b.Local.Facts {
		cond, truth := fact.Atom()
		isFlag := b.Words.IsAllTenants(facts.NamesIn(cond)) || cond.Kind == ir.KindField && cond.Text == "All"
		if truth && cond.Kind != ir.KindIsEmpty && isFlag && !cond.Has(ir.HasInput) {
			return true
		}
	}
	return false
}

// clientsFlag returns the all-tenants flag that a tenant's function takes from the client itself, and asks no role for, or nil.
func (b *Blamer) clientsFlag() (flag *ir.Term) {
	b.Written.Filter.Find(ir.HasInput, func(t *ir.Term) bool {
		if t.Kind != ir.KindChoice || !b.Actor.IsTenant() {
			return false
		}
		test, _ := t.Cond().Atom()
		chosen := facts.Chosen(ir.Derived(0, test))
		if chosen != nil && test.Kind != ir.KindIsEmpty && b.Words.IsAllTenants(facts.NamesIn(chosen)) && !takesRole(t.Cond(), b.Path) {
			flag = chosen
		}
		return flag != nil
	})
	return flag
}
