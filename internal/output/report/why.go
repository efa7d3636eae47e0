package report

import (
	"fmt"
	"go/ast"
	"go/token"
	"io"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// WriteWhy explains the verdicts of a line, or why it has none. The report must cover the line's whole module.
func (r *Report) WriteWhy(w io.Writer, at finding.Position) error {
	s := r.newSheet()
	accesses := s.accessesAt(at)
	for _, a := range accesses {
		s.explain(a)
	}
	if len(accesses) == 0 {
		s.explainNone(at)
	}
	return s.flush(w)
}

// HasAccessAt reports whether WriteWhy has a verdict to explain.
func (r *Report) HasAccessAt(at finding.Position) bool { return len(r.newSheet().accessesAt(at)) > 0 }

// accessesAt returns those on a line, or else those of its finding, or else those of the statement that it is a part of.
func (s *sheet) accessesAt(at finding.Position) []finding.Access {
	var settled []finding.Position
	for _, f := range s.Findings {
		if sameLine(f.Pos, at) || slices.ContainsFunc(f.Trace, func(step finding.Step) bool { return step.Role == finding.Repeat && sameLine(step.Pos, at) }) {
			settled = append(settled, f.Accesses...)
		}
	}
	for _, matches := range []func(finding.Access) bool{
		func(a finding.Access) bool { return sameLine(a.Pos, at) },
		func(a finding.Access) bool { return slices.Contains(settled, a.Pos) },
		func(a finding.Access) bool { return s.isInStatement(at, a.Pos) },
	} {
		if found := filter(s.Accesses, matches); len(found) > 0 {
			return found
		}
	}
	return nil
}

// isInStatement reports whether a line is a part of the simple statement around a position.
func (s *sheet) isInStatement(line, pos finding.Position) bool {
	if line.File != pos.File {
		return false
	}
	path, _ := s.sources.enclosing(pos)
	for _, n := range path {
		if _, isBlock := n.(*ast.BlockStmt); isBlock {
			break
		}
		switch n.(type) {
		case *ast.AssignStmt, *ast.ExprStmt, *ast.ReturnStmt, *ast.DeclStmt:
			return s.spans(n, line) && !s.spansBody(n, line)
		}
	}
	return false
}

func (s *sheet) spans(n ast.Node, line finding.Position) bool {
	return s.lineOf(line.File, n.Pos()) <= line.Line && line.Line <= s.lineOf(line.File, n.End())
}

func (s *sheet) lineOf(file string, pos token.Pos) int {
	return s.sources.of(file).file.PositionFor(pos, false).Line
}

// spansBody reports whether a line is inside the body of a function in a node.
func (s *sheet) spansBody(root ast.Node, line finding.Position) bool {
	for n := range ast.Preorder(root) {
		if body, ok := n.(*ast.BlockStmt); ok && s.spans(body, line) {
			return true
		}
	}
	return false
}

var tones = map[finding.Verdict]style{finding.Scoped: green, finding.Exempt: cyan, finding.Unknown: yellow, finding.Unscoped: red}

func (s *sheet) explain(a finding.Access) {
	const maxEntries = 12
	s.begin(tones[a.Verdict], string(a.Verdict), what(a), a.Pos, a.Steps)
	for _, step := range a.Steps {
		if step.Role == finding.Use {
			s.quote(step.Pos, tones[a.Verdict], "^", step.Message)
		} else {
			s.quote(step.Pos, cyan, "-", step.Message)
		}
	}
	if len(a.Steps) == 0 {
		s.quote(a.Pos, tones[a.Verdict], "^", "")
	}
	s.note(map[finding.Verdict]string{finding.Scoped: "proof", finding.Exempt: "reason", finding.Unknown: string(a.Cause), finding.Unscoped: "blame"}[a.Verdict], a.Reason)
	if a.Entry.Name != "" {
		s.note("entry", s.describeEntry(a.Entry))
	}
	others := filter(a.Entries, func(e finding.Entry) bool { return e != a.Entry })
	for _, e := range others[:min(len(others), maxEntries)] {
		s.note("also from", s.describeEntry(e))
	}
	if more := len(others) - maxEntries; more > 0 {
		s.note("also from", fmt.Sprintf("%d more, which the audit lists", more))
	}
	for _, f := range s.Findings {
		if slices.Contains(f.Accesses, a.Pos) && a.Verdict != finding.Scoped && a.Verdict != finding.Exempt {
			s.note("finding", fmt.Sprintf("%s (%s)", s.place(f.Pos).Where(), f.Rule))
		}
	}
	if a.Remedy != "" {
		s.note("to settle it", a.Remedy)
	}
	s.println()
}

func (s *sheet) describeEntry(e finding.Entry) string {
	text := e.Name
	if e.Route.Line > 0 {
		text += ", registered at " + s.place(e.Route).Where()
	}
	return text + "; actor: " + e.Actor
}

func (s *sheet) explainNone(at finding.Position) {
	line, _ := s.sources.line(at)
	at.Column = len(line) - len(strings.TrimLeft(line, " \t")) + 1
	s.begin(bold, "no access", s.whyNone(at), finding.Position{File: at.File, Line: at.Line}, nil)
	s.println(s.margin(fmt.Sprint(at.Line), " |"), " ", s.paint("", strings.Join(strings.Fields(line), " ")))
	for _, f := range s.Findings {
		if sameLine(f.Pos, at) {
			s.note("finding", fmt.Sprintf("%s (%s)", f.Message, f.Rule))
		}
	}
	const maxListed = 8
	label, near := "leads to", s.reachedFrom(at)
	if len(near) == 0 {
		label, near = "in this function", filter(s.Accesses, func(a finding.Access) bool { return s.sharesFunction(at, a.Pos) })
	}
	for _, a := range near[:min(len(near), maxListed)] {
		s.note(label, fmt.Sprintf("%s: %s: %s", s.place(a.Pos).Where(), a.Verdict, what(a)))
	}
}

func (s *sheet) whyNone(at finding.Position) string {
	for _, d := range s.Dismissed {
		if sameLine(d.Pos, at) || s.isInStatement(at, d.Pos) {
			return d.Message
		}
	}
	path, _ := s.sources.enclosing(at)
	line, _ := s.sources.line(at)
	switch calls := s.callsOn(at); {
	case strings.TrimSpace(line) == "" || strings.HasPrefix(strings.TrimSpace(line), "//"):
		return "the line has no code"
	case len(s.reachedFrom(at)) > 0:
		return "the line only leads to accesses, which are judged where they are made"
	case len(calls) > 0:
		return "nothing that the line calls (" + firstFew(calls) + ") is itself a known store; if one is, describe it under calls in .tenantvet.yml"
	case len(path) == 0 || !s.spansBody(path[max(len(path)-2, 0)], at):
		return "the line is outside any function"
	}
	return "the line calls nothing, and touches no memory that outlives a request"
}

// callsOn returns the names that a line calls.
func (s *sheet) callsOn(at finding.Position) (names []string) {
	path, _ := s.sources.enclosing(at)
	if len(path) == 0 {
		return nil
	}
	for n := range ast.Preorder(path[len(path)-1]) {
		call, ok := n.(*ast.CallExpr)
		if !ok || s.lineOf(at.File, call.Lparen) != at.Line {
			continue
		}
		switch fun := call.Fun.(type) {
		case *ast.Ident:
			names = append(names, fun.Name)
		case *ast.SelectorExpr:
			names = append(names, fun.Sel.Name)
		}
	}
	return slices.Compact(names)
}

// reachedFrom returns the accesses whose evidence has a line as its route or as one of its calls.
func (s *sheet) reachedFrom(at finding.Position) []finding.Access {
	return filter(s.Accesses, func(a finding.Access) bool {
		return slices.ContainsFunc(a.Entries, func(e finding.Entry) bool { return sameLine(e.Route, at) }) ||
			slices.ContainsFunc(a.Steps, func(step finding.Step) bool { return step.Role == finding.Call && sameLine(step.Pos, at) })
	})
}

func (s *sheet) sharesFunction(line, pos finding.Position) bool {
	if line.File != pos.File {
		return false
	}
	path, _ := s.sources.enclosing(pos)
	return len(path) > 1 && s.spans(path[len(path)-2], line)
}
