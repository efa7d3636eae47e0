package blame

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// Named returns a fault that the rules name however the access is restricted.
func (b *Blamer) Named() (Fault, bool) {
	site := b.Site
	if site.Is(ir.SessionWide) && !b.PerConnection {
		return Fault{Kind: rule.SessionWide}.unless(b.IsReset, CheckedOutOfSight), true
	}
	if f, ok := b.keptForClient(); ok {
		return f, true
	}
	for leaf := range facts.Leaves(site.Filter) {
		value := leaf.Value()
		switch {
		case leaf.Kind == ir.KindEquals && leaf.Column()&ir.Spliced != 0 && isRawText(value):
			if facts.HoldsTenant(leaf, ^ir.Boundary(0)) {
				return Fault{Kind: rule.SplicedTenant, Value: value}, true
			}
			if chosen := unlistedText(value, b.Path); chosen != nil && site.Store == ir.Table {
				hasNoTenant := site.Is(ir.Unlisted) && !b.bindsTenantColumn(site) && !facts.HasTenant(site)
				mayBeValid := leaf.Text == ir.OutsideConditions && !b.SplicesRaw // the ways to validate an order are too many to follow
				return Fault{Kind: rule.ClientText, Value: chosen, Column: leaf.Text}.unless(hasNoTenant, Undeclared).unless(mayBeValid, CheckedOutOfSight), true
			}
		case leaf.Kind == ir.KindOpaque && b.restrict(site, ir.Outer, b.Path).Level == facts.Doubtful && !facts.HasTenant(site):
			if f, ok := b.replaced(leaf); ok && !b.passesOverTenant(value) {
				return f, true
			}
		}
	}
	return Fault{}, false
}

// keptForClient returns the fault of a row that is put in a map under a tenant of the client's choice.
func (b *Blamer) keptForClient() (Fault, bool) {
	if b.Site.Action != ir.Insert || !isInRowMap(b.Site) {
		return Fault{}, false
	}
	tenant, written := facts.TenantIn(b.Site.Value, ir.Outer), facts.TenantIn(b.Written.Value, ir.Outer)
	if tenant == nil || written == nil || !tenant.Mark().IsTenant() {
		return Fault{}, false
	}
	f, ok := b.Queued(tenant)
	f.Witness = written
	return f, ok
}

// Queued returns the fault of the tenant in a job's payload, which the job will trust.
func (b *Blamer) Queued(tenant *ir.Term) (Fault, bool) {
	f := b.tenantValue(tenant, b.Path)
	f.At = AtOrigin
	return f, f.Kind == rule.ClientTenant && f.Doubt == "" && b.Actor.SignedIn
}

// isRawText reports whether a value may hold any character.
func isRawText(value *ir.Term) bool {
	kind := value.Bare().Kind
	return kind != ir.KindDerived && kind != ir.KindSum && !value.IsConstant()
}

// replaced returns the fault of a filter, or of metadata, that can undo the tenant.
func (b *Blamer) replaced(leaf *ir.Term) (Fault, bool) {
	site, value := b.Site, leaf.Value()
	undoes := leaf.Predicate() != nil
	if chosen := facts.Chosen(value); chosen != nil && facts.OriginOf(chosen) >= ir.FromQuery {
		kind := value.Bare().Kind
		isWholeFilter := site.Reads() && !site.Is(ir.BySignature) && site.Name != "" && !isBuilt(value)
		if kind != ir.KindDerived && (undoes || isWholeFilter) {
			return Fault{Kind: rule.ClientFilter, Value: chosen}, true
		}
	}
	if undoes && site.Store == ir.Index && site.Action == ir.Insert && !value.IsZero() && facts.Restricts(leaf.Predicate(), ir.Outer) {
		return Fault{Kind: rule.Overwritable, Value: value}, true
	}
	return Fault{}, false
}

// isBuilt reports whether a filter is, on some way, what a builder or a function makes of values.
func isBuilt(filter *ir.Term) bool {
	return filter.Has(ir.HasClosure) || slices.ContainsFunc(filter.Alternatives(), func(alt *ir.Term) bool { return alt.Bare().Kind == ir.KindCall })
}

// Remaining returns what keeps an access that a tenant restricts from being proved.
func (b *Blamer) Remaining() (Fault, bool) {
	site := b.Site
	if b.Slot != nil {
		return b.remainingOfKey()
	}
	if site.Action != ir.Insert {
		written := b.writtenOutcome(ir.Outer, nil)
		if written.Level != facts.Optional || !b.isDroppedByLibrary(written) {
			return Fault{}, false
		}
		return Fault{Kind: rule.SkippedWhenEmpty, Value: b.writtenTenants(), Doubt: MayBeEmpty}, true
	}
	return b.ForeignID()
}

// ForeignID returns the fault of a write that stores the client's id of a parent, unchecked.
func (b *Blamer) ForeignID() (Fault, bool) {
	site := b.Site
	for leaf := range facts.Leaves(site.Filter) {
		if leaf.Kind != ir.KindEquals || leaf.Column()&ir.ParentID == 0 || leaf.Column().Boundary() != 0 {
			continue
		}
		if f := b.id(facts.Subject{Value: leaf.Value(), Table: b.TableOf(site, leaf)}, b.Path); f.Kind == rule.ClientID && f.Doubt == "" {
			return Fault{Kind: rule.ForeignID, Value: f.Value, Doubt: StoresForeignID, At: AtTenant}, true
		}
	}
	return Fault{}, false
}

// IsEvident reports whether a function shows what is wrong with a tenant, whatever its callers pass.
func IsEvident(f Fault, witness *ir.Term) bool {
	switch f.Kind {
	case rule.ClientTenant:
		return witness.Has(ir.HasInput) || facts.Chosen(witness) != nil || prefersField(witness)
	case rule.FirstTenant, rule.DefaultTenant, rule.Wildcard:
		_, evident := standIn(witness)
		return evident
	}
	return f.Unchecked && witness.Mark()&ir.Unchecked != 0
}

// prefersField reports whether a function takes its own tenant only where a field that it is given has none.
func prefersField(value *ir.Term) bool {
	choice := value.Core()
	if choice.Kind != ir.KindChoice || choice.Cond().Kind != ir.KindIsEmpty {
		return false
	}
	own, preferred := choice.Then(), choice.Else()
	isOwn := own.Mark().Boundary() != 0 && (own.Core().Kind == ir.KindParam || facts.ContextKeyOf(own) != "")
	return isOwn && preferred.Core().Kind == ir.KindField && preferred.FromCaller() && facts.ContextKeyOf(preferred) == ""
}

// Probe returns the doubt of an access whose rows are not used, if it only asks
// whether a globally unique key is taken, which tenant is meant, or whether there are any rows.
func (b *Blamer) Probe(f Fault) (Doubt, bool) {
	byKey := slices.ContainsFunc(facts.Required(b.Site.Filter), func(leaf *ir.Term) bool {
		return leaf.Column()&ir.GlobalKey != 0 && leaf.Column()&(ir.RowID|ir.ParentID) == 0
	})
	findsTenant := b.Site.Is(ir.Root) && (f.Kind == rule.ClientTenant || f.Kind == rule.ClientID)
	if byKey && f.Kind != rule.EmptyTenant || findsTenant {
		return BySecret, true
	}
	columns := b.Site.Returns.Items()
	returnsNoData := facts.IsAggregate(b.Site) || b.Site.Is(ir.Single) && len(columns) == 1 && columns[0].Text == ""
	isOwnQuestion := b.OwnTenant && !b.Written.Filter.Has(ir.HasTenant) && !goesByLoginName(b.Site) && (goesByChoice(b.Site) || isQuota(b.Site)) // as whether a name is taken
	return OfPlatform, f.Kind == rule.Unrestricted && b.Site.Store == ir.Table && returnsNoData && !isOwnQuestion
}

// HasOtherOwner reports whether the signed-in person, or an id that may be the actor's, restricts an access on some path.
func (b *Blamer) HasOtherOwner() bool {
	for leaf := range facts.Leaves(b.Predicate(b.Site)) {
		if leaf.Kind != ir.KindEquals || leaf.Value().IsConstant() || facts.HoldsTenant(leaf, ir.Outer) {
			continue
		}
		if level, _ := b.leaf(b.Site, leaf, ir.Outer, b.Path); level == facts.Doubtful {
			return true
		}
	}
	return false
}

func goesByChoice(site ir.Site) bool {
	return slices.ContainsFunc(slices.Collect(facts.Leaves(site.Filter)), func(leaf *ir.Term) bool { return facts.Chosen(leaf.Value()) != nil })
}

// isQuota reports whether a statement counts rows that tenants make. People are also counted to tell the very first.
func isQuota(site ir.Site) bool {
	return facts.IsAggregate(site) && !site.Is(ir.Root) && !words.IsPeople(site.Name)
}
