package command

import (
	"cmp"
	"context"
	"flag"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/host/collector"
	"github.com/tenantvet/tenantvet/internal/output/report"
	"github.com/tenantvet/tenantvet/internal/output/rule/all"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/gomod"
	"github.com/tenantvet/tenantvet/internal/workspace"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// analysisFlags declares the flags of all subcommands that analyse code.
func analysisFlags(flags *flag.FlagSet) *workspace.Options {
	opts := new(workspace.Options)
	flags.BoolVar(&opts.Strict, "strict", false, "also report whatever is neither proved scoped nor allowed with a reason")
	flags.StringVar(&opts.ConfigFile, "config", "", "use this `file` in place of each module's "+config.FileName)
	flags.StringVar(&opts.Tags, "tags", "", "comma-separated `list` of build tags")
	flags.BoolVar(&opts.Tests, "test", false, "check test files too")
	return opts
}

func (s *session) analyse(ctx context.Context, opts workspace.Options, patterns []string) (*workspace.Outcome, error) {
	collector.UseHugePages()
	defer collector.Tune()()
	opts.Dir, opts.Patterns, opts.Cache = cmp.Or(opts.Dir, s.dir), patterns, cache.Open()
	defer opts.Cache.Trim()
	if isTerminal(s.stderr) {
		line := newProgressLine(s.stderr)
		defer line.clear()
		opts.Progress = line.show
	}
	return workspace.Run(ctx, opts)
}

func (s *session) newReport(out *workspace.Outcome) *report.Report {
	r := &report.Report{Result: out.Result, LeftOut: out.LeftOut, Unmatched: out.Unmatched(), Dir: s.dir, Version: version(), Rules: all.Rules()}
	r.Strict = !slices.ContainsFunc(out.Parts, func(m workspace.Part) bool { return !m.Config.Strict })
	r.Colour = wantsColour(s.stdout)
	for _, part := range out.Parts {
		if path := cmp.Or(gomod.Path(part.Dir), filepath.Base(part.Dir)); !slices.Contains(r.Modules, path) {
			r.Modules = append(r.Modules, path)
		}
	}
	for _, skipped := range out.Skipped {
		r.Skipped = append(r.Skipped, report.Skipped(skipped))
	}
	return r
}

// whole reports whether the analysis did all of its job. If it knew no tenant,
// or seemingly the wrong one, it says how to name it.
func (s *session) whole(out *workspace.Outcome) bool {
	if r := out.Rival; r != nil {
		name, relation := r.Column, "is a column of"
		if r.Target != "" {
			name, relation = r.Target, "is referred to by"
		}
		s.note(rivalAdvice, name, relation, r.Tables, r.Owned)
	}
	if len(out.Skipped) > 0 {
		return false
	}
	if !out.NamesTenant {
		words := "tenant, org, organization, workspace"
		if names := out.Parts[0].Config.Tenant.Names; len(names) > 0 {
			words = strings.Join(names, ", ")
		}
		s.note(noTenantAdvice, words, config.FileName)
	}
	return out.NamesTenant
}

const rivalAdvice = `tenantvet: %q %s %d tables that count as no tenant's, and a tenant column is on %d; ` +
	`if it names your tenants, run "tenantvet init" or set tenant.names, and otherwise list those tables under schema.shared`

const noTenantAdvice = `tenantvet: no tenant word (%s) occurs in the code or the schema, so nothing can be proved.
Run "tenantvet init" for a proposal, or set tenant.names in %s to what this project calls a tenant:

    tenant:
      names: [account]
`
