package builder

import (
	"maps"
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/schema"
)

// hookTenant stands for the tenant that a hook adds to a statement's conditions.
var hookTenant = ir.Unknown("the hook's tenant")

// Hooked reports whether a hook that restricts or tags the table runs for a call.
func (t Table) Hooked(orm schema.ORM, call schema.Calls) bool {
	return t.Known != nil && t.Known.Hooks[orm]&call != 0
}

// WithHook adds the condition that a hook adds to a call, if one runs for it. It
// comes last and without brackets, as it does there, so that an OR escapes it.
func (t Table) WithHook(q Query, orm schema.ORM, call schema.Calls, alias string) Query {
	if !t.Hooked(orm, call) {
		return q
	}
	for _, column := range slices.Sorted(maps.Keys(t.Known.Scopes)) {
		if t.Known.Scopes[column]&ir.Outer != 0 {
			return q.Add(Where, " AND {}", Equal(Qualified(alias, column), hookTenant))
		}
	}
	return q
}

// TaggedByHook marks the inserts among the sites if a hook fills in their tenant.
func (t Table) TaggedByHook(sites []ir.Site, orm schema.ORM) []ir.Site {
	for i, site := range sites {
		if site.Action == ir.Insert && t.Hooked(orm, schema.Creates) {
			sites[i].Flags |= ir.Enforced
		}
	}
	return sites
}

// withoutHook turns the condition of a hook into the flag that says that it restricts the site.
func withoutHook(site ir.Site) ir.Site {
	if !site.Filter.Contains(hookTenant) {
		return site
	}
	if impliesHook(site.Filter, map[uint64]bool{}) {
		site.Flags |= ir.Enforced
	}
	site.Filter = Rewrite(site.Filter, func(leaf *ir.Term) *ir.Term {
		if isHook(leaf) {
			return ir.Anything
		}
		return leaf
	})
	return site
}

func isHook(pred *ir.Term) bool { return pred.Kind == ir.KindEquals && pred.Value().Is(hookTenant) }

func impliesHook(pred *ir.Term, done map[uint64]bool) bool {
	if implied, ok := done[pred.Hash()]; ok {
		return implied
	}
	implies := func(part *ir.Term) bool { return impliesHook(part, done) }
	escapes := func(part *ir.Term) bool { return !implies(part) }
	implied := isHook(pred)
	switch pred.Kind {
	case ir.KindAnd:
		implied = slices.ContainsFunc(pred.Args, implies)
	case ir.KindOr:
		implied = len(pred.Args) > 0 && !slices.ContainsFunc(pred.Args, escapes)
	case ir.KindChoice:
		implied = !slices.ContainsFunc(pred.Sides(), escapes)
	}
	done[pred.Hash()] = implied
	return implied
}
