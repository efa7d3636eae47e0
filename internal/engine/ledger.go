package engine

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// A ledger holds the verdict of each access, and the causes of the findings.
type ledger struct {
	entries map[targetID]*entry
	causes  map[cause]*charge
	// charges holds the same, in the order in which they were entered.
	charges []*charge
	// sameAs gives the cause that a key or a value in some function belongs to.
	sameAs map[cause]cause
	used   map[*ir.Allow]bool
	// signsIn is as in a report.
	signsIn bool
	// deferred holds the rulings that wait until the program is walked.
	deferred []deferral
	// waiting holds the settlements whose cause may yet be joined to another or, with hasSuppressions, be suppressed at another place.
	waiting         []settlement
	hasSuppressions bool
}

func newLedger(hasSuppressions bool) *ledger {
	return &ledger{entries: map[targetID]*entry{}, causes: map[cause]*charge{}, sameAs: map[cause]cause{}, used: map[*ir.Allow]bool{}, hasSuppressions: hasSuppressions}
}

// An entry is one access, with the worst verdict that any way to reach it has.
type entry struct {
	target
	traits
	grounds
	// stops holds all that reach it, by who is acting.
	stops map[facts.ActorKind][]*reach.Stop
	// servesTenant is set if it is not blamed on some way on which a tenant acts.
	servesTenant bool
	// covered is set once strict has a finding at the access itself.
	covered bool
}

// grounds is a verdict, with why it was reached at a stop.
type grounds struct {
	verdict finding.Verdict
	reason  string
	evidence
	stop *reach.Stop
	// open is what was left to prove, or nil.
	open *mistake
}

func (l *ledger) entryOf(at *target) *entry {
	if at == nil {
		return nil
	}
	e := l.entries[at.id]
	if e == nil {
		e = &entry{target: *at, stops: map[facts.ActorKind][]*reach.Stop{}}
		l.entries[at.id] = e
	}
	e.subject, e.problem = cmp.Or(e.subject, at.subject), cmp.Or(e.problem, at.problem)
	return e
}

func (l *ledger) isCovered(id targetID) bool { return l.entries[id] != nil && l.entries[id].covered }

func severity(v finding.Verdict) int {
	return slices.Index([]finding.Verdict{"", finding.Scoped, finding.Exempt, finding.Unknown, finding.Unscoped}, v)
}

func (e *entry) enter(g grounds) {
	e.servesOthers = e.servesOthers || g.verdict == finding.Scoped || g.verdict == finding.Exempt
	e.servesTenant = e.servesTenant || g.verdict == finding.Scoped && g.actor == facts.Tenant
	if severity(g.verdict) > severity(e.verdict) {
		e.grounds = g
	}
}

// A charge is a mistake, with the places where it shows.
type charge struct {
	cause
	settlements []settlement
	// handlers counts the causes that were joined because nothing signs a tenant in.
	handlers int
}

// A settlement is a mistake as it is entered.
type settlement struct {
	*mistake
	// entry is nil for what is no access.
	entry *entry
	stop  *reach.Stop
	id    cause
}

func (s settlement) grounds(verdict finding.Verdict, reason string) grounds {
	return grounds{verdict: verdict, reason: reason, evidence: s.evidence, stop: s.stop, open: s.mistake}
}

type deferral struct {
	*ruling
	stop *reach.Stop
}

func (l *ledger) enterReport(r *report, stop *reach.Stop) {
	l.signsIn = l.signsIn || r.signsIn
	for _, use := range r.uses {
		e := l.entryOf(use.at)
		e.stops[use.actor] = append(e.stops[use.actor], stop)
		e.add(use.traits)
	}
	for _, c := range r.clearances {
		l.entryOf(c.at).enter(grounds{verdict: c.verdict, reason: c.reason, evidence: c.evidence, stop: stop})
	}
	for _, allow := range r.needed {
		l.used[allow.Allow] = true
	}
	for i, ruling := range r.rulings {
		if ruling.when == atOnce {
			l.settle(ruling.mistake, stop)
		} else {
			l.deferred = append(l.deferred, deferral{&r.rulings[i], stop})
		}
	}
}

func (l *ledger) settle(m *mistake, stop *reach.Stop) {
	s := settlement{mistake: m, entry: l.entryOf(m.at), stop: stop, id: l.causeOf(m.causes)}
	if s.entry != nil && m.doubt != "" && m.actor == facts.Tenant {
		s.entry.servesTenant = true
	}
	if l.hasSuppressions && s.id.at == (place{}) || m.causes.join == withinFunction {
		l.waiting = append(l.waiting, s)
	} else {
		l.enter(s, m.allow.Allow)
	}
}

// close ends the walk.
func (l *ledger) close() {
	slices.SortStableFunc(l.deferred, func(a, b deferral) int { return cmp.Compare(a.when, b.when) })
	for _, d := range l.deferred {
		switch e := l.entryOf(d.at); {
		case d.when == ifScoped && e.verdict != finding.Scoped:
		case d.when == unlessServed && e.servesTenant, d.when == unlessReplaced && e.replacesTenant && !e.avoidsTenant:
			l.settle(d.doubted, d.stop)
		default:
			l.settle(d.mistake, d.stop)
		}
	}
	// A key or a value has one finding however often it is used, so it needs only one suppression.
	allowed := map[cause]*ir.Allow{}
	for i := range l.waiting {
		s := &l.waiting[i]
		if s.causes.join == withinFunction {
			s.id = l.causeOf(s.causes)
		}
		allowed[s.id] = cmp.Or(allowed[s.id], s.allow.Allow)
	}
	for _, s := range l.waiting {
		l.enter(s, cmp.Or(s.allow.Allow, allowed[s.id]))
	}
}

// enter takes a settlement, which a suppression lifts unless that is nil.
func (l *ledger) enter(s settlement, allow *ir.Allow) {
	if allow != nil {
		if l.used[allow] = true; s.entry != nil {
			s.entry.enter(s.grounds(finding.Exempt, "allowed: "+allow.Reason))
		}
		return
	}
	switch e := s.entry; {
	case e == nil:
	case s.doubt != "":
		e.servesOthers, e.covered = e.servesOthers || !s.doubt.IsLost(), e.covered || s.place.is(e.place)
		e.enter(s.grounds(finding.Unknown, string(s.doubt)))
	default:
		e.enter(s.grounds(finding.Unscoped, s.message))
	}
	c := l.causes[s.id]
	if c == nil {
		c = &charge{cause: s.id}
		l.causes[s.id], l.charges = c, append(l.charges, c)
	}
	isKnown := slices.ContainsFunc(c.settlements, func(other settlement) bool { return other.place.is(s.place) && other.entry == s.entry })
	if !isKnown && len(c.settlements) < budget.Handlers {
		c.settlements = append(c.settlements, s)
	}
}
