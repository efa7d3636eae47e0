package baseline

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// A Match is a baseline set against the findings of a run.
type Match struct {
	// Fresh holds the findings that no entry accepts, in their order.
	Fresh []finding.Finding

	entries []entry
	// spent counts, for each entry, the findings that it accounts for.
	spent      []int
	byFunction map[function][]int
}

type function struct{ pkg, name string }

// A likeness reports whether an entry may be the record of a finding's mistake,
// which shows at a place of the entry's function.
type likeness func(e entry, f finding.Finding, at finding.Cover) bool

func isIdentical(e entry, f finding.Finding, _ finding.Cover) bool { return e.identity == identify(f) }

func isUnchanged(e entry, f finding.Finding, at finding.Cover) bool {
	return isIdentical(e, f, at) && e.Message == recorded(f)
}

// hasMoved holds where one cause shows in several functions, and another of them now comes first.
func hasMoved(e entry, f finding.Finding, at finding.Cover) bool {
	return e.Rule == f.Rule && e.Kind == f.Kind.String() && e.Subject == at.Subject
}

func hasOtherKind(e entry, f finding.Finding, at finding.Cover) bool {
	return e.isFromFirstRelease() && e.Subject == at.Subject && isAdvice(e.Rule) == isAdvice(f.Rule)
}

// hasOtherSubject does not hold for a table, whose name is the schema's and not the analysis's choice.
func hasOtherSubject(e entry, f finding.Finding, at finding.Cover) bool {
	return e.isFromFirstRelease() && e.Rule == f.Rule && !at.IsTable
}

func isAdvice(name rule.Name) bool {
	return name == rule.Namespace || name == rule.Signature || name == rule.Directive
}

// Match gives each entry as many findings as it counts, the most alike first.
// So where a mistake occurs more often than recorded, the new ones are taken to
// be those with other messages, and then the last. strictOnly holds what the run
// leaves out because it is not strict: its entries are not stale.
func (b *Baseline) Match(findings, strictOnly []finding.Finding) *Match {
	m := &Match{entries: b.all(), spent: make([]int, len(b.all())), byFunction: map[function][]int{}}
	for i, e := range m.entries {
		key := function{e.Package, e.Function}
		m.byFunction[key] = append(m.byFunction[key], i)
	}
	m.Fresh = m.spend(findings)
	m.spend(strictOnly)
	// The entries that one finding now stands for are not mended either.
	for _, f := range slices.Concat(findings, strictOnly) {
		for _, at := range f.Covers {
			for _, i := range m.byFunction[function{at.Package, at.Function}] {
				if e := m.entries[i]; at.Settled && m.spent[i] == 0 && (hasMoved(e, f, at) || hasOtherKind(e, f, at)) {
					m.spent[i] = 1
				}
			}
		}
	}
	return m
}

// spend returns the findings that are left without an entry.
func (m *Match) spend(findings []finding.Finding) []finding.Finding {
	left := slices.Clone(findings)
	for _, pass := range []struct {
		places func(finding.Finding) []finding.Cover
		alike  likeness
	}{
		{ownPlace, isUnchanged}, {ownPlace, isIdentical},
		{ownCovers, hasOtherKind}, {covers, hasMoved}, {ownCovers, hasOtherSubject},
		{covers, hasOtherKind}, {covers, hasOtherSubject},
	} {
		left = slices.DeleteFunc(left, func(f finding.Finding) bool { return m.accept(f, pass.places(f), pass.alike) })
	}
	return left
}

func (m *Match) accept(f finding.Finding, places []finding.Cover, alike likeness) bool {
	for _, at := range places {
		for _, i := range m.byFunction[function{at.Package, at.Function}] {
			if m.spent[i] < m.entries[i].Count && alike(m.entries[i], f, at) {
				m.spent[i]++
				return true
			}
		}
	}
	return false
}

func ownPlace(f finding.Finding) []finding.Cover {
	return []finding.Cover{{Package: f.Package, Function: f.Function, Subject: f.Subject}}
}

func covers(f finding.Finding) []finding.Cover { return f.Covers }

// ownCovers returns the covers in a finding's own function.
func ownCovers(f finding.Finding) []finding.Cover {
	return slices.DeleteFunc(slices.Clone(f.Covers), func(c finding.Cover) bool { return c.Package != f.Package || c.Function != f.Function })
}

// A Sight reports whether a run would have found a rule's mistake in a function, if it were still there.
type Sight func(pkg, function string, name rule.Name) bool

// Pruned returns the baseline without what it records of mistakes that are seen to be gone.
func (m *Match) Pruned(sees Sight) *Baseline {
	var kept []entry
	for i, e := range m.entries {
		if sees(e.Package, e.Function, e.Rule) {
			e.Count = m.spent[i]
		}
		if e.Count > 0 {
			kept = append(kept, e)
		}
	}
	return &Baseline{kept}
}
