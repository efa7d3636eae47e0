package reach

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Visit is one function, as an entry reaches it.
type Visit struct {
	*eval.Function
	Entry *Entry
	// IsTop is set if nothing of the project's has called the function, and
	// IsLayer if the evaluation is that of serving a request.
	IsTop, IsLayer bool
	standing

	program *program
	// bind puts the real arguments in for the parameters, and bound identifies those. It is nil for an entry's own.
	bind  *ir.Substitution
	bound uint64
	base  *ir.Path
	// committed holds if the transaction commits that the arguments in inTransaction have.
	committed     *ir.Term
	inTransaction eval.ArgumentSet
	hasCallers    bool
	// paths and callees hold the results of path and calleesAt.
	paths   map[uint64]boundPath
	callees map[int][]callee
}

// digest identifies the visit among those that an entry makes of a function.
func (v *Visit) digest() uint64 {
	return ir.Mix(ir.Mix(ir.Mix(v.bound, v.base.Hash()), v.hash()), ir.Mix(ir.HashText(v.actor.Tenant), ir.Bits(v.IsTop, v.IsLayer)))
}

// IsSuppressedAt reports whether there is a suppression anywhere on the way to an event.
func (v *Visit) IsSuppressedAt(event *eval.Event) bool {
	for frame, pos := range event.Frames {
		if v.program.Program.Suppressed(frame.Package, pos) {
			return true
		}
	}
	return v.IsSuppressed
}

type boundPath struct {
	*ir.Path
	impossible bool
	// operator is set once the path has passed a test of a platform-wide role.
	operator bool
}

// Value returns a term of the function with the real arguments in it.
func (v *Visit) Value(t *ir.Term) *ir.Term {
	if v.bind == nil {
		return t
	}
	return v.bind.Apply(t)
}

// Formula is Value for a formula.
func (v *Visit) Formula(f *ir.Term) *ir.Term { return ir.Implied(v.Value(f), true) }

// Path returns all that holds, from the entry, at a point of the function.
func (v *Visit) Path(local *ir.Path) *ir.Path { return v.path(local).Path }

func (v *Visit) path(local *ir.Path) boundPath {
	if local == nil {
		return boundPath{Path: v.base}
	}
	if bound, ok := v.paths[local.Hash()]; ok {
		return bound
	}
	bound, fact := v.path(local.Before), ir.True
	if mayBear(local.Fact) {
		fact = v.Formula(local.Fact)
	}
	switch {
	case fact.Is(ir.False), deniesEmptiness(fact):
		bound.impossible = true
	case mayBear(fact):
		bound.Path = bound.And(fact)
		bound.operator = bound.operator || v.program.isOperator(fact)
	}
	if v.paths == nil {
		v.paths = map[uint64]boundPath{}
	}
	v.paths[local.Hash()] = bound
	return bound
}

// deniesEmptiness reports whether a formula says that a tenant is set which is certainly empty.
func deniesEmptiness(fact *ir.Term) bool {
	if fact.Kind == ir.KindAll {
		return slices.ContainsFunc(fact.Args, deniesEmptiness)
	}
	cond, truth := fact.Atom()
	return !truth && cond.Kind == ir.KindIsEmpty && cond.Inner().IsZero()
}

// mayBear reports whether a verdict can rest on a formula.
func mayBear(fact *ir.Term) bool {
	isPlain := fact.Size() < budget.Disjunction && !fact.Has(ir.HasResult)
	return isPlain || fact.Has(ir.HasCheck) || fact.Kind != ir.KindAny && (fact.Has(ir.HasTenant) || testsRole(fact) || facts.SaysPublic(fact))
}

func testsRole(literal *ir.Term) bool {
	_, has := facts.RoleIn(literal)
	return has
}

// ActorAt returns who is acting at an event.
func (v *Visit) ActorAt(event *eval.Event) facts.Actor {
	knows := event.Knows
	if knows.Given != nil {
		switch given := v.Value(knows.Given); {
		case given.IsZero():
			knows = eval.Presence{}
		case given.Has(ir.HasInput) && (facts.Chosen(given) != nil || v.Entry.IsPublic && !facts.IsCredential(given)):
			knows.SignedIn = false
		}
	}
	actor := acting(v.actor, knows)
	if call, ok := event.What.(*eval.Call); ok && !actor.SignedIn {
		for _, arg := range call.Args {
			actor = acting(actor, eval.Carried(arg))
		}
	}
	if actor.Kind == facts.System && takesInput(event) {
		actor.Kind = facts.Anonymous // it is in a handler that start-up only makes
	}
	if v.path(event.Path).operator {
		actor.Kind = facts.Operator
	}
	if pkg := event.Frame.Package; pkg != nil && !v.actor.IsTenant() && words.IsMigration(pkg.Path) {
		return facts.Actor{Kind: facts.System}
	}
	return actor
}

func takesInput(event *eval.Event) bool {
	switch what := event.What.(type) {
	case *eval.Call:
		return slices.ContainsFunc(what.Args, (*ir.Term).IsClients)
	case *eval.Access:
		return what.Term.Has(ir.HasInput)
	}
	return false
}

func acting(actor facts.Actor, knows eval.Presence) facts.Actor {
	if knows.Any() && actor.Kind != facts.Operator {
		actor.Kind = facts.Tenant
	}
	actor.Tenant, actor.SignedIn = cmp.Or(knows.Tenant, actor.Tenant), actor.SignedIn || knows.SignedIn
	return actor
}

// Detached reports whether an event is in a goroutine of its own.
func (v *Visit) Detached(event *eval.Event) bool { return v.detached || event.Detached }

// Committed returns what holds if the transaction of an access commits, or nil.
func (v *Visit) Committed(access *eval.Access) *ir.Term {
	if access.Committed != nil {
		return v.Formula(access.Committed)
	}
	if !v.inTransaction.Reach(access.Term) {
		return nil
	}
	return v.committed
}

// Sites returns the sites of an access with the real arguments, and as they are written.
func (v *Visit) Sites(access *eval.Access) (real, written []ir.Site) {
	if access.Term.Kind == ir.KindCall && slices.ContainsFunc(access.Sites, eval.Awaits) {
		real = v.program.sitesOf(v.Value(access.Term))
		if len(real) != len(access.Sites) {
			return real, real
		}
		return real, access.Sites
	}
	real = make([]ir.Site, len(access.Sites))
	for i, site := range access.Sites {
		real[i] = v.Value(site.Term()).Site()
	}
	return real, access.Sites
}
