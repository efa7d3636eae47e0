package blame

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// variable weighs a single variable that outlives the request.
func (b *Blamer) variable(content facts.Content) (Fault, bool) {
	if b.Site.Store == ir.Memory {
		said := b.Site.Value.Has(ir.HasInput | ir.HasParam | ir.HasResult | ir.HasTenant)
		isShared := b.Entry == nil || slices.ContainsFunc(b.Entry.Vars, func(v ir.Var) bool { return v.Class.Is(ir.Request) }) || b.Actor.IsTenant() || facts.SourceOf(b.Site.Partition) == facts.Held && b.Actor.Kind != facts.System
		isGiven := facts.SourceOf(b.Site.Partition) == facts.Given && !facts.RootOf(b.Site.Partition).IsReceiver()
		source := facts.SourceOf(b.Site.Partition)
		isLost := source != facts.Held && source != facts.Given
		return Fault{Kind: rule.SharedBuffer}.unless(!isShared || isGiven, NoTenantActs).unless(isLost, LostTrack), said && !isGiven
	}
	f := Fault{Kind: rule.SharedVariable}
	if b.Slot.IgnoresTenant && b.Slot.Counts {
		return f, true
	}
	if content == facts.Provided {
		return Fault{Kind: rule.ProviderCache}, true
	}
	if b.Site.Value.Mark().IsTenant() && b.Actor.IsTenant() && facts.IsActors(b.Site.Value) {
		return f.unless(b.Site.Partition.Has(ir.HasResult), UniqueID), !facts.IsFresh(b.Site.Partition) // the next request overwrites it
	}
	if b.Written.Partition.Root().IsReceiver() && b.followsFromReceiver(b.Written.Value) {
		return f, false // an object keeps what follows from its own fields
	}
	if isByTenant(b.Site.Value) {
		return f, false
	}
	if b.isTagged() || b.hasKeyBeside() {
		return f.unless(true, CheckedOutOfSight), true
	}
	isGlobal := facts.SourceOf(b.Written.Partition) == facts.Held
	isTenants := content >= facts.Computed && (b.Actor.IsTenant() || content == facts.Loaded && isGlobal)
	// An object that was looked up under a key is one of many.
	return f.unless(b.Site.Partition.Has(ir.HasResult), UniqueID), isTenants
}

// isTagged reports whether a variable is given its tenant too, after the one that it had was compared.
func (b *Blamer) isTagged() (found bool) {
	tenant := facts.TenantIn(b.Written.Value, ir.Outer)
	if tenant == nil || b.Written.Value.Bare().Kind != ir.KindRecord {
		return false
	}
	isTag := func(tag, other *ir.Term) bool {
		return other.Core().Is(tenant.Core()) && tag.Core().Kind == ir.KindField && facts.Describe(tag.Core().Inner()) == b.Site.Name
	}
	for fact := range b.Local.Facts {
		fact.Walk(ir.HasTenant, func(t *ir.Term) bool {
			found = found || t.Kind == ir.KindSame && (isTag(t.Left(), t.Right()) || isTag(t.Right(), t.Left()))
			return !found
		})
	}
	return found
}

// hasKeyBeside reports whether a variable is written after another field of its object was compared with a key that has the tenant.
func (b *Blamer) hasKeyBeside() bool {
	isKey := func(kept, key *ir.Term) bool {
		return kept.Core().Kind == ir.KindField && kept.Core().Inner().Core().IsReceiver() && key.Bare().Kind == ir.KindConcat && facts.Keeps(key, ir.Outer)
	}
	for fact := range b.Local.Facts {
		if t, _ := fact.Atom(); t.Kind == ir.KindSame && (isKey(t.Left(), t.Right()) || isKey(t.Right(), t.Left())) {
			return b.Written.Partition.Root().IsReceiver()
		}
	}
	return false
}

// followsFromReceiver reports whether a value has nothing of a request in it, and no tenant's rows.
func (b *Blamer) followsFromReceiver(value *ir.Term) bool {
	return !value.FromCaller() && !value.Has(ir.HasContext|ir.HasInput) && !slices.ContainsFunc(value.Results(), func(result *ir.Term) bool {
		content, _ := b.ContentOf(result, ir.Zero)
		return content > facts.Common
	})
}

// isByTenant reports whether a value is a map to which an entry was added under a tenant.
func isByTenant(value *ir.Term) bool {
	isEntry := func(t *ir.Term) bool { return t.IsPair() && facts.Keeps(t.PairKey(), ir.Outer) }
	m := value.Bare()
	return isEntry(m) || m.Kind == ir.KindOverlay && slices.ContainsFunc(m.Args, isEntry)
}
