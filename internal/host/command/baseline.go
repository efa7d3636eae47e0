package command

import (
	"context"
	"errors"
	"flag"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/tenantvet/tenantvet/internal/output/baseline"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

func (s *session) baseline(flags *flag.FlagSet) action {
	opts := analysisFlags(flags)
	prune := flags.Bool("prune", false, "only remove the entries of what is mended, and accept nothing new")
	return func(ctx context.Context, patterns []string) (status, error) {
		out, err := s.analyse(ctx, *opts, patterns)
		if err != nil {
			return incomplete, err
		}
		if !s.whole(out) {
			refusal := errors.New("no baseline was written, because the analysis is incomplete")
			return incomplete, errors.Join(s.newReport(out).WriteSummary(s.stderr), refusal)
		}
		if slices.ContainsFunc(out.Parts, func(part workspace.Part) bool { return part.Partial }) {
			return incomplete, errors.New("a baseline records whole packages; name those in place of files")
		}
		if p := unreadMigration(out); p != nil {
			s.note("%s:%d: %s; no entry is removed until that is mended", s.relative(p.Pos.File), p.Pos.Line, p.Reason)
		}
		update := s.record
		if *prune {
			update = s.prune
		}
		for _, l := range s.ledgers(out, patterns) {
			if err := update(l); err != nil {
				return incomplete, err
			}
		}
		return clean, s.newReport(out).WriteLeftOut(s.stderr)
	}
}

// record writes one baseline file. It keeps the entries of packages that were
// not analysed, unless the run covered all that the file can be about, and
// those whose findings may only be hidden.
func (s *session) record(l *ledger) error {
	recorded := baseline.New(l.findings)
	old, err := baseline.Load(l.config)
	if !l.complete {
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		recorded = old.Updated(l.packages, l.findings)
	}
	recorded = recorded.Keeping(old, l.mayHide)
	if err := recorded.Write(l.path); err != nil {
		return err
	}
	s.note("recorded %s in %s", count(recorded.Len(), "finding"), s.relative(l.path))
	return nil
}

func (s *session) prune(l *ledger) error {
	_, old, pruned, err := l.match()
	switch {
	case err != nil:
		return err
	case !exists(l.path):
		s.note("there is no %s to prune", s.relative(l.path))
		return nil
	case pruned.Len() < old.Len():
		if err := pruned.Write(l.path); err != nil {
			return err
		}
	}
	s.note("removed %s from %s, and kept %d", count(old.Len()-pruned.Len(), "mended finding"), s.relative(l.path), pruned.Len())
	return nil
}

func (s *session) relative(path string) string {
	if rel, err := filepath.Rel(s.dir, path); err == nil {
		return rel
	}
	return path
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
