package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A judge judges the events of one function.
type judge struct {
	*analysis
	*eval.Evaluation
	out       *judged
	duties    []ir.Duty
	left      map[uint64]bool
	knowledge map[*eval.Facts]*knowledge
}

// knowledge is what is sure on a path, and what may be assumed before raising an alarm.
type knowledge struct{ sure, lenient *eval.Knowledge }

// An access is one site of an event, while it is being judged.
type access struct {
	*judge
	*judgement
	*knowledge
	event *eval.Event
	site  ir.Site
	flags ir.DutyFlag
	// leaves holds the duties that the access leaves, unless it is allowed.
	leaves []ir.Duty
}

func (a *analysis) judge(ev *eval.Evaluation) (out *judged, duties []ir.Duty) {
	out = &judged{pkg: ev.Package, fn: ev.Func, routes: ev.Routes, failure: ev.Failure}
	defer func() {
		if r := recover(); r != nil {
			out.judgements, out.failure, duties = nil, fmt.Sprint("internal error: ", r), nil
		}
	}()
	j := &judge{analysis: a, Evaluation: ev, out: out, left: map[uint64]bool{}, knowledge: map[*eval.Facts]*knowledge{}}
	var keyed []*access
	for i := range ev.Events {
		event := &ev.Events[i]
		if ev.Func.Is(ir.IsGenerated) {
			j.handOn(event)
		} else {
			keyed = append(keyed, j.event(event)...)
		}
	}
	j.caches(keyed)
	return out, j.duties
}

const undescribed = "the catalogue does not describe the call"

// event judges an event, except for its accesses to caches, which it returns.
func (j *judge) event(event *eval.Event) (keyed []*access) {
	switch event.Kind {
	case eval.Queued, eval.Bypassed, eval.Forwarded:
		a := j.begin(event, ir.Site{})
		a.handOff()
		a.end()
		return nil
	}
	sites := j.Sites(event.Term)
	if event.Kind == ir.Relower && event.Duty == nil && event.Scope.Hand().Source == eval.InParameter {
		sites = withPlainHandle(event.Term, sites)
	}
	if event.Kind == ir.Relower && j.awaitsCaller(event, sites) {
		return nil
	}
	for _, site := range sites {
		a := j.begin(event, site)
		switch {
		case site.Is(ir.Undescribed):
			a.unknown(undescribed)
			a.unproved(rule.Unproved, nil)
		case event.Kind == ir.GiveTenant:
			a.givenTenant()
		case event.Kind == ir.OwnForeignID:
			a.foreignIDs()
		case event.Kind == ir.OwnBuffer:
			a.buffer()
		case site.Store == ir.Cache || site.Is(ir.Keyed):
			keyed = append(keyed, a)
			continue
		case site.Store == ir.Model:
			a.prompt()
		default:
			a.rows()
		}
		a.end()
	}
	return keyed
}

// tenantInContext reports whether the module keeps a tenant in contexts.
func (j *judge) tenantInContext() bool { return j.tables.TenantInContext || j.Package.TenantInContext }

func (j *judge) know(facts *eval.Facts) *knowledge {
	k := j.knowledge[facts]
	if k == nil {
		k = &knowledge{facts.Sure(j.world.Enforced), facts.Lenient(j.world.Enforced)}
		j.knowledge[facts] = k
	}
	return k
}

func (j *judge) begin(event *eval.Event, site ir.Site) *access {
	a := &access{judge: j, event: event, site: site, knowledge: j.know(event.Facts)}
	a.judgement = &judgement{
		in: j.out, pos: cmp.Or(event.Pos, j.Func.Pos), own: event.Kind == ir.Relower && (event.Duty == nil || event.Duty.Flags&ir.Held == 0), hand: event.Scope.Hand(), handPos: event.Scope.Func.Pos,
		givesTenant: event.Kind == ir.GiveTenant || event.Kind == ir.OwnForeignID,
		store:       site.Store, action: noun(site), subject: site.Name,
	}
	if duty := event.Duty; duty != nil {
		a.from, a.trail, a.flags = duty.From, duty.Trail, duty.Flags
	}
	if event.Async {
		a.flags |= ir.Detached
	}
	if role := j.Func.Role; site.Store == ir.Memory || site.Store == ir.Table && (words.IsMemoryTable(site.Name) || role.Known && role.Store == ir.Memory) {
		a.flags |= ir.InMemory
	}
	return a
}

// maxHops bounds how far a duty travels that no argument can settle.
const maxHops = 5

// leave makes a duty for the callers.
func (a *access) leave(kind ir.DutyKind, term *ir.Term) {
	duty := ir.Duty{Kind: kind, Term: eval.Compact(term), Flags: a.flags}
	if before := a.event.Duty; before != nil {
		duty.Hand, duty.Hops = before.Hand, before.Hops
	}
	if a.hand.Source > eval.InRow && duty.Hand == "" && kind != ir.GiveTenant {
		duty.Hand = a.hand.Name
	}
	if !term.FromCaller() {
		duty.Hops++
	}
	if duty.Hops <= maxHops {
		a.leaves = append(a.leaves, duty)
	}
}

// end applies suppressions, and records the judgement and its duties.
func (a *access) end() {
	if a.allow = a.allowed(); a.allow != nil {
		a.exempt("allowed: " + a.allow.Reason)
		a.defect, a.ifInHand, a.delegates = nil, nil, false
		if a.family != nil {
			a.family.ifByTenant, a.family.ifRestricted = nil, nil
		}
		a.leaves = slices.DeleteFunc(a.leaves, func(d ir.Duty) bool { return d.Kind != ir.GiveTenant })
		for i := range a.leaves {
			a.leaves[i].Flags |= ir.Allowed
		}
	}
	point := ir.Point{Func: a.Func.Name, Index: int32(len(a.out.judgements))}
	const maxTrail = 5
	trail := append([]string{a.Package.Path + " " + a.Func.Display}, a.trail[max(0, len(a.trail)-maxTrail):]...)
	mattered := a.verdict != "" || a.defect != nil || a.family != nil
	for _, duty := range a.leaves {
		key := duty.Term.Hash() + uint64(duty.Kind) + uint64(duty.Flags)<<8
		if duty.Kind == ir.GiveTenant {
			key = duty.Term.Site().Filter.Hash() + uint64(duty.Flags)
		}
		if duty.From, duty.Trail = point, trail; !a.left[key] && len(a.duties) < eval.MaxDuties {
			a.left[key], a.duties, mattered = true, append(a.duties, duty), true
		}
	}
	if mattered || a.event.Duty != nil {
		a.out.judgements = append(a.out.judgements, a.judgement)
	}
}

// allowed returns the suppression that covers what is wrong with the access, or what may be.
func (a *access) allowed() *ir.Allow {
	if len(a.Package.Allows) == 0 {
		return nil
	}
	var rules []rule.Name
	if a.defect != nil {
		rules = append(rules, a.defect.rule)
	}
	if !a.fails() && a.site.Filter != nil && slices.ContainsFunc(a.leaves, func(d ir.Duty) bool { return d.Kind != ir.GiveTenant }) {
		rules = append(rules, a.rule(), rule.Ownership)
	}
	if a.family != nil && (a.family.ifByTenant != nil || a.family.ifRestricted != nil) {
		rules = append(rules, a.rule())
	}
	return allowAt(a.Package, a.pos, rules...)
}

// inHand reports whether this function has a tenant in hand, other than in a row that it was given.
func (a *access) inHand() bool { return a.hand.Source > eval.InRow }
