package engine

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/prove"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// event judges an access or a handoff.
func (h *hearing) event(event *eval.Event) (open []obligation) {
	h.signsIn = h.signsIn || h.visit.Entry.HasTenant
	access, ok := event.What.(*eval.Access)
	if !ok {
		return h.handoff(event, event.What.(*eval.Handoff))
	}
	real, written := h.visit.Sites(access)
	for i, site := range real {
		open = h.access(open, event, h.accessOf(event, site, written[i]))
	}
	for _, assigned := range access.Assigned {
		open = h.assignment(open, event, assigned)
	}
	return open
}

// assignment judges a tenant or a parent that an update sets, if the client chose it.
func (h *hearing) assignment(open []obligation, event *eval.Event, written ir.Site) []obligation {
	site := h.visit.Value(written.Term()).Site()
	if !site.Filter.IsClients() {
		return open
	}
	a := h.accessOf(event, site, written)
	if slices.ContainsFunc(facts.Required(site.Filter), func(leaf *ir.Term) bool {
		return leaf.Column().Boundary() != 0 || strings.EqualFold(leaf.Text, site.Column)
	}) {
		return h.access(open, event, a)
	}
	if fault, ok := h.blames.Blamer(a).ForeignID(); ok && !site.Is(ir.Shared) {
		return h.carry(open, h.oblige(event, a, fault))
	}
	return open
}

func (h *hearing) accessOf(event *eval.Event, site, written ir.Site) *facts.Access {
	v, access := h.visit, event.What.(*eval.Access)
	a := h.writtenAccess(event, written)
	a.Site, a.Path, a.Actor, a.Entry, a.Detached = site, v.Path(event.Path), v.ActorAt(event), v.Entry.Func, v.Detached(event)
	a.ArgumentsLost, a.IsPublic, a.IsBodyless, a.EntryName = v.ArgumentsLost, v.Entry.IsPublic, v.Entry.IsBodyless, v.Entry.Name
	a.OfPeople = h.project.People != "" && slices.ContainsFunc(access.Sites, func(s ir.Site) bool {
		return s.Name == h.project.People && (s.Name == site.Name || s.Name == access.Sites[0].Name)
	})
	a.OfTenants = site.Is(ir.Root) || h.addsToTenants(site, access.Sites)
	a.IsUnaware = !event.Frame.Package.NamesTenant
	if a.Slot != nil {
		a.Slot.Holds = v.Value(access.Slot.Holds)
	}
	if event.Knows.Tenant != "" || a.Entry != nil {
		a.Site.Filter = withPlainHandle(v.Value(access.Term), a.Site.Filter, a.Actor)
	}
	if a.Entry != nil && a.Actor.IsTenant() && site.Store == ir.Index && isHandleOf(a.Entry, site.Partition) {
		a.Site.Partition = ir.Zero
	}
	if v.IsTop && !a.Actor.IsTenant() && h.siblings[siblingKey{receiverOf(v.Func), site.Name}] && goesByID(site) && takesContext(v.Func) {
		a.Actor = facts.Actor{Kind: facts.Tenant, Tenant: "the context's tenant", SignedIn: true}
	}
	return a
}

// writtenAccess returns an access as its own function has it.
func (h *hearing) writtenAccess(event *eval.Event, site ir.Site) *facts.Access {
	access := event.What.(*eval.Access)
	a := &facts.Access{
		Project: h.project, Site: site, Written: site, Path: event.Path, Local: event.Path, Entry: event.Frame.Func,
		Generated: access.Generated, IsReset: access.IsReset, SplicesRaw: access.SplicesRaw, TestsNamespace: access.TestsNamespace,
		OwnTenant:  event.Frame.Knows().Tenant != "",
		Remembered: access.Remembered && (site.Store == ir.Table || site.Store == ir.Cache) || site.Store == ir.Memory || site.Store == ir.Table && words.IsMemoryTable(site.Name),
	}
	if access.Slot != nil && facts.IsEntry(site) {
		a.Slot = new(*access.Slot)
		a.Slot.Family = h.familyOf(event, site)
	}
	return a
}

// isHandleOf reports whether a partition is only a handle that an entry is given beside its tenant.
func isHandleOf(entry *ir.Func, partition *ir.Term) bool {
	handle := ir.At(partition, 0)
	isParam := len(partition.Items()) == 1 && handle.Kind == ir.KindParam && handle.Index() < len(entry.Vars)
	return isParam && entry.Vars[handle.Index()].Class.Is(ir.Reference)
}

// withPlainHandle takes the handle that a chain starts from to carry no filter,
// if it is an entry's own. Whoever is given the tenant beside it is meant to apply that.
func withPlainHandle(call, filter *ir.Term, actor facts.Actor) *ir.Term {
	handle := call
	for handle.Kind == ir.KindCall || handle.Kind == ir.KindChoice {
		if handle.Kind == ir.KindChoice {
			handle = handle.Else().Bare()
		} else {
			handle = handle.Receiver().Bare()
		}
	}
	if handle.Kind != ir.KindParam || !actor.IsTenant() {
		return filter
	}
	plain := &ir.Substitution{Traits: ir.HasParam, Leaf: func(t *ir.Term) *ir.Term {
		switch {
		case t.Kind == ir.KindOpaque && t.Predicate() == nil && t.Value().Bare().Is(handle):
			return ir.Anything
		case t.Kind == ir.KindOpaque || t.Kind == ir.KindEquals:
			return t
		}
		return nil
	}}
	return plain.Apply(filter)
}

// access adds the obligations of an access to those that are open.
func (h *hearing) access(open []obligation, event *eval.Event, a *facts.Access) []obligation {
	h.uses = append(h.uses, use{at: h.targetOf(event, a.Site), actor: a.Actor.Kind})
	use := &h.uses[len(h.uses)-1]
	if a.Site.Store == ir.Model && (a.Site.Is(ir.Keyless|ir.Explicit) || a.Site.Key.IsZero()) {
		h.adviseOnModel(event, a)
		return open
	}
	blamer := h.blames.Blamer(a)
	h.noteCriterion(use, blamer)
	named, isNamed := blamer.Named()
	// Text that is spliced outside the conditions leaves those to be judged.
	if !isNamed || named.Column == ir.OutsideConditions {
		if o, isOpen := h.restriction(event, use, blamer); isOpen {
			open = h.carry(open, o)
		}
	}
	if isNamed {
		open = h.carry(open, h.oblige(event, a, named))
	}
	return open
}

// restriction enters a verdict for an access that is exempt or proved, and else returns its obligation.
func (h *hearing) restriction(event *eval.Event, use *use, blamer *blame.Blamer) (obligation, bool) {
	v, a, site, at := h.visit, blamer.Access, blamer.Site, use.at
	prover := h.proofs.Prover(a)
	settle := func(verdict finding.Verdict, reason string) (obligation, bool) {
		h.clear(at, verdict, reason, evidenceAt(event, a))
		return obligation{}, false
	}
	switch {
	case site.Is(ir.Shared) || site.Store == ir.Table && slices.Contains(h.config.Schema.Shared, site.Name):
		return settle(finding.Exempt, "the table is shared")
	case site.Is(ir.Root) && (site.Action == ir.Insert || facts.SavesNewRow(site)):
		return settle(finding.Exempt, "it creates a tenant")
	}
	fault, isAccess, isWeighed := blame.Fault{}, false, h.isBeyondProof(at, a, v.IsSuppressedAt(event)) && v.Committed(event.What.(*eval.Access)) == nil
	if isWeighed {
		if fault, isAccess = blamer.Fault(); !isAccess || fault.Doubt != "" && fault.At == blame.AtAccess {
			use.servesOthers = !fault.Doubt.IsLost()
			return obligation{}, false
		}
	}
	if proof := proofOf(prover, v.Committed(event.What.(*eval.Access))); proof != "" {
		if fault, ok := blamer.Remaining(); ok {
			o := h.oblige(event, a, fault)
			o.result = resultCheck{} // that the rows are the tenant's does not mend it
			return o, true
		}
		h.adviseOnScoped(event, a)
		use.fromContext = a.Written.Term().Has(ir.HasContext) || event.Knows.InContext
		h.signsIn = h.signsIn || use.fromContext && site.Store != ir.Cache
		return settle(finding.Scoped, string(proof))
	}
	if !isWeighed {
		fault, isAccess = blamer.Fault()
	}
	h.signsIn = h.signsIn || fault.Doubt == blame.ByPerson && a.Actor.SignedIn && words.IsMembership(site.Name, a.Words.Word(ir.Outer))
	switch {
	case !isAccess && site.Is(ir.Remote):
		return settle(finding.Exempt, "no tenant's data is seen to be kept under its key")
	case !isAccess:
		if a.Slot != nil && a.Actor.IsTenant() && (facts.Chosen(site.Key) != nil || facts.Keeps(a.Written.Key, ir.Outer)) && !facts.Handle(site).IsZero() {
			o := h.oblige(event, a, blame.Fault{Kind: rule.Unproved, Value: a.Written.Key, Doubt: blame.UnknownTenant})
			h.rulings = append(h.rulings, ruling{when: ifScoped, mistake: h.mistakeOf(o)})
		}
		return obligation{}, false
	case prover.IsEnforced() && (fault.Kind != rule.ClientTenant || fault.Doubt != "" || !site.Policy.Is(ir.Anything)):
		return settle(finding.Exempt, "it is restricted below the query")
	}
	return h.oblige(event, a, fault), true
}

// isBeyondProof reports whether an access has been left unproved on another way, so that only blame can add anything.
func (h *hearing) isBeyondProof(at *target, a *facts.Access, isSuppressed bool) bool {
	return a.Site.Store != ir.Index && a.Words.All() == ir.Outer && h.isCovered(at, isSuppressed)
}

// proofOf returns the proof of an access. committed is what holds if its transaction commits, or nil.
func proofOf(p *prove.Prover, committed *ir.Term) prove.Proof {
	if p.Site.Is(ir.Unreadable | ir.Undescribed) {
		return ""
	}
	proof := p.Proof()
	if committed != nil && proof == "" && !p.Site.Reads() {
		if proof = p.OnCommit(committed); proof == "" {
			p.Path = p.Path.And(committed) // for the doubts
		}
	}
	return proof
}

// handoff judges an event that passes work or trust on.
func (h *hearing) handoff(event *eval.Event, handoff *eval.Handoff) []obligation {
	v := h.visit
	a := &facts.Access{Project: h.project, Actor: v.ActorAt(event), Path: v.Path(event.Path)}
	a.Site = ir.Site{Name: handoff.Name}.Term().Site()
	value := v.Value(handoff.Value)
	var fault blame.Fault
	switch {
	case handoff.Kind == eval.PassesTranscript:
		h.advise(event, a, blame.Fault{Kind: rule.Transcript}, true)
		return nil
	case !a.Actor.IsTenant():
		return nil
	case handoff.Kind == eval.QueuesJob && value.IsZero():
		fault = blame.Fault{Kind: rule.EmptyField, At: blame.AtOrigin, Witness: handoff.Value}
		if a.PersonalRows || a.Actor.Tenant == "" {
			return nil // it may be a person's
		}
	case handoff.Kind == eval.QueuesJob:
		var ok bool
		if fault, ok = h.blames.Blamer(a).Queued(value); !ok {
			return nil
		}
		fault.Witness = handoff.Value
	case handoff.Kind == eval.BypassesPolicy:
		fault = blame.Fault{Kind: rule.Bypass, At: blame.AtTenant}
	case handoff.Kind == eval.LiftsTenant && !value.IsZero() && (value.Is(ir.True) || isClientsFlag(value)):
		fault = blame.Fault{Kind: rule.AllTenantsFlag, At: blame.AtTenant}
	default:
		return nil
	}
	o := h.newObligation(event, a, fault)
	if handoff.Kind == eval.QueuesJob {
		o.defect.Action = "job"
	}
	return h.carry(nil, o)
}

// isClientsFlag reports whether the client alone decides a flag: it sends that, or a text that is compared with a constant.
func isClientsFlag(flag *ir.Term) bool {
	if flag = flag.Bare(); flag.Kind == ir.KindSame && slices.ContainsFunc(flag.Args, (*ir.Term).IsConstant) {
		flag = ir.Derived(0, flag.Args...)
	}
	return facts.Chosen(flag) != nil && flag.Kind != ir.KindChoice
}

// advise enters a finding that says nothing of the access's verdict.
func (h *hearing) advise(event *eval.Event, a *facts.Access, fault blame.Fault, onlyStrict bool) {
	o := h.newObligation(event, a, fault)
	o.advice, o.onlyStrict = true, onlyStrict
	h.settle(o)
}

func (h *hearing) adviseOnModel(event *eval.Event, a *facts.Access) {
	if !a.Site.Is(ir.Keyless | ir.Explicit) {
		h.advise(event, a, blame.Fault{Kind: rule.NoPromptKey}, true)
	}
}

// adviseOnScoped advises on a vector access that only a filter scopes.
func (h *hearing) adviseOnScoped(event *eval.Event, a *facts.Access) {
	site := a.Site
	if site.Store != ir.Index || site.Is(ir.BySignature|ir.Variable) || site.Action == ir.Read || h.config.Isolation == config.ByFilter {
		return
	}
	partitioned := *a
	partitioned.Site.Filter = ir.Anything
	if fault, _ := h.blames.Blamer(&partitioned).Fault(); h.proofs.Prover(&partitioned).Proof() == "" && !fault.Doubt.IsLost() {
		h.advise(event, a, blame.Fault{Kind: rule.MetadataOnly}, h.config.Isolation != config.ByNamespace)
	}
}

// addsToTenants reports whether a site is joined to a read of the tenant table, only for counts or for one row each.
func (h *hearing) addsToTenants(site ir.Site, sites []ir.Site) bool {
	isJoined := site.Store == ir.Table && len(sites) > 0 && sites[0].Is(ir.Root) && sites[0].Reads()
	return isJoined && (h.project.HasRowPerTenant(site.Name) || slices.ContainsFunc(sites, facts.IsAggregate))
}
