package share

import (
	"cmp"
	"go/ast"
	"go/token"

	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// UncheckedURL explains the notes whose category is Unchecked.
const UncheckedURL = "https://github.com/tenantvet/tenantvet/blob/main/docs/integrations.md#what-could-not-be-checked"

// Diagnostics places notes in the files of a package, of which there is at least
// one. It adds to the file set the files that traces lead through.
func Diagnostics(notes []Note, fset *token.FileSet, files []*ast.File, readFile func(string) ([]byte, error)) []analysis.Diagnostic {
	p := places{fset: fset, files: files, readFile: readFile, others: map[string]*token.File{}}
	var all []analysis.Diagnostic
	for _, note := range notes {
		all = append(all, p.diagnostic(note))
	}
	return all
}

func (p places) diagnostic(note Note) analysis.Diagnostic {
	pos := cmp.Or(p.find(note.Pos), p.packageClause(note.Pos.File))
	d := analysis.Diagnostic{Pos: pos, End: p.end(pos), Category: note.Category, Message: note.Message, URL: UncheckedURL}
	if note.Category != Unchecked {
		d.URL = rule.Name(note.Category).URL()
	}
	for _, step := range note.Trace {
		at := p.find(step.Pos)
		if !at.IsValid() {
			at = cmp.Or(p.elsewhere(step.Pos), pos)
		}
		d.Related = append(d.Related, analysis.RelatedInformation{Pos: at, Message: step.Message})
	}
	if fix, ok := p.fix(note.Fix); ok {
		d.SuggestedFixes = []analysis.SuggestedFix{fix}
	}
	return d
}

// fix gives up unless every edit is in a file that the driver holds as the user wrote it.
func (p places) fix(fix *finding.Fix) (analysis.SuggestedFix, bool) {
	if fix == nil || len(fix.Edits) == 0 {
		return analysis.SuggestedFix{}, false
	}
	suggested := analysis.SuggestedFix{Message: fix.Message}
	for _, edit := range fix.Edits {
		start, end := p.exact(edit.Start), p.exact(edit.End)
		if !start.IsValid() || end < start {
			return analysis.SuggestedFix{}, false
		}
		suggested.TextEdits = append(suggested.TextEdits, analysis.TextEdit{Pos: start, End: end, NewText: []byte(edit.Text)})
	}
	return suggested, true
}
