package command

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/tenantvet/tenantvet/internal/host/revision"
	"github.com/tenantvet/tenantvet/internal/output/baseline"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/gomod"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

// findingsAt returns, by each module's directory, the findings that a revision had.
func (s *session) findingsAt(ctx context.Context, rev string, opts workspace.Options, parts []workspace.Part) (_ map[string]*baseline.Baseline, err error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM) // so that the copy is removed
	defer stop()
	tree, err := revision.Checkout(ctx, s.dir, rev)
	if err != nil {
		return nil, fmt.Errorf("-new-from-rev: %w", err)
	}
	defer func() { err = errors.Join(err, tree.Close()) }()
	found := map[string][]finding.Finding{}
	for _, part := range parts {
		if !tree.Holds(part.Dir) {
			return nil, fmt.Errorf("-new-from-rev: %s is outside the repository", part.Dir)
		}
		old, err := s.analyseCopy(ctx, tree, opts, part)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			s.note("tenantvet: all findings in %s count as new, since it cannot be analysed at %s: %v", s.relative(part.Dir), rev, err)
			continue
		case len(old.Skipped) > 0:
			s.note("tenantvet: findings may count as new because %s cannot be analysed at %s, such as %s", count(len(old.Skipped), "package"), rev, old.Skipped[0].Package)
		}
		found[part.Dir] = append(found[part.Dir], old.Findings...)
	}
	had := map[string]*baseline.Baseline{}
	for dir, findings := range found {
		had[dir] = baseline.New(findings)
	}
	return had, nil
}

// analyseCopy analyses the whole of a part's module as a revision had it.
func (s *session) analyseCopy(ctx context.Context, tree *revision.Tree, opts workspace.Options, part workspace.Part) (*workspace.Outcome, error) {
	dir, patterns := tree.Path(part.Dir), []string{"./..."}
	if len(part.Loose) > 0 {
		patterns = nil
		for _, file := range part.Loose {
			patterns = append(patterns, tree.Path(file))
		}
		patterns = slices.DeleteFunc(patterns, func(file string) bool { return !exists(file) })
	}
	if len(patterns) == 0 || len(part.Loose) == 0 && gomod.Root(dir) != dir {
		return new(workspace.Outcome), nil // it was added since
	}
	for _, replace := range gomod.Read(dir).Replace {
		if other := gomod.Resolve(part.Dir, replace.New.Path); replace.New.Version == "" && !tree.Holds(other) {
			tree.Borrow(other)
		}
	}
	// Without today's configuration, a revision from before tenantvet would know no tenant.
	if file := part.Config.File; file != "" {
		if tree.Borrow(file); opts.ConfigFile != "" {
			opts.ConfigFile = tree.Path(file)
		}
	}
	opts.Dir, opts.Tests = dir, part.Tests
	return s.analyse(ctx, opts, patterns)
}

func exists(path ...string) bool {
	_, err := os.Stat(filepath.Join(path...))
	return err == nil
}
