package command

import (
	"context"
	"errors"
	"flag"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/tenantvet/tenantvet/internal/output/baseline"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

func (s *session) baseline(flags *flag.FlagSet) action {
	opts := analysisFlags(flags)
	return func(ctx context.Context, patterns []string) (status, error) {
		out, err := s.analyse(ctx, *opts, patterns)
		if err != nil {
			return incomplete, err
		}
		if !s.whole(out) {
			refusal := errors.New("no baseline was written, because the analysis is incomplete")
			return incomplete, errors.Join(s.newReport(out).WriteSummary(s.stderr), refusal)
		}
		// Modules that share a configuration share its baseline.
		byPath := map[string][]workspace.Part{}
		for _, m := range out.Parts {
			if m.Partial {
				return incomplete, errors.New("a baseline records whole packages; name those in place of files")
			}
			path := baseline.Path(m.Config)
			byPath[path] = append(byPath[path], m)
		}
		unread := slices.IndexFunc(out.Problems, func(p finding.Problem) bool { return p.Kind == finding.BadMigration })
		if unread >= 0 {
			p := out.Problems[unread]
			s.note("%s:%d: %s; no entry is removed until that is mended", s.relative(p.Pos.File), p.Pos.Line, p.Reason)
		}
		for _, path := range slices.Sorted(maps.Keys(byPath)) {
			if err := s.record(path, byPath[path], len(patterns) == 0, unread >= 0); err != nil {
				return incomplete, err
			}
		}
		return clean, s.newReport(out).WriteLeftOut(s.stderr)
	}
}

// record writes one baseline file. It keeps the entries of packages that were
// not analysed, unless the run covered all that the file can be about, and
// those that a build with other tags may need. With keepAll it only adds.
func (s *session) record(path string, modules []workspace.Part, allBelow, keepAll bool) error {
	var packages []string
	var found []finding.Finding
	for _, m := range modules {
		packages, found = append(packages, m.Packages...), append(found, m.Findings...)
	}
	cfg := modules[0].Config
	recorded := baseline.New(found)
	old, err := baseline.Load(cfg)
	if !allBelow || !filepath.IsLocal(s.relative(cfg.Dir)) {
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		recorded = old.Updated(packages, found)
	}
	recorded = recorded.Keeping(old, func(function string) bool {
		return keepAll || slices.ContainsFunc(modules, func(m workspace.Part) bool { return m.LeftOut.MayReach(function) })
	})
	if err := recorded.Write(path); err != nil {
		return err
	}
	s.note("recorded %s in %s", count(recorded.Len(), "finding"), s.relative(path))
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
