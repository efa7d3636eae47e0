package command

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"slices"

	"github.com/tenantvet/tenantvet/internal/output/baseline"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/fix"
	"github.com/tenantvet/tenantvet/internal/output/report"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

// A checker finds what a run reports.
type checker struct {
	*session
	opts     workspace.Options
	patterns []string
	// revision is "" unless what that had is left out. had holds this, once it is known.
	revision string
	had      map[string]*baseline.Baseline
}

func (s *session) check(flags *flag.FlagSet) action {
	opts := analysisFlags(flags)
	formatName := flags.String("format", "", "`format` of the findings: text, pretty, json, sarif or github; by default pretty on a terminal, else text")
	applyFixes := flags.Bool("fix", false, "apply the fixes that are certain, and report what is left")
	rev := flags.String("new-from-rev", "", "report only the findings that this git `revision` did not have")
	return func(ctx context.Context, patterns []string) (status, error) {
		usual := report.Text
		if isTerminal(s.stdout) {
			usual = report.Pretty
		}
		format, err := report.ParseFormat(cmp.Or(*formatName, string(usual)))
		if err != nil {
			return incomplete, err
		}
		c := &checker{session: s, opts: *opts, patterns: s.widen(ctx, patterns), revision: *rev}
		out, r, err := c.check(ctx)
		if err != nil {
			return incomplete, err
		}
		// Each round analyses the edited files again, which gives the remaining
		// findings their new positions and overlapping fixes their turn.
		var fixErr error
		for round := 0; *applyFixes && fixErr == nil && round < maxFixRounds; round++ {
			var applied fix.Outcome
			if applied, fixErr = fix.Apply(r.Findings); len(applied.Fixed) == 0 {
				break
			}
			s.note("fixed %s in %s", count(len(applied.Fixed), "finding"), count(len(applied.Files), "file"))
			if out, r, err = c.check(ctx); err != nil {
				return incomplete, errors.Join(fixErr, err)
			}
		}
		code, err := s.writeFindings(out, r, format)
		return code, errors.Join(fixErr, err)
	}
}

const maxFixRounds = 5

// check analyses the packages. Its report lacks the findings that a baseline accepts, or that the revision had.
func (c *checker) check(ctx context.Context) (*workspace.Outcome, *report.Report, error) {
	out, err := c.analyse(ctx, c.opts, c.patterns)
	if err != nil {
		return nil, nil, err
	}
	r := c.newReport(out)
	r.Findings = nil
	for _, l := range c.ledgers(out, c.patterns) {
		fresh, old, pruned, err := l.match()
		if err != nil {
			return nil, nil, err
		}
		r.Findings, r.Stale = append(r.Findings, fresh...), r.Stale+old.Len()-pruned.Len()
	}
	slices.SortStableFunc(r.Findings, func(a, b finding.Finding) int { return a.Pos.Compare(b.Pos) })
	r.Baselined = len(out.Findings) - len(r.Findings)
	if c.revision != "" {
		err = c.dropEarlier(ctx, out, r)
	}
	return out, r, err
}

func (c *checker) dropEarlier(ctx context.Context, out *workspace.Outcome, r *report.Report) (err error) {
	if c.had == nil {
		if c.had, err = c.findingsAt(ctx, c.revision, c.opts, out.Parts); err != nil {
			return err
		}
	}
	isNew := map[finding.Position]bool{}
	for _, part := range out.Parts {
		for _, f := range c.had[part.Dir].Match(part.Findings, nil).Fresh {
			isNew[f.Pos] = true
		}
	}
	all := len(r.Findings)
	r.Findings = slices.DeleteFunc(r.Findings, func(f finding.Finding) bool { return !isNew[f.Pos] })
	r.Revision, r.Earlier = c.revision, all-len(r.Findings)
	return nil
}

func (s *session) writeFindings(out *workspace.Outcome, r *report.Report, format report.Format) (status, error) {
	if err := r.Write(s.stdout, format); err != nil {
		return incomplete, err
	}
	code := clean
	if !s.whole(out) {
		code = incomplete
	} else if len(r.Findings) > 0 {
		code = findings
	}
	// JSON and SARIF hold the summary, but a failure needs its cause in the log.
	if format != report.JSON && format != report.SARIF || len(out.Skipped) > 0 {
		return code, r.WriteSummary(s.stderr)
	}
	return code, nil
}

func (s *session) audit(flags *flag.FlagSet) action {
	opts := analysisFlags(flags)
	formatName := flags.String("format", string(report.Text), "`format` of the audit: text, json or html")
	return func(ctx context.Context, patterns []string) (status, error) {
		format, err := report.ParseAuditFormat(*formatName)
		if err != nil {
			return incomplete, err
		}
		out, err := s.analyse(ctx, *opts, s.widen(ctx, patterns))
		if err != nil {
			return incomplete, err
		}
		r := s.newReport(out)
		if err := r.WriteAudit(s.stdout, format); err != nil {
			return incomplete, err
		}
		code := clean
		if !s.whole(out) {
			code = incomplete
		}
		return code, r.WriteSummary(s.stderr)
	}
}
