// Package fix applies the suggested fixes of findings to the source files.
package fix

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/tenantvet/tenantvet/internal/output/atomicfile"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// An Outcome says what Apply did.
type Outcome struct {
	// Fixed holds the findings whose fixes were written, and Left the others.
	// Positions in both are from before the edits.
	Fixed, Left []finding.Finding
	// Files holds the files that were rewritten, sorted.
	Files []string
}

// Apply makes the fixes of findings, each one whole or not at all, and replaces
// each file atomically. A fix that overlaps an earlier one is left for the next
// run. The error lists the fixes that do not fit their file or would break its
// syntax, and the files that could not be written; the rest is still applied.
func Apply(findings []finding.Finding) (Outcome, error) {
	var (
		outcome Outcome
		errs    []error
		draft   = NewDraft(os.ReadFile)
		staged  = make([]bool, len(findings))
	)
	for i, f := range findings {
		if f.Fix == nil || len(f.Fix.Edits) == 0 {
			continue
		}
		var err error
		draft, err = draft.With(f.Fix.Edits)
		staged[i] = err == nil
		if err != nil && !errors.Is(err, ErrOverlap) {
			errs = append(errs, fmt.Errorf("%s:%d: fix not applied: %w", f.Pos.File, f.Pos.Line, err))
		}
	}
	files := draft.Formatted()
	for _, path := range slices.Sorted(maps.Keys(files)) {
		if err := atomicfile.Write(path, files[path]); err != nil {
			errs = append(errs, fmt.Errorf("%s: fixes not written: %w", path, err))
			continue
		}
		outcome.Files = append(outcome.Files, path)
	}
	unwritten := func(e finding.Edit) bool { return !slices.Contains(outcome.Files, e.Start.File) }
	for i, f := range findings {
		if staged[i] && !slices.ContainsFunc(f.Fix.Edits, unwritten) {
			outcome.Fixed = append(outcome.Fixed, f)
		} else {
			outcome.Left = append(outcome.Left, f)
		}
	}
	return outcome, errors.Join(errs...)
}
