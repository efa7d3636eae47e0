package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

func (r *Report) findingLines() []string {
	return each(r.Findings, func(f finding.Finding) string {
		return fmt.Sprintf("%s: %s (%s)", r.place(f.Pos).Where(), f.Message, f.Rule)
	})
}

// WriteSummary writes what ends a run on standard error: all that was not
// analysed, and the count of each verdict.
func (r *Report) WriteSummary(w io.Writer) error {
	var lines []string
	for _, s := range r.Skipped {
		// A compiler's errors come one to a line.
		reason := strings.Split(strings.TrimSpace(s.Reason), "\n")
		lines = append(lines, fmt.Sprintf("tenantvet: skipped %s: %s", s.Package, reason[0]))
		for _, more := range reason[1:] {
			lines = append(lines, "    "+strings.TrimSpace(more))
		}
	}
	for _, p := range r.Problems {
		lines = append(lines, fmt.Sprintf("tenantvet: %s: %s", cmp.Or(r.place(p.Pos).Where(), p.Package), describe(p)))
	}
	counts := r.summary()
	lines = append(lines, fmt.Sprintf("tenantvet: %s; %s: %d scoped, %d exempt, %d unscoped, %d unknown",
		r.headline(), count(len(r.Accesses), "access", "accesses"),
		counts.Scoped, counts.Exempt, counts.Unscoped, counts.Unknown))
	if counts.Unknown > 0 && !r.Strict {
		lines = append(lines, "tenantvet: unknown is not proved safe; -strict reports those accesses too")
	}
	return writeLines(w, lines)
}

func (r *Report) headline() string {
	text := count(len(r.Findings), "finding", "findings")
	if r.Baselined > 0 {
		text += fmt.Sprintf(" (%d more in the baseline)", r.Baselined)
	}
	if n := len(r.Skipped); n > 0 {
		text += ", " + count(n, "package", "packages") + " skipped"
	}
	if n := len(r.Problems); n > 0 {
		text += ", " + count(n, "place", "places") + " not analysed"
	}
	return text
}

// describe words a problem, without its place.
func describe(p finding.Problem) string {
	return fmt.Sprintf("%s not analysed: %s", p.Kind, strings.Join(strings.Fields(p.Reason), " "))
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
