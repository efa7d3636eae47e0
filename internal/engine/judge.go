package engine

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/prove"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A judge asks for the proof or the blame of each access that an entry reaches.
type judge struct {
	*Project
	*ledger
	program *eval.Program
	project *facts.Project
	allows  allowIndex
	proofs  *prove.Memory
	blames  *blame.Memory
	rows    map[*eval.Evaluation]rowIndex
	// families and siblings are what the survey found.
	families map[string]facts.Family
	siblings map[siblingKey]bool
	criteria []*criterion
	// leftToCallers holds the obligations that wait until the program is walked.
	leftToCallers []obligation
	walked        bool
	// steered holds the uses of a client's key that count only if other ways to the same access have the tenant in theirs.
	steered []obligation
	// signsIn is set once an entry is seen whose middleware signs someone in, or an access that goes by a context's tenant or by a member.
	signsIn   bool
	landmarks map[*ir.Func][]landmark
	// symbols gives guardSymbols.
	symbols func() map[string]string
}

// Matters leaves out the containers that hold the same for everyone, whatever the callers pass.
func (j *judge) Matters(event *eval.Event) bool {
	if event.Frame.Package == nil || event.Frame.Package.ForTests {
		return false
	}
	access, ok := event.What.(*eval.Access)
	return !ok || access.Slot == nil || slices.ContainsFunc(access.Sites, func(site ir.Site) bool {
		return !facts.IsEntry(site) || !blame.IsCommon(j.writtenAccess(event, site))
	})
}

// Event judges an access or a handoff.
func (j *judge) Event(v *reach.Visit, event *eval.Event) (open []obligation) {
	j.signsIn = j.signsIn || v.Entry.HasTenant
	access, ok := event.What.(*eval.Access)
	if !ok {
		return j.handoff(v, event, event.What.(*eval.Handoff))
	}
	real, written := v.Sites(access)
	for i, site := range real {
		a := j.accessOf(v, event, site, written[i])
		if o, isOpen := j.access(v, event, a); isOpen {
			open = j.carry(open, o)
		}
	}
	return open
}

func (j *judge) accessOf(v *reach.Visit, event *eval.Event, site, written ir.Site) *facts.Access {
	access := event.What.(*eval.Access)
	a := j.writtenAccess(event, written)
	a.Site, a.Path, a.Actor, a.Entry, a.Detached = site, v.Path(event.Path), v.ActorAt(event), v.Entry.Func, v.Detached(event)
	a.ArgumentsLost, a.IsPublic, a.IsBodyless, a.EntryName = v.ArgumentsLost, v.Entry.IsPublic, v.Entry.IsBodyless, v.Entry.Name
	a.OfPeople = j.project.People != "" && slices.ContainsFunc(access.Sites, func(s ir.Site) bool {
		return s.Name == j.project.People && (s.Name == site.Name || s.Name == access.Sites[0].Name)
	})
	a.OfTenants = site.Is(ir.Root) || j.addsToTenants(site, access.Sites)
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
	if v.IsTop && !a.Actor.IsTenant() && j.siblings[siblingKey{receiverOf(v.Func), site.Name}] && goesByID(site) && takesContext(v.Func) {
		a.Actor = facts.Actor{Kind: facts.Tenant, Tenant: "the context's tenant", SignedIn: true}
	}
	return a
}

// writtenAccess returns an access as its own function has it.
func (j *judge) writtenAccess(event *eval.Event, site ir.Site) *facts.Access {
	access := event.What.(*eval.Access)
	a := &facts.Access{
		Project: j.project, Site: site, Written: site, Path: event.Path, Local: event.Path, Entry: event.Frame.Func,
		Generated: access.Generated, IsReset: access.IsReset, SplicesRaw: access.SplicesRaw, TestsNamespace: access.TestsNamespace,
		OwnTenant:  event.Frame.Knows().Tenant != "",
		Remembered: access.Remembered && (site.Store == ir.Table || site.Store == ir.Cache) || site.Store == ir.Memory || site.Store == ir.Table && words.IsMemoryTable(site.Name),
	}
	if access.Slot != nil && facts.IsEntry(site) {
		a.Slot = new(*access.Slot)
		a.Slot.Family = j.familyOf(event, site)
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

// access enters a verdict for an access that is exempt or proved, and else returns its obligation.
func (j *judge) access(v *reach.Visit, event *eval.Event, a *facts.Access) (obligation, bool) {
	site := a.Site
	at := j.accessAt(event, site)
	at.reachedBy(v, a.Actor.Kind)
	settle := func(verdict finding.Verdict, reason string) (obligation, bool) {
		at.enter(verdict, evidence{reason: reason, visit: v, event: event, access: a})
		return obligation{}, false
	}
	if site.Is(ir.Unreadable) {
		at.problem = site.Column
	}
	if site.Store == ir.Model && (site.Is(ir.Keyless|ir.Explicit) || site.Key.IsZero()) {
		j.adviseOnModel(v, event, a)
		return obligation{}, false
	}
	prover, blamer := j.proofs.Prover(a), j.blames.Blamer(a)
	at.criterion.noteUse(v, blamer)
	if fault, ok := blamer.Named(); ok {
		return j.oblige(v, event, a, fault), true
	}
	switch {
	case site.Is(ir.Shared) || site.Store == ir.Table && slices.Contains(j.config.Schema.Shared, site.Name):
		return settle(finding.Exempt, "the table is shared")
	case site.Is(ir.Root) && (site.Action == ir.Insert || facts.SavesNewRow(site)):
		return settle(finding.Exempt, "it creates a tenant")
	}
	fault, isAccess, isWeighed := blame.Fault{}, false, j.isBeyondProof(at, a) && v.Committed(event.What.(*eval.Access)) == nil
	if isWeighed {
		if fault, isAccess = blamer.Fault(); !isAccess || fault.Doubt != "" && fault.At == blame.AtAccess {
			at.servesOthers = at.servesOthers || !fault.Doubt.IsLost()
			return obligation{}, false
		}
	}
	if proof := proofOf(prover, v.Committed(event.What.(*eval.Access))); proof != "" {
		if fault, ok := blamer.Remaining(); ok {
			o := j.oblige(v, event, a, fault)
			o.result = resultCheck{} // that the rows are the tenant's does not mend it
			return o, true
		}
		j.adviseOnScoped(v, event, a)
		at.fromContext = at.fromContext || a.Written.Term().Has(ir.HasContext) || event.Knows.InContext
		j.signsIn = j.signsIn || at.fromContext && site.Store != ir.Cache
		return settle(finding.Scoped, string(proof))
	}
	if !isWeighed {
		fault, isAccess = blamer.Fault()
	}
	j.signsIn = j.signsIn || fault.Doubt == blame.ByPerson && a.Actor.SignedIn && words.IsMembership(site.Name, a.Words.Word(ir.Outer))
	switch {
	case !isAccess && site.Is(ir.Remote):
		return settle(finding.Exempt, "no tenant's data is seen to be kept under its key")
	case !isAccess:
		if a.Slot != nil && a.Actor.IsTenant() && facts.Chosen(site.Key) != nil && !facts.Handle(site).IsZero() {
			j.steered = append(j.steered, j.oblige(v, event, a, blame.Fault{Kind: rule.Unproved, Value: a.Written.Key, Doubt: blame.UnknownTenant}))
		}
		return obligation{}, false
	case prover.IsEnforced() && (fault.Kind != rule.ClientTenant || fault.Doubt != "" || !site.Policy.Is(ir.Anything)):
		return settle(finding.Exempt, "it is restricted below the query")
	}
	return j.oblige(v, event, a, fault), true
}

// isBeyondProof reports whether an access has been left unproved on another way, so that only blame can add anything.
func (j *judge) isBeyondProof(at *entry, a *facts.Access) bool {
	return at != nil && at.covered && j.allows.isEmpty() && a.Site.Store != ir.Index && a.Words.All() == ir.Outer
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
func (j *judge) handoff(v *reach.Visit, event *eval.Event, h *eval.Handoff) []obligation {
	a := &facts.Access{Project: j.project, Actor: v.ActorAt(event), Path: v.Path(event.Path)}
	a.Site = ir.Site{Name: h.Name}.Term().Site()
	value := v.Value(h.Value)
	var fault blame.Fault
	switch {
	case h.Kind == eval.PassesTranscript:
		j.advise(v, event, a, blame.Fault{Kind: rule.Transcript}, true)
		return nil
	case !a.Actor.IsTenant():
		return nil
	case h.Kind == eval.QueuesJob && value.IsZero():
		fault = blame.Fault{Kind: rule.EmptyField, At: blame.AtOrigin, Witness: h.Value}
		if a.PersonalRows || a.Actor.Tenant == "" {
			return nil // it may be a person's
		}
	case h.Kind == eval.QueuesJob:
		var ok bool
		if fault, ok = j.blames.Blamer(a).Queued(value); !ok {
			return nil
		}
		fault.Witness = h.Value
	case h.Kind == eval.BypassesPolicy:
		fault = blame.Fault{Kind: rule.Bypass, At: blame.AtTenant}
	case h.Kind == eval.LiftsTenant && !value.IsZero() && (value.Is(ir.True) || isClientsFlag(value)):
		fault = blame.Fault{Kind: rule.AllTenantsFlag, At: blame.AtTenant}
	default:
		return nil
	}
	o := j.newObligation(v, event, a, fault)
	if h.Kind == eval.QueuesJob {
		o.defect.Action = "job"
	}
	return j.carry(nil, o)
}

// isClientsFlag reports whether the client alone decides a flag: it sends that, or a text that is compared with a constant.
func isClientsFlag(flag *ir.Term) bool {
	if flag = flag.Bare(); flag.Kind == ir.KindSame && slices.ContainsFunc(flag.Args, (*ir.Term).IsConstant) {
		flag = ir.Derived(0, flag.Args...)
	}
	return facts.Chosen(flag) != nil && flag.Kind != ir.KindChoice
}

// advise enters a finding that says nothing of the access's verdict.
func (j *judge) advise(v *reach.Visit, event *eval.Event, a *facts.Access, fault blame.Fault, onlyStrict bool) {
	o := j.newObligation(v, event, a, fault)
	o.advice, o.onlyStrict = true, onlyStrict
	j.settle(o)
}

func (j *judge) adviseOnModel(v *reach.Visit, event *eval.Event, a *facts.Access) {
	if !a.Site.Is(ir.Keyless | ir.Explicit) {
		j.advise(v, event, a, blame.Fault{Kind: rule.NoPromptKey}, true)
	}
}

// adviseOnScoped advises on a vector access that only a filter scopes.
func (j *judge) adviseOnScoped(v *reach.Visit, event *eval.Event, a *facts.Access) {
	site := a.Site
	if site.Store != ir.Index || site.Is(ir.BySignature|ir.Variable) || site.Action == ir.Read || j.config.Isolation == config.ByFilter {
		return
	}
	partitioned := *a
	partitioned.Site.Filter = ir.Anything
	if fault, _ := j.blames.Blamer(&partitioned).Fault(); j.proofs.Prover(&partitioned).Proof() == "" && !fault.Doubt.IsLost() {
		j.advise(v, event, a, blame.Fault{Kind: rule.MetadataOnly}, j.config.Isolation != config.ByNamespace)
	}
}

// addsToTenants reports whether a site is joined to a read of the tenant table, only for counts or for one row each.
func (j *judge) addsToTenants(site ir.Site, sites []ir.Site) bool {
	isJoined := site.Store == ir.Table && len(sites) > 0 && sites[0].Is(ir.Root) && sites[0].Reads()
	return isJoined && (j.project.HasRowPerTenant(site.Name) || slices.ContainsFunc(sites, facts.IsAggregate))
}
