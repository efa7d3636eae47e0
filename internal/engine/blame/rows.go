package blame

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// rows weighs an access to a table, an index or a memory, one boundary at a time.
func (b *Blamer) rows() Fault {
	site := b.Site
	f := b.boundary(ir.Outer)
	for inner := range (site.Needs &^ ir.Outer).Each {
		if f.Doubt == "" || site.Store == ir.Table && b.Declares(site) {
			break
		}
		if other := b.boundary(inner); other.Doubt == "" {
			f = other
		}
	}
	switch {
	case b.OfPeople && f.Kind != rule.Escaped, site.Action == ir.Insert && b.isPersonal(f):
		return doubted(ByPerson)
	case site.Action == ir.Insert && (f.Kind == rule.Untagged || f.Kind == rule.EmptyField) && b.mayBeNobodys():
		return doubted(FixedTenant)
	case site.Store == ir.Table && f.Kind == rule.Untagged && missingTenant(b.Local) != nil && b.IsNullable(site.Name, site.Column):
		return doubted(MayBeEmpty)
	case site.Is(ir.Unlisted) && site.Name == "" && site.Action != ir.Search && !b.namesTenant(f):
		return doubted(Unreadable)
	case site.Is(ir.Unlisted) && f.Kind == rule.ClientID:
		return f.unless(site.Action != ir.Search, Undeclared).unless(b.Actor.Kind == facts.Operator || b.isVisitors(f), NoTenantActs)
	case site.Is(ir.Unlisted) && site.Action != ir.Search && !b.namesTenant(f):
		return doubted(Undeclared)
	case testsOwner(site):
		return f.unless(true, CheckedOutOfSight)
	case site.Store == ir.Table && facts.Restrict(site.Policy, ir.Outer, nil, b.policyStandard).Level >= facts.Doubtful && !b.namesTenant(f):
		return doubted(CheckedOutOfSight)
	}
	return f.unless(b.Actor.Kind == facts.Operator || b.isVisitors(f), NoTenantActs)
}

// isVisitors reports whether a client's choice is that of someone who is not signed in, on a public page or in a login.
func (b *Blamer) isVisitors(f Fault) bool {
	switch f.Kind {
	case rule.ClientID, rule.IDOnly:
		return f.Kind == rule.ClientID && b.IsPublic && !b.Actor.SignedIn ||
			f.Value != nil && words.PrecedesSignIn(b.EntryName) && words.IsLoginName(facts.Describe(f.Value))
	case rule.ClientTenant:
		return b.IsPublic && !b.Actor.SignedIn || (!b.Actor.SignedIn || words.IsLogin(b.EntryName)) && goesByLoginName(b.Site)
	}
	return false
}

// isPersonal reports whether a new row that has no tenant may belong to a person instead.
func (b *Blamer) isPersonal(f Fault) bool {
	return b.PersonalRows && b.Site.Store == ir.Table && (f.Kind == rule.Untagged || f.Kind == rule.EmptyField)
}

// mayBeNobodys reports whether a new row is meant to have no tenant: the schema allows that, and
// none is in sight, only a parent could give it one, or the row has another of the owners that it can choose between.
func (b *Blamer) mayBeNobodys() bool {
	site := b.Site
	if site.Store != ir.Table || !b.IsNullable(site.Name, site.Column) {
		return false
	}
	isOptionalParent := b.Words.Tenant(site.Column) == 0
	return b.Actor.Tenant == "" || isOptionalParent || slices.ContainsFunc(facts.Required(site.Filter), func(leaf *ir.Term) bool {
		isGroup := words.IsGroup(strings.TrimSuffix(leaf.Text, "_id"))
		return isGroup && leaf.Column()&ir.ParentID != 0 && !leaf.Value().IsConstant() && b.IsNullable(site.Name, leaf.Text)
	})
}

// namesTenant reports whether a fault is about a tenant that the statement has.
func (b *Blamer) namesTenant(f Fault) bool { return f.At == AtOrigin && f.Kind != rule.EmptyTenant }

func (b *Blamer) policyStandard(leaf *ir.Term, _ *ir.Path) facts.Level {
	if leaf.Kind == ir.KindOpaque || leaf.Column().Boundary() != 0 {
		return facts.Doubtful
	}
	return facts.Open
}

func (b *Blamer) boundary(boundary ir.Boundary) Fault {
	b.skipped = nil
	outcome := b.restrict(b.Site, boundary, b.Path)
	skipped := b.skipped
	var f Fault
	switch outcome.Level {
	case facts.Tied:
		return doubted(LostTrack)
	case facts.Doubtful:
		f = b.doubtful(b.reason(outcome))
	case facts.Optional:
		f = b.optional(outcome)
	case facts.Misbound:
		f = b.misbound(b.reason(outcome))
	default:
		f = b.unrestricted(outcome, boundary)
	}
	if flag := b.clientsFlag(); flag != nil && (f.Doubt == ByRole || f.Doubt == "" && f.Kind == rule.Escaped) {
		f = Fault{Kind: rule.AllTenantsFlag, Value: flag}
	}
	if skipped != nil && f.Doubt == "" && (f.Kind == rule.ClientID || f.Kind == rule.ClientTenant || f.Kind == rule.IDOnly) {
		f = Skipped(skipped).unless(b.PersonalRows && facts.Chosen(skipped.Inner()) != nil, ByPerson)
	}
	if f.Doubt == "" && (f.Kind == rule.ClientID || f.Kind == rule.ClientTenant) {
		f.Instead = b.checkedInstead(f.Value)
	}
	f.Boundary = boundary
	return f
}

// Skipped returns the fault of a guard that passes if the tenant is missing.
func Skipped(missing *ir.Term) Fault {
	return Fault{Kind: rule.GuardSkipped, Value: missing.Inner(), At: AtGuard, Guard: missing}
}

// doubtful returns the doubt of an access, unless it is one that the rules name all the same.
func (b *Blamer) doubtful(f Fault) Fault {
	switch {
	case f.Kind == rule.ConstantScope && b.Remembered && b.Actor.Kind != facts.System:
		return Fault{Kind: rule.ConstantScope, Value: f.Value, At: AtOrigin, Witness: b.writtenTenants()}
	case f.Kind == rule.ClientTenant:
		f.At, f.Witness = AtOrigin, b.writtenTenants()
	case f.Doubt == "":
		return doubted(LostTrack)
	default:
		f.Kind = rule.Unproved
	}
	return f
}

// misbound places a fault of the value that stands for the tenant.
func (b *Blamer) misbound(f Fault) Fault {
	site := b.Site
	f.At, f.Witness = AtOrigin, b.writtenTenants()
	switch f.Kind {
	case rule.ClientID:
		f.At = AtTenant
		return f.unless(!b.Actor.IsTenant(), NoTenantActs)
	case rule.ClientTenant:
		findsTenant := (site.Is(ir.Root) && site.Reads() || goesByLoginName(site)) && !b.Actor.SignedIn
		return f.unless(findsTenant, BySecret).unless(b.IsPublic && !b.Actor.SignedIn, NoTenantActs)
	case rule.Swapped:
		if !facts.Keeps(f.Witness, ir.Outer) { // else the function has them in order, and a caller does not
			f.At = AtAccess
		}
	case rule.FreshContext:
		return f.unless(!b.Actor.IsTenant(), NoTenantActs)
	case rule.EmptyTenant:
		return b.empty(f)
	}
	return f
}

// empty weighs a tenant that is certainly empty, where that does not widen the access.
func (b *Blamer) empty(f Fault) Fault {
	site, acting := b.Site, b.Actor.IsTenant()
	written := f.Witness.Core()
	mark := f.Value.Mark()
	isField := written.Kind == ir.KindField || written.IsZero() || mark&ir.LeftOut != 0
	f.Value = nil
	switch {
	case site.Store == ir.Table && (mark&ir.Several != 0 && site.Action == ir.Insert || goesByNothing(site)):
		return doubted(LostTrack)
	case acting && (mark&ir.NotPassedOn != 0 || b.Detached && isField && !written.IsZero()):
		f.Kind = rule.EmptyField
	case site.Store == ir.Memory:
		f.Kind, f.Value = rule.ConstantScope, ir.Zero
		return f.unless(b.Actor.Kind == facts.System, NoTenantActs)
	case site.Is(ir.BySignature):
		return f.unless(!acting && site.Store != ir.Index, NoTenantActs)
	case site.Reads():
		return doubted(FixedTenant)
	case site.Action == ir.Insert:
		f.Kind = rule.Untagged
		return f.unless(!acting && (!isField || b.Actor.Kind == facts.System), NoTenantActs)
	}
	return f.unless(!acting, NoTenantActs)
}

// writtenTenants returns the values that stand for the tenant, as the accessing function has them.
func (b *Blamer) writtenTenants() *ir.Term {
	var values []*ir.Term
	b.Predicate(b.Written).Flows(0, func(t *ir.Term) bool {
		if t.Kind == ir.KindEquals && facts.HoldsTenant(t, ^ir.Boundary(0)) && !slices.ContainsFunc(values, t.Value().Is) {
			values = append(values, t.Value())
		}
		return t.Kind != ir.KindEquals && t.Kind != ir.KindOpaque
	})
	if len(values) == 1 {
		return values[0]
	}
	return ir.New(ir.KindList, 0, "", values...)
}

// unrestricted weighs an access that at most an id restricts.
func (b *Blamer) unrestricted(outcome facts.Outcome, boundary ir.Boundary) Fault {
	site, acting := b.Site, b.Actor.IsTenant()
	if tenant := b.leftEmpty(boundary); tenant != nil && outcome.Level != facts.ByID {
		f := Fault{Kind: rule.EmptyTenant, At: AtOrigin, Witness: tenant}
		// An optional filter that the author wrote has its own finding.
		isForAnyone := site.Action == ir.Search && (b.Generated || !b.Written.Filter.Has(ir.HasChoice))
		return f.unless(!acting && !isForAnyone, NoTenantActs)
	}
	if missing := b.missingOnPath(); missing != nil && outcome.Level == facts.Open {
		if b.isCertainlyEmpty(missing) {
			return Fault{Kind: rule.EmptyTenant, At: AtOrigin, Witness: missing.Inner()}.unless(!acting, NoTenantActs)
		}
		return Fault{Kind: rule.SkippedWhenEmpty, Value: missing.Inner(), Doubt: MayBeEmpty}
	}
	if outcome.Level == facts.Open && !outcome.Escaped && acting && site.Store == ir.Table {
		outcome = b.withOptionalIDs(outcome, boundary)
	}
	f := Fault{Kind: rule.Unrestricted, At: AtTenant}
	switch outcome.Level {
	case facts.ByID:
		f = b.byID(outcome, boundary)
	case facts.LocalKey:
		if f = b.reason(outcome); acting {
			f = Fault{Kind: rule.Unrestricted, At: AtTenant}
		} else if site.Is(ir.Single) || site.Action == ir.Update || site.Action == ir.Delete {
			return f.unless(b.Actor.Kind == facts.System && !site.Is(ir.Single), NoTenantActs)
		}
	}
	switch {
	case f.Kind == rule.ClientID:
	case site.Is(ir.Upsert):
		f = f.unless(site.Store == ir.Index, UniqueID).unless(f.Kind == rule.ClientTenant, NotChosen)
		f.Kind = rule.Takeover
	case site.Action == ir.Insert && outcome.Level != facts.ByID:
		f.Kind = rule.Untagged
	case outcome.Escaped:
		f.Kind, f.At = rule.Escaped, AtAccess
	}
	switch {
	case b.OfTenants && site.Reads() && outcome.Level == facts.Open && (!b.OwnTenant || site.Is(ir.Root) && facts.IsAggregate(site)):
		return f.unless(true, OfPlatform)
	case site.Is(ir.Root) && goesByLoginName(site) && (site.Is(ir.Single) || !acting):
		return f.unless(true, BySecret)
	case outcome.Level == facts.Open && asksForAny(site):
		return f.unless(true, OfPlatform)
	case b.TestsNamespace && !b.OwnTenant && outcome.Level == facts.Open:
		return f.unless(true, UnknownTenant)
	case outcome.Level == facts.Open && site.Is(ir.Unlisted) && goesByCollapsed(site):
		return f.unless(true, LostTrack)
	case b.selectedByRole():
		return f.unless(true, ByRole)
	case outcome.Level == facts.Open && boundary == ir.Outer && b.isWrongForAnyone(outcome):
		if f.At = AtTenant; !acting || outcome.Escaped && b.bindsTenantColumn(b.Written) {
			f.At = AtAccess
		}
		return f.unless(b.contextMayCarryTenant(), Unreadable)
	}
	return f.unless(!acting, NoTenantActs).unless(b.contextMayCarryTenant(), Unreadable)
}

// writtenOutcome returns how far the access is restricted as its own function has it, whatever the tenant's origin.
func (b *Blamer) writtenOutcome(boundary ir.Boundary, path *ir.Path) facts.Outcome {
	return facts.Restrict(b.Predicate(b.Written), boundary, path, func(leaf *ir.Term, _ *ir.Path) facts.Level {
		if leaf.Kind == ir.KindEquals && facts.HoldsTenant(leaf, boundary) {
			return facts.Tied
		}
		return facts.Open
	})
}

func (b *Blamer) byID(outcome facts.Outcome, boundary ir.Boundary) Fault {
	site, f := b.Site, b.reason(outcome)
	f.At = AtTenant
	var classes ir.Column
	for _, leaf := range outcome.Leaves {
		classes |= leaf.Column()
	}
	onlyGlobalKey := classes&(ir.RowID|ir.ParentID) == 0 && classes.Boundary() == 0
	if f.Kind == rule.ClientID && (onlyGlobalKey || boundary != ir.Outer) {
		f.Kind = rule.IDOnly
	}
	isStatement := site.Store == ir.Table && !site.Is(ir.BySignature) || site.Store == ir.Memory && classes&ir.ParentID == 0
	switch {
	case site.Is(ir.Root) && site.Reads() && classes&ir.RowID == 0, onlyGlobalKey && !b.Actor.IsTenant():
		return f.unless(true, BySecret)
	case f.Kind == rule.IDOnly && (!isStatement || site.Action == ir.Insert && !site.Is(ir.Upsert)):
		return f.unless(true, NotChosen)
	}
	return f
}

// isWrongForAnyone reports whether an open access is blamed whoever acts.
func (b *Blamer) isWrongForAnyone(outcome facts.Outcome) bool {
	switch site := b.Site; {
	case outcome.Escaped, site.Is(ir.BySignature) && site.Is(ir.MultiTenant):
		return true
	case site.Store == ir.Memory:
		return site.Reads() || !site.Is(ir.BySignature) || slices.ContainsFunc(facts.Required(site.Filter), func(scope *ir.Term) bool { return scope.Value().IsConstant() })
	case site.Store == ir.Table && site.Action == ir.Insert:
		return b.Words.Tenant(site.Column) == ir.Outer && !site.Is(ir.BySignature|ir.Unlisted) && b.Actor.Kind != facts.System
	case site.Store == ir.Index && site.Action == ir.Delete:
		return !site.Is(ir.BySignature)
	case site.Is(ir.Variable) && b.IsUnaware && b.Entry != nil:
		return false // a data structure, until somebody is seen to put tenants' data in it
	}
	return b.Site.Action == ir.Search
}

// contextMayCarryTenant reports whether a store out of sight has only its context to learn the tenant from.
func (b *Blamer) contextMayCarryTenant() bool {
	return b.Site.Is(ir.BySignature) && b.TenantInContext && !b.Site.Key.IsZero() && b.Site.Key.Kind != ir.KindLost
}

// testsOwner reports whether a statement only tells if rows are the tenant's: it counts those of others, or returns a comparison.
func testsOwner(site ir.Site) bool {
	columns := site.Returns.Items()
	if len(columns) != 1 {
		return false
	}
	name := columns[0].Text
	isTest := name == ir.OwnerTest || name == ir.CountTest && site.Filter.Has(ir.HasTenant) || facts.IsAggregate(site) && site.ExcludedTenant() != nil
	return isTest && slices.ContainsFunc(facts.Required(site.Filter), func(leaf *ir.Term) bool { return leaf.Column()&ir.RowID != 0 })
}

// asksForAny reports whether a statement only tells if there is any row of a kind that nobody chose.
func asksForAny(site ir.Site) bool {
	columns := site.Returns.Items()
	return len(columns) == 1 && columns[0].Text == "exists" && !site.Filter.Has(ir.HasInput|ir.HasParam|ir.HasResult)
}

// goesByNothing reports whether a statement's ids are as empty as its tenant, as those of a row that was not followed are.
func goesByNothing(site ir.Site) bool {
	ids := slices.DeleteFunc(facts.Required(site.Filter), func(leaf *ir.Term) bool { return leaf.Column()&(ir.RowID|ir.ParentID) == 0 })
	return len(ids) > 0 && site.Action != ir.Insert && !slices.ContainsFunc(ids, func(id *ir.Term) bool { return !id.Value().IsZero() })
}

// goesByLoginName reports whether an access, or one that it follows from, finds a person as a login does.
func goesByLoginName(site ir.Site) (found bool) {
	own := slices.Collect(facts.Leaves(site.Filter))
	site.Filter.Flows(ir.HasInput, func(t *ir.Term) bool {
		finds := site.Action != ir.Delete && (site.Action != ir.Insert || !slices.ContainsFunc(own, t.Is))
		found = found || t.Kind == ir.KindEquals && finds && words.IsLoginName(t.Text)
		return !found
	})
	return found
}

// goesByCollapsed reports whether a filter is built from a value that was collapsed, whose other parts may restrict it.
func goesByCollapsed(site ir.Site) bool {
	return slices.ContainsFunc(slices.Collect(facts.Leaves(site.Filter)), func(leaf *ir.Term) bool { return facts.IsCollapsed(leaf.Value()) })
}
