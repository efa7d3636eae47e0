package model

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/rule"
	"github.com/tenantvet/tenantvet/internal/solve"
	"github.com/tenantvet/tenantvet/internal/words"
)

// A judge judges the events of one function.
type judge struct {
	*analysis
	*solve.Evaluation
	out       *judged
	duties    []ir.Duty
	left      map[uint64]bool
	knowledge map[*solve.Facts]*knowledge
}

// knowledge is what is sure on a path, and what may be assumed before raising an alarm.
type knowledge struct{ sure, lenient *solve.Knowledge }

// An access is one site of an event, while it is being judged.
type access struct {
	*judge
	*judgement
	*knowledge
	event *solve.Event
	site  ir.Site
	flags ir.DutyFlag
	// leaves holds the duties that the access leaves, unless it is allowed.
	leaves []ir.Duty
}

func (a *analysis) judge(ev *solve.Evaluation) (out *judged, duties []ir.Duty) {
	out = &judged{pkg: ev.Package, fn: ev.Func, routes: ev.Routes, failure: ev.Failure}
	defer func() {
		if r := recover(); r != nil {
			out.judgements, out.failure, duties = nil, fmt.Sprint("internal error: ", r), nil
		}
	}()
	j := &judge{analysis: a, Evaluation: ev, out: out, left: map[uint64]bool{}, knowledge: map[*solve.Facts]*knowledge{}}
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

// handOn leaves an event of generated code to the caller.
func (j *judge) handOn(event *solve.Event) {
	if event.Kind <= ir.OwnBuffer {
		a := j.begin(event, ir.Site{})
		a.flags |= ir.FromGenerated
		a.leave(event.Kind, event.Term)
		a.end()
	}
}

// event judges an event, except for its accesses to caches, which it returns.
func (j *judge) event(event *solve.Event) (keyed []*access) {
	switch event.Kind {
	case solve.Queued, solve.Bypassed, solve.Forwarded:
		a := j.begin(event, ir.Site{})
		a.handOff()
		a.end()
		return nil
	}
	sites := j.Sites(event.Term)
	if event.Kind == ir.Relower && event.Duty == nil && event.Scope.Hand().Source == solve.InParameter {
		sites = withPlainHandle(event.Term, sites)
	}
	if event.Kind == ir.Relower && j.awaitsCaller(event, sites) {
		return nil
	}
	for _, site := range sites {
		a := j.begin(event, site)
		switch {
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

// awaitsCaller leaves a whole call to the callers if they supply a part of its
// filter, and the rest does not scope it.
func (j *judge) awaitsCaller(event *solve.Event, sites []ir.Site) bool {
	k := j.know(event.Facts).sure
	i := slices.IndexFunc(sites, func(site ir.Site) bool {
		if !solve.Awaits(site) || site.Is(ir.Shared) || k.SiteScoped(site) {
			return false
		}
		outcome := k.Restrict(site.Filter, ir.Outer)
		return (outcome.Level == solve.Opaque || solve.AwaitsName(site)) && !overwritable(site, outcome) &&
			!slices.ContainsFunc(outcome.Leaves, func(leaf *ir.Term) bool { return clientFilter(leaf) != nil })
	})
	if i < 0 {
		return false
	}
	a := j.begin(event, sites[i])
	a.unknown("its filter comes from the caller")
	a.delegates = true
	if !sites[i].Partition.FromCaller() && !slices.ContainsFunc(k.Restrict(sites[i].Filter, ir.Outer).Leaves, func(leaf *ir.Term) bool { return leaf.Args[0].FromCaller() }) {
		a.unproved(rule.Unproved, nil).held = held
	}
	a.leave(ir.Relower, event.Term)
	a.end()
	return true
}

// tenantInContext reports whether the module keeps a tenant in contexts.
func (j *judge) tenantInContext() bool { return j.tables.TenantInContext || j.Package.TenantInContext }

func (j *judge) know(facts *solve.Facts) *knowledge {
	k := j.knowledge[facts]
	if k == nil {
		k = &knowledge{facts.Sure(j.world.Enforced), facts.Lenient(j.world.Enforced)}
		j.knowledge[facts] = k
	}
	return k
}

func (j *judge) begin(event *solve.Event, site ir.Site) *access {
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
	duty := ir.Duty{Kind: kind, Term: solve.Compact(term), Flags: a.flags}
	if before := a.event.Duty; before != nil {
		duty.Hand, duty.Hops = before.Hand, before.Hops
	}
	if a.hand.Source > solve.InRow && duty.Hand == "" && kind != ir.GiveTenant {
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
		if duty.From, duty.Trail = point, trail; !a.left[key] && len(a.duties) < solve.MaxDuties {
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

// rule returns the rule that an unscoped access falls under, if no more specific one applies.
func (a *access) rule() rule.Name {
	switch site := a.site; {
	case site.Store == ir.Model:
		return rule.PromptCache
	case a.flags&ir.InMemory != 0:
		return rule.Memory
	case site.Store == ir.Cache:
		return rule.CacheKey
	case site.Store == ir.Index, site.Action == ir.Search, site.Is(ir.Like) && site.Reads() && a.inHand():
		return rule.Retrieval
	}
	return rule.Query
}

// report gives the access a defect, and returns it for further details.
func (a *access) report(name rule.Name, kind rule.Kind, value *ir.Term) *defect {
	d := a.newDefect(name, kind, value)
	a.flag(d)
	return d
}

// unproved gives the access a defect that only strict reports.
func (a *access) unproved(kind rule.Kind, value *ir.Term) *defect {
	return a.strictly(a.rule(), kind, value)
}

func (a *access) strictly(name rule.Name, kind rule.Kind, value *ir.Term) *defect {
	d := a.newDefect(name, kind, value)
	d.strict = true
	a.flag(d)
	return d
}

func (a *access) newDefect(name rule.Name, kind rule.Kind, value *ir.Term) *defect {
	d := &defect{rule: name, Defect: rule.Defect{
		Kind: kind, Action: a.action, Subject: a.subject, Tenant: a.handName(),
		Column: cmp.Or(a.site.Column, a.world.Words.Word(ir.Outer)),
	}}
	if d.ByParent = a.site.Column != "" && !a.site.Is(ir.Root) && a.world.Words.Tenant(a.site.Column) == 0; d.ByParent {
		d.Column = "its parent's " + a.world.Words.Word(ir.Outer)
	}
	if value != nil && (!value.IsZero() || kind == rule.ConstantScope) {
		d.Value = solve.Describe(value)
	}
	if a.event.Duty != nil {
		d.Via = a.event.Callee
	}
	return d
}

// handName names the tenant that this function, or one on the way to the access, has in hand.
func (a *access) handName() string {
	switch {
	case a.hand.Source != solve.NoHand:
		return cmp.Or(a.hand.Name, "a tenant")
	case a.event.Duty != nil:
		return a.event.Duty.Hand
	}
	return ""
}

// inHand reports whether this function has a tenant in hand, other than in a row that it was given.
func (a *access) inHand() bool { return a.hand.Source > solve.InRow }

func noun(site ir.Site) string {
	switch {
	case site.Store == ir.Model:
		return "model call"
	case site.Is(ir.Upsert):
		return "upsert"
	case site.Action == ir.Search:
		return "search"
	case site.Action == ir.Delete:
		return "delete"
	case site.Store == ir.Table && !site.Is(ir.BySignature):
		return map[ir.Action]string{ir.Read: "query", ir.Insert: "insert", ir.Update: "update"}[site.Action]
	case site.Reads():
		return "read"
	}
	return "write"
}

// withPlainHandle takes the handle that a chain starts from to carry no filter.
// A function that is given the tenant beside the handle is meant to apply it.
func withPlainHandle(call *ir.Term, sites []ir.Site) []ir.Site {
	handle := call
	for handle.Kind == ir.KindCall || handle.Kind == ir.KindChoice {
		if handle.Kind == ir.KindChoice {
			handle = handle.Args[2].Bare()
		} else {
			handle = handle.Args[0].Bare()
		}
	}
	if handle.Kind != ir.KindParam {
		return sites
	}
	plain := &ir.Substitution{Traits: ir.HasParam, Leaf: func(t *ir.Term) *ir.Term {
		switch {
		case t.Kind == ir.KindOpaque && len(t.Args) == 1 && t.Args[0].Bare().Is(handle):
			return ir.Anything
		case t.Kind == ir.KindOpaque || t.Kind == ir.KindEquals:
			return t
		}
		return nil
	}}
	sites = slices.Clone(sites)
	for i := range sites {
		sites[i].Filter = plain.Apply(sites[i].Filter)
	}
	return sites
}
