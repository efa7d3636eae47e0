package blame

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// entry weighs an entry of a cache, or of a memory that is like one.
func (b *Blamer) entry() (f Fault, isAccess bool) {
	site, slot := b.Site, b.Slot
	isLocal := !site.Is(ir.Remote | ir.BySignature)
	if isLocal && facts.Handle(site).IsZero() {
		return f, false
	}
	if isLocal && b.isCallersOwn(facts.Handle(site)) {
		defer func() { f = f.unless(true, LostTrack) }()
	}
	if site.Action == ir.Scan {
		return Fault{Kind: rule.WholeCache, Doubt: UniqueID}, b.Actor.IsTenant()
	}
	content, _ := b.content()
	isTable := isInRowMap(site)
	if isLocal && !isTable && !slot.Written && !slot.Family.Seen && !site.Is(ir.Keyed|ir.Variable) && !b.isCache() && !slot.FilledApart {
		return f, false // it is filled at start-up
	}
	outcome := b.restrict(site, ir.Outer, b.Path)
	lacks := Fault{Kind: rule.KeyLacksTenant, Value: b.Written.Key}
	switch reason := b.reason(outcome); {
	case outcome.Level == facts.Misbound && reason.Kind == rule.EmptyTenant:
		lacks.At, lacks.Witness = AtOrigin, b.writtenTenants()
		if reason.Value.Mark()&ir.NotPassedOn != 0 {
			return b.misbound(reason), true
		}
		return lacks.unless(!slot.Written, FixedTenant).unless(!b.Actor.IsTenant(), NoTenantActs), true
	case outcome.Level == facts.Misbound:
		return b.misbound(reason).unless(b.Actor.Kind == facts.Operator && reason.Kind == rule.ClientTenant, NoTenantActs), true
	case outcome.Level == facts.Optional:
		return b.optional(outcome), b.holdsTenantData()
	case (reason.Doubt == ByPerson || b.missingOnPath() != nil) && b.writtenOutcome(ir.Outer, nil).Level == facts.Optional:
		return doubted(MayBeEmpty), b.holdsTenantData() // the key has the tenant wherever there is one
	case isTable && site.Action == ir.Delete && outcome.Level != facts.ByID:
		return b.byRowID(), b.Actor.IsTenant()
	case b.isKeyedByRow() && !slot.DropsTenant && (!slot.IgnoresTenant || !slot.Written) && !site.Is(ir.Variable) && outcome.Level < facts.Doubtful:
		return b.byRowID(), b.holdsTenantData() && content != facts.Passed
	case slot.DropsTenant && !facts.Keeps(site.Key, ir.Outer) && (content > facts.Common || !isLocal || !slot.Written || b.storesMoreThanKey()),
		slot.IgnoresTenant && (b.Written.Key.FromCaller() || !isLocal && !site.Key.IsConstant()) && b.ignoredTenantMatters(content, outcome):
		return lacks, true
	case isTable && outcome.Level == facts.ByID && b.reachesRow() && (b.OwnTenant || reason.Kind == rule.ClientID):
		reason.At = AtTenant
		return reason.unless(!b.Actor.IsTenant(), NoTenantActs), true
	case outcome.Level == facts.Doubtful && (reason.Doubt != ByPerson && reason.Doubt != NotChosen || b.isOwnedRow(outcome) || facts.Keeps(b.Written.Key, ir.Outer)):
		isIdentity := reason.Doubt == BySecret && content != facts.Answer
		if f = b.doubtful(reason); f.Value == nil {
			f.Value = b.Written.Key
		}
		return f, !isIdentity && (b.holdsTenantData() && content != facts.Passed || reason.Kind == rule.ClientTenant)
	case outcome.Level == facts.Doubtful && reason.Doubt == NotChosen && isByStoredID(outcome) && !site.Is(ir.Variable):
		return b.byRowID(), b.holdsTenantData() && content != facts.Passed
	case site.Is(ir.Variable):
		return b.variable(content)
	case site.Is(ir.Keyed) || b.Remembered:
		return b.remembered(outcome), true
	}
	return b.unkeyed(content, outcome)
}

// isInRowMap reports whether an entry is in a map that serves as a table.
func isInRowMap(site ir.Site) bool { return site.Partition.Mark()&ir.Tabular != 0 }

// reachesRow reports whether an access to a repository's map hands out, changes or deletes a row that is there.
func (b *Blamer) reachesRow() bool {
	stored := b.Slot.Holds.Results()
	if slices.ContainsFunc(stored, func(result *ir.Term) bool { return !facts.IsHit(result) }) {
		return false // it is a cache of what is loaded from elsewhere
	}
	return b.Site.Action == ir.Delete || b.Site.Reads() && (b.Slot.Served || len(stored) > 0)
}

// isCallersOwn reports whether a container comes from where it may be made for each request: a context, a row, or out of sight.
func (b *Blamer) isCallersOwn(m *ir.Term) bool {
	root := m.Root()
	if source := facts.SourceOf(m); source == facts.Context || facts.IsCollapsed(m) && !words.IsCacheName(b.Site.Name) || source == facts.Row && !facts.IsKept(root) {
		return true
	}
	isGiven := root.Kind == ir.KindParam && !root.IsReceiver() && b.Entry != nil || root.Kind == ir.KindUnknown || root.Kind == ir.KindDerived
	return isGiven && b.Written.Partition.Kind != ir.KindList && m.Mark()&ir.LongLived == 0 && !words.IsCacheName(b.Site.Name)
}

// IsCommon reports whether an entry of a container in memory holds the same for
// all who have its key, whatever the callers pass. a is about its own function.
func IsCommon(a *facts.Access) bool {
	site, slot := a.Site, a.Slot
	if site.Is(ir.Remote|ir.BySignature|ir.Keyed) || isInRowMap(site) || a.Remembered || slot.IgnoresTenant || slot.DropsTenant || site.Key.Has(ir.HasTenant) || site.Partition.Has(ir.HasTenant) {
		return false
	}
	content, _ := a.ContentOf(slot.Holds, site.Key)
	if slot.Written {
		return content == facts.Common
	}
	family := slot.Family
	return !content.IsLoad() && !family.ByTenant && !family.Loaded && !family.Rows
}

// varyingParts returns what a key is made of, without constants and the service's own state.
func varyingParts(key *ir.Term) []*ir.Term {
	return slices.DeleteFunc(slices.Clone(facts.Atoms(key)), func(part *ir.Term) bool { return facts.SourceOf(part) == facts.Held })
}

// isKeyedByRow reports whether a key is made only of what identifies stored rows. Whoever loaded those was judged for that.
func (b *Blamer) isKeyedByRow() bool {
	var parts []*ir.Term
	for _, part := range varyingParts(b.Site.Key) {
		parts = append(parts, slices.DeleteFunc(part.Alternatives(), isDefaultOrLost)...)
	}
	return len(parts) > 0 && !slices.ContainsFunc(parts, func(part *ir.Term) bool {
		column, ok := facts.ColumnOf(part)
		return !ok || facts.SourceOf(part) != facts.Row || facts.IsActors(part) || column.Known && !column.TellsOwner() && !words.IsLocator(column.Name)
	})
}

func isDefaultOrLost(value *ir.Term) bool {
	return value.IsConstant() || facts.IsCollapsed(value) && facts.Chosen(value) == nil
}

// isOwnedRow reports whether a key is the id of a row that was loaded for the actor.
func (b *Blamer) isOwnedRow(outcome facts.Outcome) bool {
	return slices.ContainsFunc(outcome.Leaves, func(leaf *ir.Term) bool { return leaf.Has(ir.HasResult) })
}

// isByStoredID reports whether a key has an id that came in a row or a payload, so that no client can ask for another's entry.
func isByStoredID(outcome facts.Outcome) bool {
	return slices.ContainsFunc(outcome.Leaves, func(leaf *ir.Term) bool {
		return leaf.Column()&ir.RowID != 0 && facts.SourceOf(leaf.Value()) == facts.Given
	})
}

func (b *Blamer) content() (facts.Content, ir.Boundary) {
	holds := b.Slot.Holds
	if value := holds.Core(); !b.Site.Is(ir.Variable) && len(holds.Items()) == 1 && ir.At(holds, 0).Mark().Boundary() != 0 && ir.At(holds, 0).Mark()&ir.Holder == 0 && !value.IsZero() {
		return facts.Common, ir.Outer // a look-up of the tenant itself
	}
	content, needs := b.ContentOf(holds, b.Site.Key)
	if !b.Slot.Written && !content.IsLoad() {
		return facts.Common, needs
	}
	return content, needs
}

// isLoadedBy reports whether a part of a key also goes to the load, beside the tenant. It then does not have the tenant in it.
func (b *Blamer) isLoadedBy(part *ir.Term) bool {
	content, _ := b.content()
	return content.IsLoad() && b.Slot.Holds.Contains(part)
}

// storesMoreThanKey reports whether a write's own function shows a value that does not follow from the key.
func (b *Blamer) storesMoreThanKey() bool {
	content, _ := b.ContentOf(b.Written.Value, b.Written.Key)
	return content > facts.Passed
}

func (b *Blamer) holdsTenantData() bool {
	content, _ := b.content()
	family := b.Slot.Family
	return content > facts.Common || b.Site.Is(ir.Keyed) || !b.Slot.Written && (family.Rows || family.Loaded || family.ByTenant)
}

// ignoredTenantMatters reports whether a function that ignores its tenant shares something between tenants.
func (b *Blamer) ignoredTenantMatters(content facts.Content, outcome facts.Outcome) bool {
	if facts.Keeps(b.Site.Key, ir.Outer) {
		return false
	}
	isLone := b.Slot.IsRead() != b.Slot.Written
	mayBeTenants := content >= facts.Passed && (content != facts.Unseen || outcome.Level == facts.ByID)
	return mayBeTenants || b.Slot.Counts || isLone && b.Site.Is(ir.Remote|ir.BySignature) || !b.Slot.Written && b.isCache()
}

// remembered weighs an entry of an agent's memory whose key lacks the tenant.
func (b *Blamer) remembered(outcome facts.Outcome) Fault {
	f := Fault{Kind: rule.KeyLacksTenant, Value: b.Written.Key, At: AtTenant}
	if b.Site.Key.IsConstant() && b.Entry == nil {
		return f
	}
	return f.unless(!b.Actor.IsTenant(), NoTenantActs).unless(b.reason(outcome).Doubt == CheckedOutOfSight, CheckedOutOfSight)
}

// unkeyed weighs an entry of a cache whose key lacks the tenant.
func (b *Blamer) unkeyed(content facts.Content, outcome facts.Outcome) (Fault, bool) {
	site, slot := b.Site, b.Slot
	lacks := Fault{Kind: rule.KeyLacksTenant, Value: b.Written.Key}
	byID := outcome.Level >= facts.ByID
	isLog := (content == facts.Computed || site.Is(ir.Appends) && facts.Keeps(site.Value, ir.Outer)) && !slot.IsRead() && site.Is(ir.Remote) && !site.Key.Has(ir.HasParam|ir.HasInput)
	isForOthers := !slot.IsRead() || slot.Served || b.isCache()
	switch {
	case content == facts.Provided:
		return Fault{Kind: rule.ProviderCache}, true
	case content == facts.Computed && !slot.IsRead() && facts.IsUnderOwnID(site) && facts.Chosen(site.Key) == nil:
		return b.byRowID(), true
	case isLog:
		return lacks, false // its records carry their tenant
	case slot.IsChannel && !slot.IsRead() && (byID || isShard(site.Key) || facts.Chosen(site.Key) == nil && !site.Key.FromCaller()):
		return lacks.unless(true, CheckedOutOfSight), content > facts.Common // whoever listens may route each message
	case !byID && !content.IsLoad() && content >= facts.Computed && b.isKeyedByLostID(), content > facts.Common && isGatheredFromRows(site.Key),
		content == facts.Computed && facts.IsCollapsed(ir.At(slot.Holds, 0)):
		return lacks.unless(true, LostTrack), true
	case (content == facts.Computed || !isForOthers) && !byID && site.Key.Has(ir.HasResult) && !b.isCache():
		return lacks.unless(true, UniqueID), true // a registry, by something of a row
	case !byID && content >= facts.Answer,
		!byID && content >= facts.Computed && b.Actor.IsTenant() && isForOthers,
		content.IsLoad() && slot.Served,
		!byID && content >= facts.Passed && b.Actor.IsTenant() && site.Key.Has(ir.HasTenant): // only an inner boundary
		return lacks, true
	case content >= facts.RowByID && byID:
		return b.byRowID(), true
	case content >= facts.RowByID, content == facts.Unseen && (b.Actor.IsTenant() || b.TenantInContext):
		return Fault{Kind: rule.Unproved, Value: b.Written.Key, Doubt: LostTrack}, true
	case slot.Written || !slot.IsRead():
		return lacks, false
	}
	return b.loneRead(outcome)
}

// isShard reports whether a key has a part that is cut short, as the remainder of a hash is, and no other that the client chose.
func isShard(key *ir.Term) bool {
	isCut := func(part *ir.Term) bool { return part.Kind == ir.KindDerived && part.Num&ir.Lossy != 0 }
	isChosenWhole := func(part *ir.Term) bool { return !isCut(part) && facts.Chosen(part) != nil }
	return key.Find(0, isCut) != nil && !slices.ContainsFunc(ir.Derived(0, key).Args, isChosenWhole)
}

// isKeyedByLostID reports whether a key is an id that the function is given in a struct, and that nothing is seen to set.
func (b *Blamer) isKeyedByLostID() bool {
	isGivenID := func(part *ir.Term) bool {
		return part.Core().Kind == ir.KindField && part.FromCaller() && words.IsID(facts.Describe(part))
	}
	return slices.ContainsFunc(facts.Atoms(b.Written.Key), isGivenID) &&
		!slices.ContainsFunc(varyingParts(b.Site.Key), func(part *ir.Term) bool { return !part.IsZero() })
}

// isGatheredFromRows reports whether a key is one of many values that were collected from stored rows, which may be their ids.
func isGatheredFromRows(key *ir.Term) bool {
	parts := varyingParts(key)
	return len(parts) > 0 && !slices.ContainsFunc(parts, func(part *ir.Term) bool {
		return facts.RootOf(part).Kind != ir.KindChoice || !part.Has(ir.HasResult) || facts.Chosen(part) != nil || facts.IsActors(part)
	})
}

// byRowID weighs a key that is only the id of a tenant's row.
func (b *Blamer) byRowID() Fault {
	return Fault{Kind: rule.RowIDKey, Value: b.Written.Key, Doubt: UniqueID}
}

// loneRead weighs a read of what other functions write.
func (b *Blamer) loneRead(outcome facts.Outcome) (Fault, bool) {
	site, slot, family := b.Site, b.Slot, b.Slot.Family
	prefix, more := facts.KeyPrefix(site.Key)
	byID := outcome.Level >= facts.ByID
	isNamed := prefix != "" && (more || site.Is(ir.Remote))
	if !isNamed && (site.Is(ir.Remote|ir.BySignature) || !b.Actor.IsTenant() || !more) {
		return b.byRowID(), site.Is(ir.Remote) && slot.Served && (family.Rows || family.Loaded)
	}
	switch reason := b.reason(outcome); {
	case family.ByTenant && site.Key.Core().Text == ir.RangeKey:
		return Fault{Kind: rule.WholeCache, Doubt: UniqueID}, b.Actor.IsTenant()
	case family.ByTenant && !site.Key.Has(ir.HasResult) && (isNamed || !byID && slot.Served && !facts.Handle(site).Has(ir.HasResult)):
		return Fault{Kind: rule.KeysDiffer, Value: b.Written.Key}, true
	case !b.Actor.IsTenant() || !slot.Served:
	case family.Loaded && !byID:
		return Fault{Kind: rule.KeyLacksTenant, Value: b.Written.Key}, true
	case (family.Rows || family.Loaded) && outcome.Level == facts.ByID && reason.Kind == rule.ClientID:
		reason.At = AtTenant
		return reason, true
	case family.Rows || family.Loaded:
		return b.byRowID(), true
	case site.Is(ir.Remote) && !family.Seen:
		return Fault{Kind: rule.Unproved, Value: b.Written.Key, Doubt: LostTrack}, true
	}
	return Fault{}, false
}

// isCache reports whether the store is made for caching, as opposed to being a map that might be anything.
func (b *Blamer) isCache() bool {
	handle := b.Written.Partition
	return handle.Mark()&ir.LongLived == 0 && !handle.Has(ir.HasResult) || words.IsCacheName(b.Site.Name) || words.IsCacheName(b.Slot.Family.Name)
}

// remainingOfKey returns what is wrong with a key that has the tenant.
func (b *Blamer) remainingOfKey() (Fault, bool) {
	_, needs := b.content()
	for inner := range (needs &^ ir.Outer).Each {
		if b.restrict(b.Site, inner, b.Path).Level < facts.ByID {
			return Fault{Kind: rule.KeyLacksTenant, Value: b.Written.Key, Boundary: inner}, true
		}
	}
	return Fault{Kind: rule.NoDelimiter, Value: b.Written.Key, Doubt: UniqueID}, facts.RunsTogether(b.Site.Key)
}

// prompt weighs the prompt-cache key of a call of a model.
func (b *Blamer) prompt() Fault {
	outcome := b.restrict(b.Site, ir.Outer, b.Path)
	lacks := Fault{Kind: rule.KeyLacksTenant, Value: b.Written.Key, At: AtTenant}
	switch reason := b.reason(outcome); {
	case outcome.Level == facts.Misbound && reason.Kind != rule.EmptyTenant:
		return b.misbound(reason)
	case outcome.Level == facts.Optional:
		return doubted(MayBeEmpty)
	case outcome.Level >= facts.Doubtful && reason.Doubt != ByPerson && reason.Doubt != NotChosen:
		return Fault{Kind: rule.Unproved, Value: b.Written.Key, Doubt: cmp.Or(reason.Doubt, LostTrack)}
	}
	return lacks.unless(!b.Actor.IsTenant(), NoTenantActs)
}
