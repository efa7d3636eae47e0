package report

import (
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

func TestSummaryNamesUndescribedLibraries(t *testing.T) {
	r := &Report{Result: finding.Result{Accesses: []finding.Access{
		{Subject: "example.com/kv", Verdict: finding.Unknown, Undescribed: true},
		{Subject: "example.com/kv", Verdict: finding.Unknown, Undescribed: true},
		{Subject: "example.com/allowed", Verdict: finding.Exempt, Undescribed: true},
		{Subject: "invoices", Verdict: finding.Unknown},
	}}}
	var summary strings.Builder
	if err := r.WriteSummary(&summary); err != nil {
		t.Fatal(err)
	}
	const want = "tenantvet: example.com/kv: 2 calls not described, and so unknown; add an entry under calls"
	if got := summary.String(); !strings.Contains(got, want) || strings.Count(got, "not described") != 1 {
		t.Errorf("got %q, want one line with %q", got, want)
	}
}
