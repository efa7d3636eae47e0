package engine

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// prompt judges the prompt-cache key of a call of a model.
func (a *access) prompt() {
	site := a.site
	if site.Is(ir.Keyless | ir.Explicit) {
		return
	}
	site.Value = nil
	outcome := a.sure.Restrict(keyPredicate(site.Key, a.hand.Source >= eval.InContext), ir.Outer)
	switch {
	case outcome.Level >= eval.Claimed:
		a.scoped("its prompt-cache key has the tenant")
	case site.Key.IsZero():
		a.strictly(rule.PromptCache, rule.NoPromptKey, nil)
	case site.Key.FromCaller() && (outcome.Level == eval.Opaque || !a.inHand()):
		a.unknown("its prompt-cache key comes from the caller")
		a.delegates = true
		a.leave(ir.Relower, site.Term())
	case outcome.Level == eval.Opaque || eval.Keeps(site.Key, ir.Outer) == eval.Maybe:
		a.unknown("its prompt-cache key cannot be read")
		a.unproved(rule.Unproved, site.Key)
	case outcome.Level == eval.Optional:
		a.scoped("its prompt-cache key has the tenant, if there is one")
	case a.inHand():
		a.unknown("its prompt-cache key lacks the tenant")
		a.report(rule.PromptCache, rule.KeyLacksTenant, site.Key)
	default:
		a.unknown("no tenant is in hand")
		a.unproved(rule.Unproved, site.Key)
	}
}

// buffer judges a conversation that is appended to outside any one request.
func (a *access) buffer() {
	site := a.site
	root := site.Partition.Root()
	said := slices.ContainsFunc(site.Value.Items(), func(item *ir.Term) bool {
		return item.Kind != ir.KindSpread && item.Has(ir.HasInput|ir.HasParam|ir.HasResult|ir.HasTenant) || item.Kind == ir.KindSpread && item.FromCaller()
	})
	a.own = a.event.Duty == nil
	switch {
	case !said || root.Kind != ir.KindParam && root.Kind != ir.KindGlobal,
		root.IsReceiver() && a.Func.Vars[0].Mark.Boundary() != 0:
		a.scoped("the conversation belongs to one request or tenant")
		return
	case a.flags&ir.Held != 0:
		a.unknown("the conversation may be shared")
	case root.Kind == ir.KindParam && !root.IsReceiver() || !a.event.Scope.Serves() && !a.inHand():
		a.unknown("its callers know who shares the conversation")
	default:
		a.unknown("the conversation is shared")
		d := a.report(rule.Memory, rule.SharedBuffer, nil)
		if d.once = []string{a.cacheName()}; a.event.Scope.Serves() || root.Kind == ir.KindGlobal {
			return
		}
		d.held = held
		a.flags |= ir.Held
	}
	a.leave(ir.OwnBuffer, site.Term())
}
