package engine

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/engine/rules"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// A ledger holds the verdict of each access, and the causes of the findings.
type ledger struct {
	entries map[entryKey]*entry
	causes  map[cause]*charge
	// charges holds the same, in the order in which they were entered.
	charges []*charge
	// mapNames gives the subject of each access to a container in memory.
	mapNames map[entryKey]string
	// sameAs gives the cause that a key or a value in some function belongs to.
	sameAs map[cause]cause
	used   map[*ir.Allow]bool
	// waiting holds the obligations that a suppression at another place of their cause may cover.
	waiting []settlement
}

func newLedger() *ledger {
	return &ledger{entries: map[entryKey]*entry{}, causes: map[cause]*charge{}, sameAs: map[cause]cause{}, mapNames: map[entryKey]string{},
		used: map[*ir.Allow]bool{}}
}

type entryKey struct {
	pkg     *ir.Package
	pos     ir.Pos
	subject string
}

// An entry is one access, with the worst verdict that any way to reach it has.
type entry struct {
	place
	site    ir.Site
	verdict finding.Verdict
	evidence
	// visits holds all that reach it, by who is acting.
	visits map[facts.ActorKind][]*reach.Lineage
	// problem says why its statement could not be read.
	problem string
	// fromContext is set if it is scoped by the tenant of a context.
	fromContext bool
	// servesOthers is set if some way to reach it is not blamed, and not for want of following it.
	servesOthers bool
	// servesTenant is set if it is not blamed on some way on which a tenant acts.
	servesTenant bool
	// covered is set once strict has a finding at the access itself.
	covered bool
	// criterion is set if its tenant is an optional argument.
	criterion *criterion
}

func (l *ledger) accessAt(event *eval.Event, site ir.Site) *entry {
	at := placeOf(event.Frame, event.Pos)
	key := entryKey{at.pkg, at.pos, rules.Subject(site)}
	if site.Store == ir.Cache && !site.Is(ir.Remote|ir.BySignature) {
		// Each caller may have a name of its own for the map.
		unnamed := entryKey{pkg: at.pkg, pos: at.pos}
		l.mapNames[unnamed] = cmp.Or(l.mapNames[unnamed], key.subject)
		key.subject = l.mapNames[unnamed]
	}
	if l.entries[key] == nil {
		l.entries[key] = &entry{place: at, site: site}
	}
	return l.entries[key]
}

func severity(v finding.Verdict) int {
	return slices.Index([]finding.Verdict{"", finding.Scoped, finding.Exempt, finding.Unknown, finding.Unscoped}, v)
}

func (e *entry) enter(verdict finding.Verdict, why evidence) {
	e.servesOthers = e.servesOthers || verdict == finding.Scoped || verdict == finding.Exempt
	e.servesTenant = e.servesTenant || verdict == finding.Scoped && why.access.Actor.IsTenant()
	if severity(verdict) > severity(e.verdict) {
		e.verdict, e.evidence = verdict, why
	}
}

// A cause identifies a mistake: what one edit mends.
type cause struct {
	rule   rule.Name
	strict bool
	// One of these says which mistake it is.
	at    place
	scope string
	about uint64
}

// A charge is a mistake, with the places where it shows.
type charge struct {
	cause
	obligations []obligation
	// handlers counts the causes that were joined because nothing signs a tenant in.
	handlers int
}

// isRedundant reports whether an obligation can add nothing to the ledger.
func (j *judge) isRedundant(o obligation) bool {
	return o.at != nil && o.at.covered && o.fault.Doubt != "" && o.fault.At == blame.AtAccess && j.allows.isEmpty()
}

// A settlement is an obligation at its final place.
type settlement struct {
	obligation
	id cause
}

// settle enters an obligation that nothing has discharged.
func (j *judge) settle(o obligation) {
	if o.at != nil && o.fault.Doubt != "" && o.access.Actor.IsTenant() {
		o.at.servesTenant = true
	}
	if !j.walked && o.isLeftToCaller() {
		j.leftToCallers = append(j.leftToCallers, o)
		return
	}
	o.place = j.finalPlace(o)
	o.allow = cmp.Or(o.allow, j.allows.at(o.place.pkg, o.place.pos, rules.Suppressing(o.rule, o.access)))
	if id := j.causeOf(o); j.allows.isEmpty() || id.at != (place{}) {
		j.enter(o, id)
	} else {
		j.waiting = append(j.waiting, settlement{o, id})
	}
}

// settleWaiting ends the walk. A key or a value has one finding however often
// it is used, so it needs only one suppression.
func (j *judge) settleWaiting() {
	allowed := map[cause]*ir.Allow{}
	for _, s := range j.waiting {
		allowed[s.id] = cmp.Or(allowed[s.id], s.allow)
	}
	for _, s := range j.waiting {
		s.allow = cmp.Or(s.allow, allowed[s.id])
		j.enter(s.obligation, s.id)
	}
}

func (j *judge) enter(o obligation, id cause) {
	if allow := o.allow; allow != nil {
		if j.used[allow] = true; o.at != nil {
			o.at.enter(finding.Exempt, o.evidence("allowed: "+allow.Reason))
		}
		return
	}
	switch {
	case o.at == nil:
	case o.fault.Doubt != "":
		o.at.servesOthers = o.at.servesOthers || !o.fault.Doubt.IsLost()
		o.at.covered = o.at.covered || o.place == o.at.place
		if severity(o.at.verdict) < severity(finding.Unknown) {
			o.at.enter(finding.Unknown, o.evidence(string(o.fault.Doubt)))
		}
	case o.at.verdict != finding.Unscoped:
		o.at.enter(finding.Unscoped, o.evidence(message(o)))
	}
	c := j.causes[id]
	if c == nil {
		c = &charge{cause: id}
		j.causes[id], j.charges = c, append(j.charges, c)
	}
	if !slices.ContainsFunc(c.obligations, func(other obligation) bool { return other.place == o.place && other.at == o.at }) && len(c.obligations) < budget.Handlers {
		c.obligations = append(c.obligations, o)
	}
}

// finalPlace returns where an obligation's finding stands.
func (j *judge) finalPlace(o obligation) place {
	if o.fault.At == blame.AtGuard {
		if ev := j.program.Evaluation(o.fault.Guard.Text); ev != nil {
			return place{pkg: ev.Package, fn: ev.Func, pos: cmp.Or(ev.Func.Body().Branch(ir.ID(o.fault.Guard.Num)), ev.Func.Pos)}
		}
	}
	// What no tenant's code asked for is reported where it is written.
	isOfClient := o.fault.Kind == rule.ClientID || o.fault.Kind == rule.ForeignID || o.fault.At == blame.AtOrigin
	if o.at != nil && (o.fault.Doubt != "" && !isOfClient || o.fault.At == blame.AtTenant && !o.placed && o.visit.Entry.Func != nil && !isOfClient && o.place.tenant == "") {
		return o.at.place
	}
	return o.place
}

func (l *ledger) causeOf(o obligation) cause {
	id := cause{rule: o.rule, strict: o.fault.Doubt != "" || o.onlyStrict}
	value, slot := o.fault.Value, o.access.Slot
	switch kind := o.fault.Kind; {
	case kind == rule.GuardSkipped:
		id.at = o.place
	case kind == rule.SkippedWhenEmpty && !id.strict && slot != nil && facts.ContextKeyOf(value) != "":
		id.scope = "keys under " + facts.ContextKeyOf(value) // one helper reads it for them all
	case kind == rule.SkippedWhenEmpty && !id.strict && slot != nil && o.skipper != "":
		id.scope = o.skipper
	case kind == rule.SkippedWhenEmpty && !id.strict && slot != nil && !o.access.Site.Is(ir.Remote):
		id.scope = o.place.pkg.Path + " " + slot.Family.Name
	case kind == rule.SkippedWhenEmpty && !id.strict && slot == nil && o.skipper+o.wrapper != "":
		id.scope = cmp.Or(o.wrapper, o.skipper)
	case kind == rule.SkippedWhenEmpty && !id.strict && slot == nil:
		id.scope, id.about = o.place.function(), value.Identity() // one test, however many statements it leaves open
	case kind == rule.DefaultTenant:
		if id.scope, id.about = o.place.pkg.Path, value.Hash(); !o.access.Site.Term().Has(ir.HasContext) {
			id.scope += " " + o.place.fn.Display // else it is an accessor's, however often that is called
		}
	case kind == rule.ClientID, kind == rule.ClientTenant, kind == rule.FirstTenant:
		return l.valueCause(id, o)
	case slot != nil && !id.strict && o.fault.At != blame.AtOrigin && kind != rule.IDOnly:
		return l.keyCause(id, o)
	case slot != nil && o.fault.At != blame.AtOrigin && !o.access.Written.Key.IsZero():
		id.scope, id.about = o.place.function()+" "+slot.Family.Name, o.access.Written.Key.Identity()
	case o.at != nil && o.fault.At == blame.AtTenant && kind != rule.IDOnly && !id.strict && o.place != o.at.place && !dependsOnCaller(o.access.Written):
		id.at, id.scope = o.at.place, o.defect.Subject // one statement, however many callers it has
	case o.at != nil && o.fault.At == blame.AtTenant && !id.strict && o.place != o.at.place && o.trail.beforeLast() != nil:
		id.at, id.scope = o.trail.beforeLast().place, o.defect.Subject // one call of it, however many callers that has
	default:
		id.at, id.scope = o.place, o.defect.Subject
	}
	return id
}

// valueCause identifies a value that is not checked. One check mends all that its
// function does with it, and so does one in the handler that it came to.
func (l *ledger) valueCause(id cause, o obligation) cause {
	inFunction, inHandler := id, id
	inFunction.scope, inFunction.about = o.place.function(), o.fault.Value.Identity()
	handler := o.handler()
	inHandler.scope, inHandler.about = handler.function(), inFunction.about
	if handler.fn.Is(ir.IsLiteral) && o.visit.Entry.Route != nil {
		inHandler.scope += " " + o.visit.Entry.Name // an adapter's literal is another handler on each route
	}
	id = cmp.Or(l.sameAs[inFunction], l.sameAs[inHandler], inFunction)
	l.sameAs[inFunction], l.sameAs[inHandler] = id, cmp.Or(l.sameAs[inHandler], id)
	return id
}

// dependsOnCaller reports whether what restricts a site is for its callers to say.
func dependsOnCaller(site ir.Site) bool { return site.Filter.Has(ir.HasChoice) || eval.Awaits(site) }

// keyCause identifies a bad key or variable, however often it is used, and
// through whichever wrappers a function reads and writes it.
func (l *ledger) keyCause(id cause, o obligation) cause {
	site, inFunction := o.access.Written, id
	given := slices.DeleteFunc(slices.Clone(facts.Atoms(site.Key)), func(atom *ir.Term) bool { return atom.Root().IsReceiver() })
	inFunction.scope, inFunction.about = o.place.function(), ir.Derived(0, given...).Identity()
	prefix, _ := facts.KeyPrefix(site.Key)
	isOwnCache := o.defect.Via == "" && !site.Is(ir.Remote|ir.BySignature)
	if prefix == "" && !site.Is(ir.Variable) && !isOwnCache {
		return cmp.Or(l.sameAs[inFunction], inFunction)
	}
	id.scope = o.access.Slot.Family.Name
	l.sameAs[inFunction] = id
	return id
}

func message(o obligation) string {
	defect := o.defect
	if o.place.tenant != "" || o.at != nil && o.place != o.at.place || o.fault.At == blame.AtGuard {
		defect.Tenant = cmp.Or(o.place.tenant, defect.Tenant)
	}
	if o.fault.At == blame.AtGuard {
		defect.Via = ""
	}
	return rules.Wording(o.rule)(defect.Printable())
}
