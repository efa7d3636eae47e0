package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// Earlier is an analysis of the same packages, with the same configuration and schema.
type Earlier struct {
	Result *finding.Result
	Memo   *ir.Memo
	// Packages holds, by import path, the earlier versions of those that have changed.
	Packages map[string]*ir.Package
}

// Recheck reports whether the result of an earlier analysis still holds, and if so moves it to
// where the code is now. It evaluates only what the edits reach. If it fails it may have spoilt the result.
func (p *Project) Recheck(ctx context.Context, pkgs []*ir.Package, earlier Earlier) bool {
	var edited []string
	revisions := map[string]*ir.Revision{} // by file
	pkgs = slices.Clone(pkgs)
	for i, pkg := range pkgs {
		before := earlier.Packages[pkg.Path]
		if before == nil {
			continue
		}
		revision, ok := ir.Revise(before, pkg)
		if !ok {
			return false
		}
		for _, change := range revision.Changes {
			if !slices.Equal(p.lastingLandmarks(change.Before, revision), p.lastingLandmarks(change.After, revision)) {
				return false
			}
			edited = append(edited, cmp.Or(change.After, change.Before).Name)
		}
		for _, file := range pkg.Files {
			revisions[file] = revision
		}
		pkgs[i] = revision.Package
	}
	program, _ := p.link(pkgs)
	return program.Confirms(ctx, earlier.Memo, edited) && earlier.Result.Move(func(at finding.Position) (finding.Position, bool) {
		revision := revisions[at.File]
		if revision == nil {
			return at, true
		}
		now, ok := revision.Now(ir.Pos{File: int32(slices.Index(revision.Package.Files, at.File)), Line: int32(at.Line), Column: int32(at.Column)})
		return position(revision.Package, now), ok
	})
}

// lastingLandmarks returns those of a function, which may be nil, but for the keys on lines that
// were added or removed. An access on such a line shows in the function's evaluation.
func (p *Project) lastingLandmarks(fn *ir.Func, revision *ir.Revision) []landmark {
	if fn == nil {
		return nil
	}
	return slices.DeleteFunc(p.landmarksOf(fn), func(mark landmark) bool {
		_, lasts := revision.Now(mark.pos)
		return mark.kind == usesKey && !lasts
	})
}
