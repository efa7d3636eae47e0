package mend

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/output/baseline"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/fix"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

// A trial compares the analyses before and after some edits.
type trial struct {
	before, after *workspace.Analysis
	draft         fix.Draft
	// changes holds the verdicts of the accesses, by their places before the edits.
	changes map[finding.Position][]change
	// found holds the places of the findings after them.
	found map[finding.Position]bool
}

// A change is the verdicts of one access. now is "" if it is gone.
type change struct{ was, now finding.Verdict }

func newTrial(before, after *workspace.Analysis, draft fix.Draft) trial {
	type access struct {
		pos     finding.Position
		subject string
	}
	t, now := trial{before, after, draft, map[finding.Position][]change{}, map[finding.Position]bool{}}, map[access]finding.Verdict{}
	for _, f := range after.Findings {
		t.found[f.Pos] = true
	}
	for _, a := range after.Accesses {
		now[access{a.Pos, a.Subject}] = a.Verdict
	}
	for _, a := range before.Accesses {
		t.changes[a.Pos] = append(t.changes[a.Pos], change{a.Verdict, now[access{draft.Moved(a.Pos), a.Subject}]})
	}
	return t
}

func isOpen(v finding.Verdict) bool { return v == finding.Unscoped || v == finding.Unknown }

func (c change) isProved() bool { return isOpen(c.was) && c.now == finding.Scoped }

func (c change) isWorse() bool { return !isOpen(c.was) && isOpen(c.now) }

// loads reports whether all that could be read still can.
func (t trial) loads() bool {
	failures := map[string]string{}
	for _, p := range t.before.Packages {
		failures[p.Path] = p.Failure
	}
	return len(t.after.Problems) <= len(t.before.Problems) &&
		!slices.ContainsFunc(t.after.Packages, func(p workspace.Package) bool { return p.Failure != "" && failures[p.Path] == "" })
}

// mends reports whether a finding is gone, and all that it blamed is scoped.
func (t trial) mends(f finding.Finding) bool {
	isLeft := func(c change) bool { return c.was == finding.Unscoped && c.now != finding.Scoped }
	return !t.found[t.draft.Moved(f.Pos)] && !slices.ContainsFunc(f.Accesses, func(pos finding.Position) bool {
		return !slices.ContainsFunc(t.changes[pos], change.isProved) || slices.ContainsFunc(t.changes[pos], isLeft)
	})
}

// harms reports whether there is a new finding, or an access that was settled no longer is.
func (t trial) harms() bool {
	for _, changes := range t.changes {
		if slices.ContainsFunc(changes, change.isWorse) {
			return true
		}
	}
	return len(baseline.New(t.before.Findings).Match(t.after.Findings, nil).Fresh) > 0
}
