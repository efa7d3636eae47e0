// Package mend adds missing tenants to the code of a module, in memory.
//
// Package propose suggests edits, and none is taken on trust: the module is
// analysed again with them. An edit stands only if everything still loads, its
// finding's accesses are then scoped, and nothing else has got worse. Edits for
// different findings are tried together, so that the number of analyses grows
// with the proposals for one finding, and hardly with the number of findings.
package mend

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/fix"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

// A Mender works on one state of a module.
type Mender struct {
	// Before is the analysis of that state.
	Before  *workspace.Analysis
	module  workspace.Module
	overlay workspace.Overlay
}

// New analyses a module.
func New(ctx context.Context, module workspace.Module, overlay workspace.Overlay) (*Mender, error) {
	module.Progress = nil
	before, err := workspace.Analyze(ctx, module, overlay)
	return &Mender{before, module, overlay}, err
}

// A task is a finding with the proposals that are still to be tried, the current one first.
type task struct {
	finding.Finding
	proposals []finding.Fix
}

// A search holds what has been found to work.
type search struct {
	*Mender
	draft  fix.Draft
	mended []finding.Finding
}

// Mend returns those of some findings that it mends, each with its Fix, and all of their edits.
func (m *Mender) Mend(ctx context.Context, findings []finding.Finding) ([]finding.Finding, fix.Draft, error) {
	s := &search{Mender: m, draft: fix.NewDraft(m.overlay.ReadFile)}
	tasks, err := m.propose(ctx, findings)
	for err == nil && len(tasks) > 0 {
		err = s.try(ctx, tasks)
		tasks = slices.DeleteFunc(tasks, func(t *task) bool { return len(t.proposals) == 0 })
	}
	slices.SortStableFunc(s.mended, func(a, b finding.Finding) int { return a.Pos.Compare(b.Pos) })
	return s.mended, s.draft, err
}

// try takes or drops the current proposal of each task, unless that overlaps another's and has to wait.
func (s *search) try(ctx context.Context, tasks []*task) error {
	draft, tried := s.draft, []*task(nil)
	for _, t := range tasks {
		var err error
		if draft, err = draft.With(t.proposals[0].Edits); err == nil {
			tried = append(tried, t)
		} else if !errors.Is(err, fix.ErrOverlap) || len(tried) == 0 {
			t.proposals = t.proposals[1:]
		}
	}
	if len(tried) == 0 {
		return nil
	}
	overlay := workspace.Overlay{}
	maps.Copy(overlay, s.overlay)
	maps.Copy(overlay, draft.Edited())
	after, err := workspace.Analyze(ctx, s.module, overlay)
	if err != nil {
		return err
	}
	t := newTrial(s.Before, after, draft)
	working := slices.DeleteFunc(slices.Clone(tried), func(task *task) bool { return !t.mends(task.Finding) })
	switch {
	case t.loads() && len(working) < len(tried):
		for _, task := range tried {
			if !slices.Contains(working, task) {
				task.proposals = task.proposals[1:]
			}
		}
		return s.try(ctx, working)
	case t.loads() && !t.harms() && !slices.ContainsFunc(s.mended, func(f finding.Finding) bool { return !t.mends(f) }):
		s.draft = draft
		for _, task := range tried {
			task.Fix = &task.proposals[0]
			task.proposals, s.mended = nil, append(s.mended, task.Finding)
		}
		return nil
	case len(tried) == 1:
		tried[0].proposals = tried[0].proposals[1:]
		return nil
	}
	half := len(tried) / 2
	if err := s.try(ctx, tried[:half]); err != nil {
		return err
	}
	return s.try(ctx, tried[half:])
}
