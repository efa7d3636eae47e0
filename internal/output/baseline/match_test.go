package baseline

import (
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// released returns the baseline that the first release wrote for some findings.
func released(findings ...finding.Finding) *Baseline {
	var entries []entry
	for _, f := range findings {
		entries = append(entries, entry{identify(f), f.Message, 1})
	}
	return fromEntries(entries)
}

// covering returns a finding that shows in its own function and in others.
func covering(f finding.Finding, functions ...string) finding.Finding {
	for i, function := range append([]string{f.Function}, functions...) {
		f.Covers = append(f.Covers, finding.Cover{Package: f.Package, Function: function, Subject: f.Subject, IsTable: f.Rule == rule.Query, Settled: i == 0})
	}
	return f
}

func TestTheSameMistakeUnderAnotherName(t *testing.T) {
	for _, test := range []struct {
		name         string
		was          finding.Finding
		change       func(*finding.Finding)
		old, current bool // whether each kind of baseline accepts it
	}{
		{"at a caller", query(1), func(f *finding.Finding) { f.Function = "Handle" }, true, true},
		{"other kind", query(1), func(f *finding.Finding) { f.Kind = rule.IDOnly }, true, false},
		{"other rule at a caller", query(1), func(f *finding.Finding) { f.Function, f.Rule = "Handle", rule.Ownership }, true, false},
		{"other name of a cache", cacheKey(), func(f *finding.Finding) { f.Subject = "client" }, true, false},
		{"other table", query(1), func(f *finding.Finding) { f.Subject = "invoices" }, false, false},
		{"other rule and subject", cacheKey(), func(f *finding.Finding) { f.Rule, f.Subject = rule.Retrieval, "articles" }, false, false},
		{"advice", query(1), func(f *finding.Finding) { f.Rule = rule.Namespace }, false, false},
	} {
		now := test.was
		test.change(&now)
		now = covering(now, test.was.Function)
		for b, want := range map[*Baseline]bool{released(test.was): test.old, New([]finding.Finding{test.was}): test.current} {
			if got := len(b.Match([]finding.Finding{now}, nil).Fresh) == 0; got != want {
				t.Errorf("%s: accepted = %t by %v", test.name, got, b.entries)
			}
		}
	}
}

func TestAnEntryGoesToItsOwnFindingFirst(t *testing.T) {
	added := query(1)
	added.Function = "Added"
	fresh := released(query(2)).Match([]finding.Finding{covering(added, query(2).Function), covering(query(2))}, nil).Fresh
	if len(fresh) != 1 || fresh[0].Function != "Added" {
		t.Errorf("got %v", fresh)
	}
}

func TestPruned(t *testing.T) {
	in := func(function string) finding.Finding {
		f := query(1)
		f.Function = function
		return f
	}
	b := New([]finding.Finding{in("Twice"), in("Twice"), in("Mended"), in("Unseen"), in("Strict"), in("Merged")})
	twice := covering(in("Twice"), "Merged", "Mended")
	twice.Covers[1].Settled = true
	pruned := b.Match([]finding.Finding{twice, in("New")}, []finding.Finding{in("Strict")}).
		Pruned(func(_, function string, _ rule.Name) bool { return function != "Unseen" })
	if want := New([]finding.Finding{in("Twice"), in("Unseen"), in("Strict"), in("Merged")}); pruned.Digest() != want.Digest() {
		t.Errorf("got %v", pruned.entries)
	}
}
