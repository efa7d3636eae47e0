package pass

import (
	"cmp"
	"fmt"
	"go/token"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// problemCategory marks the diagnostics that say what could not be checked. The
// category of a finding is its rule.
const (
	problemCategory = "unchecked"
	problemURL      = "https://github.com/tenantvet/tenantvet/blob/main/docs/integrations.md#what-could-not-be-checked"
)

// A converter makes the diagnostics of one package.
type converter struct {
	pass   *analysis.Pass
	places places
	// fallback takes whatever has no place of its own: the first package clause.
	fallback token.Pos
}

func (c converter) finding(f finding.Finding) analysis.Diagnostic {
	pos := cmp.Or(c.places.find(f.Pos), c.fallback)
	d := analysis.Diagnostic{
		Pos:      pos,
		End:      c.places.end(pos),
		Category: string(f.Rule),
		Message:  f.Message,
		URL:      f.Rule.URL(),
	}
	for _, step := range f.Trace {
		d.Related = append(d.Related, c.step(step, pos))
	}
	if fix, ok := c.fix(f.Fix); ok {
		d.SuggestedFixes = []analysis.SuggestedFix{fix}
	}
	return d
}

// step points at a step, or else at the function that it is in, or else at the finding.
func (c converter) step(step finding.Step, findingPos token.Pos) analysis.RelatedInformation {
	if pos := c.places.find(step.Pos); pos.IsValid() {
		return analysis.RelatedInformation{Pos: pos, Message: step.Message}
	}
	related := analysis.RelatedInformation{Pos: findingPos, Message: step.Message}
	if step.Function != "" {
		related.Message = fmt.Sprintf("in %s.%s: %s", path.Base(step.Package), step.Function, step.Message)
	}
	if obj := declaration(c.pass.Pkg, step); obj != nil && c.pass.Fset.File(obj.Pos()) != nil {
		related.Pos = obj.Pos()
	}
	return related
}

// fix gives up unless every edit is in a file that the driver holds as the user wrote it.
func (c converter) fix(fix *finding.Fix) (analysis.SuggestedFix, bool) {
	if fix == nil || len(fix.Edits) == 0 {
		return analysis.SuggestedFix{}, false
	}
	suggested := analysis.SuggestedFix{Message: fix.Message}
	for _, edit := range fix.Edits {
		start, end := c.places.exact(edit.Start), c.places.exact(edit.End)
		if !start.IsValid() || end < start {
			return analysis.SuggestedFix{}, false
		}
		suggested.TextEdits = append(suggested.TextEdits, analysis.TextEdit{Pos: start, End: end, NewText: []byte(edit.Text)})
	}
	return suggested, true
}

// problems reports what the package's result does not cover. Diagnostics must lie
// in Go files, so the module's unreadable migrations become one diagnostic in
// each package that queries a table.
func (c converter) problems(result *finding.Result, in *inputs) []analysis.Diagnostic {
	var diagnostics []analysis.Diagnostic
	var migrations []finding.Problem
	for _, p := range slices.Concat(result.Problems, in.tables.Problems) {
		switch {
		case in.config.Excludes(p.Pos.File):
		case p.Kind != finding.BadMigration:
			diagnostics = append(diagnostics, problem(cmp.Or(c.places.find(p.Pos), c.fallback), describe(p)))
		case !slices.Contains(migrations, p):
			migrations = append(migrations, p)
		}
	}
	queries := slices.ContainsFunc(result.Accesses, func(a finding.Access) bool { return a.Store == "table" })
	if len(migrations) == 0 || !queries {
		return diagnostics
	}
	first := migrations[0]
	file, err := filepath.Rel(in.config.Dir, first.Pos.File)
	if err != nil {
		file = first.Pos.File
	}
	message := fmt.Sprintf("%s:%d: %s", filepath.ToSlash(file), first.Pos.Line, describe(first))
	if more := len(migrations) - 1; more > 0 {
		message += fmt.Sprintf(" (and %d more; run tenantvet to list them)", more)
	}
	return append(diagnostics, problem(c.fallback, message))
}

func describe(p finding.Problem) string {
	return fmt.Sprintf("%s not analysed: %s", p.Kind, p.Reason)
}

func problem(pos token.Pos, message string) analysis.Diagnostic {
	return analysis.Diagnostic{
		Pos:      pos,
		Category: problemCategory,
		Message:  strings.Join(strings.Fields(message), " "),
		URL:      problemURL,
	}
}
