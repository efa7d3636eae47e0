// Package propose finds the edits that may add a missing tenant to an access.
//
// It goes by syntax, types and names, and judges nothing: whether a tenant is
// trusted, and whether an edit confines the access, only the analysis of the
// edited code can say. What that cannot see is this package's concern. It
// proposes no edit that would leave a placeholder without its argument, change
// a text that other code shares, or part a cache's writes from its reads and deletes.
package propose

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// maxFixes bounds the proposals for one finding, each of which costs an analysis.
const maxFixes = 8

// For returns the edits that may mend a finding, the likeliest first.
func (p *Program) For(f finding.Finding) (fixes []finding.Fix) {
	add := func(more []finding.Fix) {
		for _, fix := range more {
			isKnown := slices.ContainsFunc(fixes, func(other finding.Fix) bool { return slices.Equal(other.Edits, fix.Edits) })
			if len(fix.Edits) > 0 && !isKnown && len(fixes) < maxFixes {
				fixes = append(fixes, fix)
			}
		}
	}
	var open []finding.Access
	for _, a := range p.Accesses {
		if slices.Contains(f.Accesses, a.Pos) && (a.Verdict == finding.Unscoped || a.Verdict == finding.Unknown) {
			open = append(open, a)
		}
	}
	// Beside an access that is blamed, those that are only not proved need no edit.
	if isUnknown := func(a finding.Access) bool { return a.Verdict == finding.Unknown }; len(slices.DeleteFunc(slices.Clone(open), isUnknown)) > 0 {
		open = slices.DeleteFunc(open, isUnknown)
	}
	p.isSignedIn = !slices.ContainsFunc(open, func(a finding.Access) bool {
		return slices.ContainsFunc(a.Entries, func(e finding.Entry) bool { return e.Actor != "tenant" })
	})
	// The filter or key is written where the access is, or where the finding is.
	for _, pos := range slices.Compact(append(slices.Clone(f.Accesses), f.Pos)) {
		use, ok := p.useAt(pos)
		if !ok {
			continue
		}
		accesses := slices.DeleteFunc(slices.Clone(open), func(a finding.Access) bool { return pos != f.Pos && a.Pos != pos })
		if len(accesses) == 0 {
			continue
		}
		switch accesses[0].Store {
		case "cache":
			add(p.keyFixes(use))
		case "memory":
			add(p.statementFixes(use, accesses))
			add(p.keyFixes(use))
		default:
			add(p.statementFixes(use, accesses))
		}
		for _, a := range accesses {
			add(p.filterFixes(use, p.columnOf(a)))
			add(p.builderFixes(use, a))
		}
	}
	return fixes
}
