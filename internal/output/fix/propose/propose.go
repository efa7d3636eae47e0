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
	open := p.openAccesses(f)
	p.isSignedIn = !slices.ContainsFunc(open, func(a finding.Access) bool {
		return slices.ContainsFunc(a.Entries, func(e finding.Entry) bool { return e.Actor != "tenant" })
	})
	// The filter or key is written where the access is, or where the finding is.
	for _, pos := range slices.Compact(append(slices.Clone(f.Accesses), f.Pos)) {
		use, ok := p.useAt(pos)
		accesses := slices.DeleteFunc(slices.Clone(open), func(a finding.Access) bool { return pos != f.Pos && a.Pos != pos })
		if !ok || len(accesses) == 0 {
			continue
		}
		for _, fix := range p.fixesAt(use, accesses, slices.Contains(f.Accesses, pos)) {
			isKnown := slices.ContainsFunc(fixes, func(other finding.Fix) bool { return slices.Equal(other.Edits, fix.Edits) })
			if len(fix.Edits) > 0 && !isKnown && len(fixes) < maxFixes {
				fixes = append(fixes, fix)
			}
		}
	}
	return fixes
}

// openAccesses returns those of a finding that are blamed or, if none is, those that are not proved.
func (p *Program) openAccesses(f finding.Finding) []finding.Access {
	byVerdict := map[finding.Verdict][]finding.Access{}
	for _, a := range p.Accesses {
		if slices.Contains(f.Accesses, a.Pos) {
			byVerdict[a.Verdict] = append(byVerdict[a.Verdict], a)
		}
	}
	if blamed := byVerdict[finding.Unscoped]; len(blamed) > 0 {
		return blamed
	}
	return byVerdict[finding.Unknown]
}

// fixesAt returns the edits of a call that makes some accesses or, unless isDirect, leads to them.
func (p *Program) fixesAt(use expr, accesses []finding.Access, isDirect bool) (fixes []finding.Fix) {
	store := accesses[0].Store
	if store == "cache" || store == "memory" {
		if key := structKeyOf(use); key != nil && isDirect {
			return []finding.Fix{p.structKeyFix(use, key)}
		}
		if fixes = p.keyFixes(use); store == "cache" && isDirect {
			return fixes
		}
	}
	fixes = append(p.statementFixes(use, accesses), fixes...)
	for _, a := range accesses {
		fixes = slices.Concat(fixes, p.filterFixes(use, p.columnOf(a)), p.builderFixes(use, a))
	}
	return fixes
}
