package command

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/tenantvet/tenantvet/internal/host/collector"
	"github.com/tenantvet/tenantvet/internal/host/mend"
	"github.com/tenantvet/tenantvet/internal/output/atomicfile"
	"github.com/tenantvet/tenantvet/internal/output/baseline"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

// A repair is the edits of one run of fix, which are written together at its end.
type repair struct {
	*session
	// original and edited hold the files that change, by path.
	original, edited workspace.Overlay
	mended           int
	// left counts the findings that no edit mends.
	left int
}

func (s *session) fix(flags *flag.FlagSet) action {
	opts := analysisFlags(flags)
	onlyShow := flags.Bool("diff", false, "print the edits as a patch, and change nothing")
	return func(ctx context.Context, patterns []string) (status, error) {
		// A signal ends the search, but never the writing of the files.
		ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
		defer stop()
		out, err := s.analyse(ctx, *opts, s.widen(ctx, patterns))
		if err != nil {
			return incomplete, err
		}
		r := &repair{session: s, original: workspace.Overlay{}, edited: workspace.Overlay{}}
		for _, part := range out.Parts {
			if err := r.mend(ctx, part); err != nil {
				return incomplete, fmt.Errorf("nothing was changed: %w", err)
			}
		}
		finish, verb := r.write, "mended"
		if *onlyShow {
			finish, verb = r.show, "would mend"
		}
		if err := finish(); err != nil {
			return incomplete, err
		}
		s.note("tenantvet: %s %s in %s; %d left to mend by hand", verb, count(r.mended, "finding"), count(len(r.edited), "file"), r.left)
		if !s.whole(out) {
			return incomplete, s.newReport(out).WriteSkipped(s.stderr)
		}
		if r.left > 0 || *onlyShow && r.mended > 0 {
			return findings, nil
		}
		return clean, nil
	}
}

// mend goes on while one edit opens the way for another, so that a second run finds nothing to do.
func (r *repair) mend(ctx context.Context, part workspace.Part) error {
	defer collector.Tune()()
	accepted, err := baseline.Load(part.Config)
	if err != nil {
		return err
	}
	isOther := func(f finding.Finding) bool {
		inFile := func(named finding.Finding) bool { return named.Pos.File == f.Pos.File }
		return !slices.Contains(part.Packages, f.Package) && !slices.ContainsFunc(part.Findings, inFile)
	}
	for {
		m, err := mend.New(ctx, part.Module, r.edited)
		if err != nil {
			return err
		}
		open := slices.DeleteFunc(accepted.Match(m.Before.Findings, nil).Fresh, isOther)
		mended, draft, err := m.Mend(ctx, open)
		if err != nil || len(mended) == 0 {
			r.left += len(open)
			return err
		}
		for _, f := range mended {
			r.note("%s:%d: %s (%s)", filepath.ToSlash(r.relative(f.Pos.File)), f.Pos.Line, f.Fix.Message, f.Rule)
		}
		r.mended += len(mended)
		for path, text := range draft.Tidied() {
			if r.original[path] == nil {
				r.original[path] = draft.Original(path)
			}
			r.edited[path] = text
		}
	}
}

func (r *repair) show() error {
	for _, path := range slices.Sorted(maps.Keys(r.edited)) {
		name := filepath.ToSlash(r.relative(path))
		if _, err := r.stdout.Write(diff.Diff("a/"+name, r.original[path], "b/"+name, r.edited[path])); err != nil {
			return err
		}
	}
	return nil
}

func (r *repair) write() error {
	for path, was := range r.original {
		if now, err := os.ReadFile(path); err != nil || !bytes.Equal(now, was) {
			return fmt.Errorf("nothing was changed, because %s was edited meanwhile", r.relative(path))
		}
	}
	return atomicfile.WriteAll(r.edited)
}
