package engine

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// rows judges an access to a table, an index or a memory.
func (a *access) rows() {
	site := a.site
	switch {
	case site.Is(ir.Unreadable):
		a.unknown("the statement does not parse")
		a.problem, a.site.Column = site.Column, ""
		a.unproved(rule.Unproved, nil)
	case site.Is(ir.SessionWide):
		a.unknown("it sets the tenant for a whole connection")
		if a.config.EnforcedBy != config.ByConnection {
			a.report(rule.Query, rule.SessionWide, nil)
		}
	case site.Is(ir.Shared) || slices.Contains(a.config.Schema.Shared, site.Name):
		a.exempt("the table is shared")
	case site.Is(ir.Root) && site.Action == ir.Insert:
		a.exempt("it creates a tenant")
	case eval.Keeps(site.Partition, ir.Outer) == eval.Yes:
		a.scoped("the partition is the tenant's own")
		a.tenants(tenantParts(site.Partition))
	case isKeptPerTenant(site.Partition):
		a.scoped("the partition is the tenant's own")
	default:
		a.filtered()
	}
}

// isKeptPerTenant reports whether a container is looked up by tenant, and made on a miss.
func isKeptPerTenant(container *ir.Term) bool {
	for t := container.Bare(); len(t.Args) > 0 && (t.Kind == ir.KindList || t.Kind == ir.KindRecord); t = container.Bare() {
		container = t.Args[0]
	}
	kept := slices.DeleteFunc(alternatives(container), isFresh)
	return len(kept) == 1 && (kept[0].Has(ir.HasResult) || kept[0].Bare().Kind == ir.KindElem) && eval.Keeps(kept[0], ir.Outer) == eval.Yes
}

// filtered judges an access that no partition confines, one boundary at a time.
func (a *access) filtered() {
	site := a.site
	filter := site.Filter
	if site.Action == ir.Insert && site.Store == ir.Table && a.world.Words.Tenant(site.Column) == ir.Outer && !hasTenantColumn(filter) && !site.Is(ir.BySignature) &&
		a.sure.Restrict(filter, ir.Outer).Level != eval.Opaque {
		filter = ir.Anything // a parent id does not fill the tenant column
	}
	outcome := a.sure.Restrict(filter, ir.Outer)
	if site.Store == ir.Table && (site.Is(ir.Enforced) || a.world.Enforced) && outcome.Level < eval.Claimed {
		a.exempt("it is restricted below the query")
		return
	}
	if site.Is(ir.Unlisted) && outcome.Level < eval.Optional && site.Action != ir.Search {
		return // nothing shows that the table holds tenant data
	}
	if empty := a.event.Facts.EmptyTenant(); empty != nil && outcome.Level < eval.Optional && a.inHand() && site.Action != ir.Insert && !site.Is(ir.Root) &&
		(a.own || outcome.Level == eval.Open) {
		// The statement for an empty tenant, beside the one for a real tenant.
		outcome = eval.Outcome{Level: eval.Optional, Leaves: []*ir.Term{ir.Optional(ir.ByAuthor, empty, ir.Anything)}}
	}
	if outcome.Level < eval.Claimed {
		if !a.partitionUndecided() {
			a.unrestricted(outcome, ir.Outer)
		}
		return
	}
	a.scoped("it is restricted by the tenant")
	if a.flags&ir.FromGenerated != 0 && new(eval.Knowledge).Restrict(filter, ir.Outer).Level == eval.Optional {
		a.strictly(rule.AllTenants, rule.SkippedWhenEmpty, nil) // whatever is passed
	}
	a.restricted(outcome)
	for b := range (site.Needs &^ ir.Outer).Each {
		if site.Is(ir.Enforced) || a.world.Enforced && site.Store == ir.Table {
			break
		}
		a.site.Column = a.world.Words.Word(b)
		if inner := a.sure.Restrict(filter, b); inner.Level < eval.Claimed {
			a.unrestricted(inner, b)
		} else {
			a.tenants(inner.Leaves)
		}
	}
}

func hasTenantColumn(filter *ir.Term) bool {
	found := false
	eval.Values(filter, 0, func(t *ir.Term) bool {
		found = found || t.Kind == ir.KindEquals && ir.Column(t.Num).Boundary()&ir.Outer != 0
		return t.Kind != ir.KindEquals
	})
	return found
}

// restricted looks at what is left to ask when the tenant column is compared.
func (a *access) restricted(outcome eval.Outcome) {
	a.tenants(outcome.Leaves)
	a.fromContext = slices.ContainsFunc(outcome.Leaves, func(leaf *ir.Term) bool { return leaf.Has(ir.HasContext) }) ||
		a.hand.Source == eval.InContext
	if outcome.Level == eval.Claimed {
		a.unknown("nothing shows that the value it filters by is a tenant")
		if a.site.Filter.FromCaller() && slices.ContainsFunc(outcome.Leaves, func(leaf *ir.Term) bool { return leaf.Args[0].FromCaller() }) {
			a.delegates, a.leaves = true, nil
			a.leave(ir.Relower, a.site.Term())
			return
		}
		a.unproved(rule.Unproved, nil)
	}
	if !a.site.Reads() && a.site.Action != ir.Delete {
		a.foreignIDs()
	}
	if a.site.Store == ir.Index && !a.site.Is(ir.BySignature) && a.site.Action != ir.Read && a.config.Isolation != config.ByFilter && a.own {
		a.metadataOnly()
	}
}

// metadataOnly judges a vector access that only a filter scopes.
func (a *access) metadataOnly() {
	switch {
	case eval.Keeps(a.site.Partition, ir.Outer) == eval.Maybe:
	case suppliedByCaller(a.site.Partition):
		a.leaves = nil
		a.leave(ir.Relower, a.site.Term())
	case a.config.Isolation == config.ByNamespace:
		a.report(rule.Namespace, rule.MetadataOnly, nil)
	default:
		a.strictly(rule.Namespace, rule.MetadataOnly, nil)
	}
}

// suppliedByCaller reports whether a parameter names a partition, or is a handle to one.
func suppliedByCaller(partition *ir.Term) bool {
	found := false
	for _, item := range partition.Items() {
		whole := item.Root().Kind == ir.KindParam || item.Kind == ir.KindSpread
		eval.Values(item, ir.HasParam, func(t *ir.Term) bool {
			if t.Kind != ir.KindParam && t.Kind != ir.KindField {
				return t.Kind != ir.KindResult
			}
			found = found || t.FromCaller() && (whole || words.IsPartition(t.Text))
			return false
		})
	}
	return found
}

// partitionUndecided handles an access whose partition may yet be the tenant's own.
func (a *access) partitionUndecided() bool {
	site := a.site
	switch {
	case a.flags&ir.Held != 0, site.Is(ir.Variable):
		return false
	case site.Is(ir.BySignature):
		if ctx := site.Key; ctx.IsZero() || ctx.Kind == ir.KindLost || !a.tenantInContext() {
			return false
		}
		a.unknown("its context may carry the tenant")
		a.unproved(rule.Unproved, nil)
	case site.Store == ir.Table && !site.Is(ir.Unlisted) && eval.Keeps(site.Partition, ir.Outer) == eval.No:
		return false
	case suppliedByCaller(site.Partition) && a.hand.Source != eval.InParameter:
		a.unknown("its partition comes from the caller")
		a.delegates = true
		a.leave(ir.Relower, site.Term())
	case eval.Keeps(site.Partition, ir.Outer) == eval.Maybe, a.hand.Source == eval.InReceiver && site.Partition.Has(ir.HasParam):
		a.unknown("its partition may be the tenant's own")
		a.unproved(rule.Unproved, nil)
	default:
		return false
	}
	return true
}

// unrestricted judges an access that the boundary does not restrict on every path.
func (a *access) unrestricted(outcome eval.Outcome, b ir.Boundary) {
	switch outcome.Level {
	case eval.Opaque:
		a.opaque(outcome)
	case eval.Optional:
		a.optional(outcome)
	default:
		a.unchecked(outcome, b)
	}
}

// unchecked judges an access that at most an id restricts, unless an owner check makes up for that.
func (a *access) unchecked(outcome eval.Outcome, b ir.Boundary) {
	byID := outcome.Level == eval.ByID
	switch {
	case b == ir.Outer && a.checkedAfter(true):
		a.scoped("its result passes an owner check")
	case byID && a.lenient.Restrict(a.site.Filter, b).Level == eval.Scoped, b == ir.Outer && a.checkedAfter(false):
		a.unknown("it is checked on some paths only, or against something unproved")
		a.unproved(rule.Unproved, nil)
		if byID {
			a.clientID(outcome, true)
		}
	case byID:
		a.byID(outcome, b)
	default:
		a.open(outcome, b)
	}
}

// overwritable reports whether written metadata can replace the tenant that it is tagged with.
func overwritable(site ir.Site, outcome eval.Outcome) bool {
	return site.Store == ir.Index && site.Action == ir.Insert && slices.ContainsFunc(outcome.Leaves, func(leaf *ir.Term) bool {
		return len(leaf.Args) > 1 && eval.Restricts(leaf.Args[1], ir.Outer)
	})
}

// clientFilter returns the part of an unreadable filter that the client or the model wrote.
func clientFilter(leaf *ir.Term) *ir.Term {
	if part, origin := eval.Chosen(leaf.Args[0]); leaf.Kind == ir.KindOpaque && origin >= ir.FromQuery {
		if kind := leaf.Args[0].Bare().Kind; kind != ir.KindDerived && (len(leaf.Args) > 1 || kind != ir.KindCall) {
			return part
		}
	}
	return nil
}

func (a *access) opaque(outcome eval.Outcome) {
	a.unknown("its filter cannot be read")
	for _, leaf := range outcome.Leaves {
		if part := clientFilter(leaf); part != nil && (len(leaf.Args) > 1 || a.site.Reads() && !a.site.Is(ir.BySignature) && a.site.Name != "") {
			a.report(rule.Untrusted, rule.ClientFilter, part).Source = source(part)
		}
	}
	if overwritable(a.site, outcome) {
		a.report(a.rule(), rule.Overwritable, outcome.Leaves[0].Args[0])
	}
	a.unproved(rule.Unproved, nil)
}

func (a *access) optional(outcome eval.Outcome) {
	a.unknown("its tenant filter is left out when the tenant is empty")
	for _, leaf := range outcome.Leaves {
		if ir.Skipper(leaf.Num) == ir.ByAuthor && a.flags&ir.FromGenerated == 0 {
			d := a.report(rule.AllTenants, rule.SkippedWhenEmpty, leaf.Args[0])
			if a.site.Store == ir.Cache && leaf.Args[0].Has(ir.HasContext) {
				d.once = []string{"skipped " + constantText(a.site.Key)} // one key, however often it is used
			}
		} else {
			a.strictly(rule.AllTenants, rule.SkippedWhenEmpty, leaf.Args[0])
		}
	}
	a.tenants(outcome.Leaves)
}

// open judges an access that, on some path, not even an id restricts.
func (a *access) open(outcome eval.Outcome, b ir.Boundary) {
	site := a.site
	kind := rule.Unrestricted
	switch {
	case site.Is(ir.Upsert):
		kind = rule.Takeover
	case site.Action == ir.Insert && a.flags&ir.InMemory == 0:
		kind = rule.Untagged
	case outcome.Escaped:
		kind = rule.Escaped
	}
	a.unknown("no tenant is in hand")
	switch {
	case a.flags&ir.Held != 0:
	case a.own && site.Action == ir.Insert && len(a.trail) > 2:
		a.unknown("its tenant was not followed through all the layers that copy the data")
		a.unproved(rule.Unproved, nil)
		return
	case a.own && site.Is(ir.Upsert) && site.Store == ir.Index:
		a.unproved(rule.UnprovedID, nil)
		return
	case a.own && outcome.Level == eval.LocalKey && site.Is(ir.Single) && !a.inHand():
		a.report(a.rule(), rule.LocalKey, nil).Value = outcome.Leaves[0].Text
	case a.inHand() || a.own && (a.handName() != "" && b == ir.Outer || a.alwaysWrong() || outcome.Escaped):
		a.report(a.rule(), kind, nil)
	case a.own:
		a.unproved(rule.Unproved, nil).held = heldIfPrivate
		if a.event.Scope.HasContext() && b == ir.Outer {
			a.ifInHand = a.newDefect(a.rule(), kind, nil)
			a.ifInHand.Tenant = "the context's tenant"
		}
	}
	switch {
	case !a.fails() && a.flags&ir.Held == 0:
		const maxDistance = 3 // further up, it is a side effect of something else
		if b == ir.Outer && !goesBySomeID(outcome) && len(a.trail) < maxDistance && !a.event.Async && (a.showsCaller() || a.ifInHand != nil && a.Func.Is(ir.IsPrivate)) {
			a.leave(ir.Rejudge, site.Term())
		}
	case site.Is(ir.Variable) && a.own && !a.inHand():
		// The whole object may be one tenant's. A caller that knows better has the finding.
		a.defect.held = held
		a.leave(ir.Rejudge, site.Term())
	case site.Partition.Has(ir.HasParam) && !site.Is(ir.BySignature|ir.Variable):
		a.hold(held)
	case site.Filter.FromCaller() && site.Store != ir.Table:
		a.hold(heldByAny)
	}
}

// hold lets the callers withdraw the access's finding, since they know more of its values.
func (a *access) hold(how hold) {
	if a.fails() {
		a.defect.held = how
	}
	if how >= held || a.Func.Is(ir.IsPrivate) {
		a.flags |= ir.Held
		a.leave(ir.Rejudge, a.site.Term())
	}
}

// alwaysWrong reports whether the access is a finding even with no tenant in hand.
func (a *access) alwaysWrong() bool {
	switch site := a.site; {
	case site.Is(ir.BySignature) && site.Is(ir.MultiTenant):
		return true
	case site.Store == ir.Memory:
		return site.Reads() || !site.Is(ir.BySignature)
	case site.Store == ir.Index && site.Action == ir.Delete:
		return !site.Is(ir.BySignature)
	}
	return a.site.Action == ir.Search
}

// goesBySomeID reports whether an access is narrowed by an id or a key that is
// not the tenant's business, such as a user's. It leaves no duty to callers.
func goesBySomeID(outcome eval.Outcome) bool {
	return slices.ContainsFunc(outcome.Leaves, func(leaf *ir.Term) bool {
		_, constant := leaf.Args[0].Literal()
		return !constant && (words.IsID(leaf.Text) || words.IsSecret(leaf.Text))
	})
}

// showsCaller reports whether the access is what the function is for: its change, or a read that it hands on.
func (a *access) showsCaller() bool {
	shows := func(t *ir.Term) bool { return t.Has(ir.HasResult) || t.Kind == ir.KindDerived && t.Num != 0 }
	if !a.site.Reads() {
		// Among other accesses, a callee's sweep is housekeeping that the callers did not ask for.
		return a.own || !slices.ContainsFunc(a.Events, func(event eval.Event) bool { return event.Pos != a.event.Pos })
	}
	return a.site.Is(ir.Variable) || a.Summary == nil || slices.ContainsFunc(a.Summary.After, shows) ||
		slices.ContainsFunc(a.Summary.Results, func(t *ir.Term) bool { return t.Kind != ir.KindStatus && t.Kind != ir.KindConst }) || len(a.Uses) > 0
}
