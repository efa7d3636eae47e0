package report

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// writePretty shows each finding in its source, with the few steps that matter and what to do.
func (r *Report) writePretty(w io.Writer) error {
	s := r.newSheet()
	for _, f := range r.Findings {
		clauses := clausesOf(f.Message)
		steps := slices.DeleteFunc(slices.Clone(f.Trace), func(step finding.Step) bool {
			return step.Role == finding.Call || step.Pos.Line == 0 || step.Role != finding.Origin && sameLine(step.Pos, f.Pos)
		})
		s.begin(red, string(f.Rule), clauses[0], f.Pos, steps)
		for _, step := range inReadingOrder(f, steps) {
			if step.Message == "" {
				s.quote(step.Pos, red, "^", "")
			} else if step.Role != finding.Repeat {
				s.quote(step.Pos, cyan, "-", step.Message)
			}
		}
		for _, clause := range clauses[1:] {
			if mistake, ok := strings.CutPrefix(clause, "and "); ok {
				s.note("also", mistake)
			} else {
				s.note("help", clause)
			}
		}
		if repeats := slices.DeleteFunc(steps, func(step finding.Step) bool { return step.Role != finding.Repeat }); len(repeats) > 0 {
			s.note("note", "the same edit settles "+join(each(repeats, func(step finding.Step) string { return s.place(step.Pos).Where() }), ", "))
		}
		if f.Fix != nil {
			s.note("note", "-fix would "+f.Fix.Message)
		}
		s.println()
	}
	return s.flush(w)
}

// inReadingOrder returns the steps and, as one with no message, the finding
// itself. That comes first, after any other lines of its function.
func inReadingOrder(f finding.Finding, steps []finding.Step) []finding.Step {
	isNear := func(step finding.Step) bool { return step.Function == f.Function && step.Pos.File == f.Pos.File }
	near := append([]finding.Step{{Pos: f.Pos}}, filter(steps, isNear)...)
	slices.SortStableFunc(near, func(a, b finding.Step) int { return a.Pos.Line - b.Pos.Line })
	return append(near, filter(steps, func(step finding.Step) bool { return !isNear(step) })...)
}

func sameLine(a, b finding.Position) bool { return a.File == b.File && a.Line == b.Line }

var quotedOrBreak = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|; `)

// clausesOf splits a message into what is wrong and what follows that, each after a semicolon.
func clausesOf(message string) (clauses []string) {
	start := 0
	for _, match := range quotedOrBreak.FindAllStringIndex(message, -1) {
		if message[match[0]] == ';' {
			clauses, start = append(clauses, message[start:match[0]]), match[1]
		}
	}
	return append(clauses, message[start:])
}
