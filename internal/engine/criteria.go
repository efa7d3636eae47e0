package engine

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// A criterion is a tenant filter that a function applies only if its caller gives one.
// That is a mistake, unless callers are seen to choose between it and another owner.
type criterion struct {
	at     targetID
	tenant *ir.Term
}

// findOptional reports the filters of a function that are skipped for an empty tenant.
func (h *hearing) findOptional() {
	eachSite(h.visit.Evaluation(), func(event *eval.Event, site ir.Site) {
		if !site.Term().Has(ir.HasTenant) && event.Path == nil || event.Frame.Func.Display != h.visit.Func.Display {
			return
		}
		a := h.writtenAccess(event, site)
		a.Site.Filter = withPlainHandle(event.What.(*eval.Access).Term, site.Filter, facts.Actor{Kind: facts.Tenant})
		if fault, ok := h.blames.Blamer(a).Optional(); ok && !h.proofs.Prover(a).IsEnforced() && !slices.Contains(h.config.Schema.Shared, site.Name) {
			h.noteOptional(h.oblige(event, a, fault))
		}
	})
}

// noteOptional settles the obligation of such a filter, or leaves that until the callers are known.
func (h *hearing) noteOptional(o obligation) {
	if criterionAt(h.optional, o.at) != nil || o.access.Site.Store != ir.Table || facts.SourceOf(o.fault.Value) != facts.Given {
		h.settle(o)
		return
	}
	h.optional = append(h.optional, criterion{o.at.id, o.fault.Value})
	r := ruling{when: unlessReplaced, mistake: h.mistakeOf(o)}
	o.fault.Doubt = blame.MayBeEmpty
	r.doubted = h.mistakeOf(o)
	h.rulings = append(h.rulings, r)
}

// criterionAt returns the optional tenant of an access, or nil.
func criterionAt(all []criterion, at *target) *ir.Term {
	if i := slices.IndexFunc(all, func(c criterion) bool { return c.at == at.id }); i >= 0 {
		return all[i].tenant
	}
	return nil
}

// noteCriterion notes what a visit makes of an optional tenant of its function's.
func (h *hearing) noteCriterion(u *use, b *blame.Blamer) {
	tenant := criterionAt(h.criteria[h.visit.Function], u.at)
	if tenant == nil {
		return
	}
	given := h.visit.Value(tenant)
	isLeftOut := slices.ContainsFunc(given.Alternatives(), func(alt *ir.Term) bool { return alt.Core().IsZero() })
	switch isChosen := facts.Chosen(given) != nil && !facts.IsSet(given, b.Path); {
	case !isLeftOut && !isChosen:
	case b.HasOtherOwner():
		u.replacesTenant = true
	case isChosen && b.Actor.IsTenant():
		u.avoidsTenant = true
	}
}

// isLeftToCaller reports whether a search is blamed for an uncalled function that has no tenant, but whose parameter restricts it.
func (o obligation) isLeftToCaller() bool {
	a := o.access
	if o.at == nil || o.fault.Kind != rule.Unrestricted || o.fault.Doubt != "" || a.Actor.IsTenant() || a.Entry == nil || a.Site.Action != ir.Search {
		return false
	}
	return slices.ContainsFunc(facts.Required(a.Site.Filter), func(leaf *ir.Term) bool { return leaf.Value().FromCaller() })
}
