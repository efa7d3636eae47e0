package golang_test

import (
	"os"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/testkit/sourcetest"
)

// Each construct has a statement in or after it, so one that is dropped shows too.
func TestEveryConstructIsFollowed(t *testing.T) {
	source, err := os.ReadFile("testdata/constructs.go")
	if err != nil {
		t.Fatal(err)
	}
	project, pkg := sourcetest.Lower(t, string(source))
	result, err := project.Check(t.Context(), []*ir.Package{pkg}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range result.Problems {
		t.Errorf("line %d: %s", problem.Pos.Line, problem.Reason)
	}
	verdicts := map[int]finding.Verdict{}
	for _, access := range result.Accesses {
		verdicts[access.Pos.Line] = access.Verdict
	}
	for i, line := range strings.Split(string(source), "\n") {
		var want finding.Verdict
		switch {
		case strings.Contains(line, "(own, "):
			want = finding.Scoped
		case strings.Contains(line, "(all)"):
			want = finding.Unscoped
		default:
			continue
		}
		if got := verdicts[i+1]; got != want {
			t.Errorf("line %d: %s is %q, want %q", i+1, strings.TrimSpace(line), got, want)
		}
	}
}
