package command

import (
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

func (s *session) check(flags *flag.FlagSet) action {
	opts := analysisFlags(flags)
	formatName := flags.String("format", string(report.Text), "`format` of the findings: text, json, sarif or github")
	applyFixes := flags.Bool("fix", false, "apply the fixes that are certain, and report what is left")
	return func(ctx context.Context, patterns []string) (status, error) {
		format, err := report.ParseFormat(*formatName)
		if err != nil {
			return incomplete, err
		}
		out, fresh, err := s.newFindings(ctx, *opts, patterns)
		if err != nil {
			return incomplete, err
		}
		// Each round analyses the edited files again, which gives the remaining
		// findings their new positions and overlapping fixes their turn.
		var fixErr error
		for round := 0; *applyFixes && fixErr == nil && round < maxFixRounds; round++ {
			var applied fix.Outcome
			if applied, fixErr = fix.Apply(fresh); len(applied.Fixed) == 0 {
				break
			}
			s.note("fixed %s in %s", count(len(applied.Fixed), "finding"), count(len(applied.Files), "file"))
			if out, fresh, err = s.newFindings(ctx, *opts, patterns); err != nil {
				return incomplete, errors.Join(fixErr, err)
			}
		}
		code, err := s.writeFindings(out, fresh, format)
		return code, errors.Join(fixErr, err)
	}
}

const maxFixRounds = 5

// newFindings analyses packages, and returns the findings that no baseline accepts.
func (s *session) newFindings(ctx context.Context, opts workspace.Options, patterns []string) (*workspace.Outcome, []finding.Finding, error) {
	out, err := s.analyse(ctx, opts, patterns)
	if err != nil {
		return nil, nil, err
	}
	var fresh []finding.Finding
	for _, m := range out.Parts {
		accepted, err := baseline.Load(m.Config)
		if err != nil {
			return nil, nil, err
		}
		fresh = append(fresh, accepted.Match(m.Findings, nil).Fresh...)
	}
	slices.SortStableFunc(fresh, func(a, b finding.Finding) int { return a.Pos.Compare(b.Pos) })
	return out, fresh, nil
}

func (s *session) writeFindings(out *workspace.Outcome, fresh []finding.Finding, format report.Format) (status, error) {
	r := s.newReport(out)
	r.Findings, r.Baselined = fresh, len(out.Findings)-len(fresh)
	if err := r.Write(s.stdout, format); err != nil {
		return incomplete, err
	}
	code := clean
	if !s.whole(out) {
		code = incomplete
	} else if len(fresh) > 0 {
		code = findings
	}
	// JSON and SARIF hold the summary, but a failure needs its cause in the log.
	if format == report.Text || format == report.GitHub || len(out.Skipped) > 0 {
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
		out, err := s.analyse(ctx, *opts, patterns)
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
