package engine

import (
	"cmp"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/reach"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

func (j *judge) listAccesses(out *finding.Result) {
	lineage := newLineage(j.stops)
	for _, e := range j.entries {
		at := e.position()
		if e.problem != "" {
			out.Problems = append(out.Problems, finding.Problem{Pos: at, Package: e.Package.Path, Kind: finding.BadStatement, Reason: e.problem})
		}
		if e.verdict == "" || j.config.Excludes(at.File) {
			continue
		}
		a := finding.Access{
			Pos: at, Package: e.Package.Path, Function: e.Func.Display, Store: e.store.String(), Action: e.action, Subject: e.subject,
			Column: e.column, Verdict: e.verdict, Reason: e.reason, Undescribed: e.isUndescribed,
			Entry: entryOf(e.stop.Entry), Entries: lineage.entriesOf(e.stops), Steps: j.steps(e.stop, e.evidence),
		}
		a.Entry.Actor = e.actor.String()
		if e.verdict == finding.Unknown || e.verdict == finding.Unscoped {
			a.Guard = cmp.Or(j.awaitedGuard(e.open), j.awaitedMiddleware(e.open, e.stop.Entry))
		}
		if e.verdict == finding.Unknown {
			a.Cause, a.Remedy = causeOfUnknown(e.open, e.stop.Entry), remedyOf(e.open, a.Guard)
		}
		out.Accesses = append(out.Accesses, a)
	}
}

// A dismissal says why a use of a store needs no verdict, in case it gets none.
type dismissal struct {
	at  place
	why string
}

func (j *judge) listDismissed(out *finding.Result) {
	listed := map[finding.Position]bool{}
	for _, a := range out.Accesses {
		listed[a.Pos] = true
	}
	for _, d := range j.dismissals {
		if at := d.at.position(); !listed[at] {
			listed[at], out.Dismissed = true, append(out.Dismissed, finding.Hint{Pos: at, Package: d.at.Package.Path, Message: d.why})
		}
	}
	slices.SortFunc(out.Dismissed, func(a, b finding.Hint) int { return a.Pos.Compare(b.Pos) })
}

func whyDismissed(at place, access *eval.Access) string {
	switch {
	case at.Package.ForTests:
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

func causeOfUnknown(m *mistake, entry *reach.Entry) finding.Cause {
	switch isRequest := entry.Func == nil || entry.Func.Is(ir.IsRPC); {
	case m.doubt.IsLost():
		return finding.Lost
	case m.doubt == blame.BySecret, m.doubt == blame.NoTenantActs && m.actor == facts.Anonymous && isRequest:
		return finding.Login
	case m.doubt == blame.NoTenantActs:
		return finding.Sweep
	}
	return finding.Doubt
}
