package engine

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/engine/rules"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// evidence says why an access has its verdict.
type evidence struct {
	reason string
	// open is what was left to prove. If it is nil, the others say how the access was reached.
	open   *obligation
	visit  *reach.Visit
	event  *eval.Event
	access *facts.Access
}

func (o obligation) evidence(reason string) evidence {
	return evidence{reason: reason, open: &o, visit: o.caller, access: o.access}
}

// reachedBy notes a visit that gets to the access.
func (e *entry) reachedBy(v *reach.Visit, actor facts.ActorKind) {
	if e.visits == nil {
		e.visits = map[facts.ActorKind][]*reach.Lineage{}
	}
	e.visits[actor] = append(e.visits[actor], v.Lineage())
}

func (j *judge) listAccesses(out *finding.Result) {
	for key, e := range j.entries {
		at := e.position()
		if e.problem != "" {
			out.Problems = append(out.Problems, finding.Problem{Pos: at, Package: e.pkg.Path, Kind: finding.BadStatement, Reason: e.problem})
		}
		if e.verdict == "" || j.config.Excludes(at.File) {
			continue
		}
		a := finding.Access{
			Pos: at, Package: e.pkg.Path, Function: e.fn.Display, Store: e.site.Store.String(), Action: rules.Action(e.site), Subject: key.subject,
			Column: j.tenantColumn(e.site), Verdict: e.verdict, Reason: e.reason, Undescribed: e.site.Is(ir.Undescribed),
			Entry: entryOf(e.visit.Entry, e.access.Actor.Kind), Entries: e.allEntries(),
		}
		if e.open == nil {
			a.Steps = j.stepsTo(e.visit, e.event, e.access)
		} else {
			a.Steps = j.stepsOf(*e.open)
		}
		if e.verdict == finding.Unknown || e.verdict == finding.Unscoped {
			a.Guard = cmp.Or(j.awaitedGuard(*e.open), j.awaitedMiddleware(*e.open))
		}
		if e.verdict == finding.Unknown {
			a.Cause, a.Remedy = causeOfUnknown(*e.open), remedyOf(*e.open, a.Guard)
		}
		out.Accesses = append(out.Accesses, a)
	}
}

// listDismissed says why the uses of stores that have no verdict need none.
func (j *judge) listDismissed(out *finding.Result, evaluations []*eval.Evaluation) {
	listed := map[finding.Position]bool{}
	for _, a := range out.Accesses {
		listed[a.Pos] = true
	}
	for _, ev := range evaluations {
		for _, event := range ev.Events {
			access, ok := event.What.(*eval.Access)
			if !ok || event.Frame.Package == nil {
				continue
			}
			if at := placeOf(event.Frame, event.Pos); !listed[at.position()] {
				listed[at.position()] = true
				out.Dismissed = append(out.Dismissed, finding.Hint{Pos: at.position(), Package: at.pkg.Path, Message: whyDismissed(at, access)})
			}
		}
	}
	slices.SortFunc(out.Dismissed, func(a, b finding.Hint) int { return a.Pos.Compare(b.Pos) })
}

func whyDismissed(at place, access *eval.Access) string {
	switch {
	case at.pkg.ForTests:
		return "the package holds test doubles or test helpers"
	case access.Wrapped:
		return "the function passes its parameters on to a store, so each of its callers is judged in its place"
	case slices.ContainsFunc(access.Sites, func(site ir.Site) bool { return site.Store == ir.Model }):
		return "the call of a model has no prompt-cache key to judge"
	case len(access.Sites) == 0:
		return "the call touches no table, index, memory or cache"
	}
	return "nothing shows a tenant's data being kept there between requests, or no entry gets there"
}

// tenantColumn returns the column or field that holds the tenant of a site's own data, or "".
func (j *judge) tenantColumn(site ir.Site) string {
	if !site.Is(ir.Unreadable) && (site.Is(ir.Root) || j.world.Words.Tenant(site.Column) == ir.Outer) {
		return site.Column
	}
	for leaf := range facts.Leaves(site.Filter) {
		if site.Store != ir.Table && leaf.Kind == ir.KindEquals && leaf.Column().Boundary() == ir.Outer {
			return leaf.Text
		}
	}
	return ""
}

func entryOf(e *reach.Entry, actor facts.ActorKind) finding.Entry {
	out := finding.Entry{Name: e.Name, Actor: actor.String()}
	if e.Route != nil && e.Route.Frame.Package != nil {
		out.Route = placeOf(e.Route.Frame, e.Route.Pos).position()
	}
	return out
}

func (e *entry) allEntries() (all []finding.Entry) {
	for actor := range maps.Keys(e.visits) {
		for _, from := range reach.Entries(e.visits[actor]) {
			all = append(all, entryOf(from, actor))
		}
	}
	slices.SortFunc(all, func(a, b finding.Entry) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), a.Route.Compare(b.Route), cmp.Compare(a.Actor, b.Actor))
	})
	return slices.Compact(all)
}

func causeOfUnknown(o obligation) finding.Cause {
	isRequest := o.visit.Entry.Func == nil || o.visit.Entry.Func.Is(ir.IsRPC)
	switch doubt := o.fault.Doubt; {
	case doubt.IsLost():
		return finding.Lost
	case doubt == blame.BySecret, doubt == blame.NoTenantActs && o.access.Actor.Kind == facts.Anonymous && isRequest:
		return finding.Login
	case doubt == blame.NoTenantActs:
		return finding.Sweep
	}
	return finding.Doubt
}
