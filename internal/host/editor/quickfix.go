package editor

import (
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/astutil"

	"github.com/tenantvet/tenantvet/internal/host/mend"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/config"
)

// QuickFixes returns the edits for the finding on a line of the request's first
// package: the one that adds the tenant, if any does, and a suppression. Each
// edit takes an analysis to verify, so they are no part of the diagnostics.
func (s *Session) QuickFixes(ctx context.Context, req Request, file string, line int) (fixes []finding.Fix, err error) {
	if len(req.Packages) == 0 || len(req.Packages[0].Files) == 0 {
		return nil, nil
	}
	if err := s.turn.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.turn.Release(1)
	module := s.moduleOf(req.Packages[0], req)
	if module.Config, err = config.Find(module.Dir); err != nil {
		return nil, err
	}
	m, err := mend.New(ctx, module, req.Overlay)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(m.Before.Findings, func(f finding.Finding) bool {
		return f.Pos.File == file && f.Pos.Line == line && f.Rule != rule.Directive
	})
	if i < 0 {
		return nil, nil
	}
	f := m.Before.Findings[i]
	mended, _, err := m.Mend(ctx, []finding.Finding{f})
	if err != nil {
		return nil, err
	}
	for _, f := range mended {
		fixes = append(fixes, *f.Fix)
	}
	text, err := req.Overlay.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return append(fixes, suppression(f, string(text))), nil
}

// suppression returns the comment above a finding's statement. It has no reason
// yet, and is reported until it has one.
func suppression(f finding.Finding, text string) finding.Fix {
	fset, at := token.NewFileSet(), f.Pos
	file, _ := parser.ParseFile(fset, at.File, text, parser.SkipObjectResolution) // it has been analysed
	if tokens := fset.File(file.FileStart); tokens != nil && at.Line <= tokens.LineCount() {
		pos := tokens.LineStart(at.Line) + token.Pos(at.Column-1)
		path, _ := astutil.PathEnclosingInterval(file, pos, pos)
		if i := slices.IndexFunc(path, func(n ast.Node) bool { _, ok := n.(ast.Stmt); return ok }); i >= 0 {
			at.Line = tokens.PositionFor(path[i].Pos(), false).Line
		}
	}
	lines := strings.Split(text, "\n")
	line := lines[min(at.Line, len(lines))-1]
	comment := line[:len(line)-len(strings.TrimLeft(line, " \t"))] + "//tenantvet:allow " + string(f.Rule) + " \n"
	at.Column = 1
	return finding.Fix{Message: "allow it with a reason", Edits: []finding.Edit{{Start: at, End: at, Text: comment}}}
}
