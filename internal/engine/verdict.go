package engine

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// severity orders verdicts: an access has the worst that any caller gives it.
func severity(v finding.Verdict) int {
	return slices.Index([]finding.Verdict{"", finding.Exempt, finding.Scoped, finding.Unknown, finding.Unscoped}, v)
}

// final returns an access's verdict, now that its callers have been judged.
func (a *analysis) final(j *judgement) (finding.Verdict, string) {
	if done := j.settled; done != nil {
		return done.verdict, done.reason
	}
	j.settled = &outcome{} // a recursive call adds nothing
	verdict, reason := j.verdict, j.reason
	if j.twin != nil && (j.twin.allow != nil || j.twin.defect != nil) {
		verdict, reason = a.final(j.twin)
	}
	if d := j.defect; d != nil && a.active(d) {
		verdict, reason = finding.Unscoped, a.rules[d.rule].Word(d.Printable())
	}
	var worst outcome
	for _, child := range j.children {
		v, why := a.final(child)
		if child.own && j.delegates || child.givesTenant && v != finding.Unscoped {
			continue // an access of its own, or nothing new
		}
		if severity(v) > severity(worst.verdict) {
			worst = outcome{v, "in " + child.in.fn.Display + ", " + why}
			if len(child.children) > 0 {
				worst.reason = why
			}
		}
	}
	if verdict == finding.Unknown && worst.verdict != "" {
		verdict, reason = worst.verdict, worst.reason
	}
	*j.settled = outcome{verdict, reason}
	return verdict, reason
}

type outcome struct {
	verdict finding.Verdict
	reason  string
}

// accesses lists each access once. A wrapper's callers are listed in its place.
func (r *reporter) accesses(judgements []*judgement) {
	type place struct {
		pos     ir.Pos
		subject string
	}
	index := map[place]int{}
	for _, j := range judgements {
		reported := j.defect != nil && r.active(j.defect)
		wraps := j.delegates && (j.parent != nil && j.parent.delegates || !j.staysOpen(0))
		if !reported && (!j.own || wraps) || reported && !j.own && !j.givesTenant && j.parent != nil {
			continue
		}
		verdict, reason := r.final(j)
		at := r.position(j.pos)
		if verdict == "" || r.config.Excludes(at.File) {
			continue
		}
		access := finding.Access{
			Pos: at, Package: r.pkg.Path, Function: j.in.fn.Display, Store: j.store.String(),
			Action: j.action, Subject: j.subject, Verdict: verdict, Reason: reason, Undescribed: j.reason == undescribed,
		}
		if i, seen := index[place{j.pos, j.subject}]; !seen {
			index[place{j.pos, j.subject}], r.out.Accesses = len(r.out.Accesses), append(r.out.Accesses, access)
		} else if severity(verdict) > severity(r.out.Accesses[i].Verdict) {
			r.out.Accesses[i] = access
		}
	}
}

// staysOpen reports whether some caller of a wrapper leaves its access unreadable, or it has none.
func (j *judgement) staysOpen(depth int) bool {
	const maxDepth = 8
	return j.delegates && (len(j.children) == 0 || depth < maxDepth && slices.ContainsFunc(j.children, func(c *judgement) bool { return c.staysOpen(depth + 1) }))
}
