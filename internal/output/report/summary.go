package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

type summary struct {
	Scoped   int `json:"scoped"`
	Exempt   int `json:"exempt"`
	Unscoped int `json:"unscoped"`
	Unknown  int `json:"unknown"`
}

// causes counts the unknown accesses.
type causes struct {
	Sweep int `json:"sweep"`
	Login int `json:"login"`
	Doubt int `json:"doubt"`
	Lost  int `json:"lost"`
}

func (r *Report) counts() (s summary, c causes) {
	verdicts, unknown := map[finding.Verdict]int{}, map[finding.Cause]int{}
	for _, a := range r.Accesses {
		verdicts[a.Verdict]++
		unknown[a.Cause]++
	}
	return summary{verdicts[finding.Scoped], verdicts[finding.Exempt], verdicts[finding.Unscoped], verdicts[finding.Unknown]},
		causes{unknown[finding.Sweep], unknown[finding.Login], unknown[finding.Doubt], unknown[finding.Lost]}
}

// String leaves out the causes that do not occur.
func (c causes) String() string {
	parts := []string{count(c.Sweep, "sweep", "sweeps"), count(c.Login, "login", "logins"), count(c.Doubt, "doubt", "doubts"),
		fmt.Sprintf("%d where the analysis lost track", c.Lost)}
	return strings.Join(filter(parts, func(part string) bool { return part[0] != '0' }), ", ")
}

// WriteSummary writes what ends a run on standard error: all that was not
// analysed, and the count of each verdict.
func (r *Report) WriteSummary(w io.Writer) error {
	lines := append(r.skippedLines(), r.leftOutLines()...)
	for _, p := range r.Problems {
		lines = append(lines, fmt.Sprintf("tenantvet: %s: %s", cmp.Or(r.place(p.Pos).Where(), p.Package), describe(p)))
	}
	for _, h := range r.Hints {
		lines = append(lines, fmt.Sprintf("tenantvet: %s: hint: %s", r.place(h.Pos).Where(), h.Message))
	}
	for _, setting := range r.Unmatched {
		lines = append(lines, fmt.Sprintf("tenantvet: warning: %s matches nothing in the analysed modules; check its import path and name", setting))
	}
	lines = slices.Concat(lines, r.undescribedLines(), r.guardLines())
	if r.Stale > 0 {
		lines = append(lines, fmt.Sprintf(`tenantvet: the baseline has %s; "tenantvet baseline -prune" removes what is mended`, count(r.Stale, "stale entry", "stale entries")))
	}
	counts, unknown := r.counts()
	lines = append(lines, fmt.Sprintf("tenantvet: %s; %s: %d scoped, %d exempt, %d unscoped, %d unknown",
		r.headline(), count(len(r.Accesses), "access", "accesses"),
		counts.Scoped, counts.Exempt, counts.Unscoped, counts.Unknown))
	if counts.Unknown > 0 {
		line := "tenantvet: unknown is not proved safe (" + unknown.String() + ")"
		if !r.Strict {
			line += "; -strict reports those accesses too"
		}
		lines = append(lines, line)
	}
	if counts.Unknown > 0 || len(r.Findings) > 0 {
		lines = append(lines, `tenantvet: "tenantvet why FILE:LINE" explains a verdict`)
	}
	return writeLines(w, lines)
}

// guardLines names the code out of sight that many verdicts wait on.
func (r *Report) guardLines() []string {
	const many, mostNamed = 3, 3
	waiting := map[string]int{}
	for _, a := range r.Accesses {
		waiting[a.Guard]++
	}
	guards := filter(slices.Sorted(maps.Keys(waiting)), func(guard string) bool { return guard != "" && waiting[guard] >= many })
	slices.SortStableFunc(guards, func(a, b string) int { return waiting[b] - waiting[a] })
	return each(guards[:min(len(guards), mostNamed)], func(guard string) string {
		return fmt.Sprintf("tenantvet: %d accesses wait on %s, which is out of sight; if it checks who owns the ids that it gets, add to .tenantvet.yml: tenant: {guards: [%s]}",
			waiting[guard], guard[strings.LastIndexByte(guard, '/')+1:], guard)
	})
}

// WriteSkipped writes the part of the summary that names the packages which were not analysed.
func (r *Report) WriteSkipped(w io.Writer) error { return writeLines(w, r.skippedLines()) }

// skippedLines has one entry for each cause.
func (r *Report) skippedLines() (lines []string) {
	byCause := map[string][]string{}
	for _, s := range r.Skipped {
		byCause[s.Cause] = append(byCause[s.Cause], s.Package)
	}
	for _, s := range r.Skipped {
		packages := []string{s.Package}
		if s.Cause != "" {
			packages, byCause[s.Cause] = byCause[s.Cause], nil
		}
		if len(packages) == 0 {
			continue
		}
		// A compiler's errors come one to a line.
		reason := strings.Split(strings.TrimSpace(s.Reason), "\n")
		lines = append(lines, fmt.Sprintf("tenantvet: skipped %s: %s", firstFew(packages), reason[0]))
		for _, more := range reason[1:] {
			lines = append(lines, "    "+strings.TrimSpace(more))
		}
	}
	return lines
}

// WriteLeftOut writes the part of the summary that names the files left out, if any.
func (r *Report) WriteLeftOut(w io.Writer) error { return writeLines(w, r.leftOutLines()) }

func (r *Report) leftOutLines() []string {
	if len(r.LeftOut) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("tenantvet: build tags leave out %s; see -tags", firstFew(r.leftOut()))}
}

func (r *Report) leftOut() []string {
	return each(r.LeftOut, func(file string) string { return r.place(finding.Position{File: file}).File })
}

func firstFew(names []string) string {
	const few = 3
	if len(names) <= few {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
}

// undescribedLines names each library with calls that the catalogue does not describe.
func (r *Report) undescribedLines() []string {
	calls := map[string]int{}
	for _, a := range r.Accesses {
		if a.Undescribed && a.Verdict != finding.Exempt {
			calls[a.Subject]++
		}
	}
	return each(slices.Sorted(maps.Keys(calls)), func(library string) string {
		return fmt.Sprintf("tenantvet: %s: %s not described, and so unknown; add an entry under calls in .tenantvet.yml (see docs/catalogue.md)",
			library, count(calls[library], "call", "calls"))
	})
}

func (r *Report) headline() string {
	text := count(len(r.Findings), "finding", "findings")
	if r.Baselined > 0 {
		text += fmt.Sprintf(" (%d more in the baseline)", r.Baselined)
	}
	if r.Earlier > 0 {
		text += fmt.Sprintf(" (%d more that %s had already)", r.Earlier, r.Revision)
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
