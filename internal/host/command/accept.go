package command

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/baseline"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/gomod"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

// A ledger is one baseline file with what a run found for it. Modules that
// share a configuration share its baseline.
type ledger struct {
	path   string
	config *config.Config
	parts  []workspace.Part
	// packages holds the import paths of those that were analysed whole.
	packages             []string
	findings, strictOnly []finding.Finding
	// complete is set if the run covered all that the file can be about, and
	// blind if a package or a migration that could not be read may hide findings.
	complete, blind bool
}

func (s *session) ledgers(out *workspace.Outcome, patterns []string) (all []*ledger) {
	byPath := map[string]*ledger{}
	for _, part := range out.Parts {
		path := baseline.Path(part.Config)
		if byPath[path] == nil {
			byPath[path] = &ledger{
				path: path, config: part.Config,
				complete: len(patterns) == 0 && filepath.IsLocal(s.relative(part.Config.Dir)),
				blind:    len(out.Skipped) > 0 || unreadMigration(out) != nil,
			}
		}
		l := byPath[path]
		l.parts, l.packages = append(l.parts, part), append(l.packages, part.Packages...)
		l.findings, l.strictOnly = append(l.findings, part.Findings...), append(l.strictOnly, part.StrictOnly...)
	}
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		all = append(all, byPath[path])
	}
	return all
}

func unreadMigration(out *workspace.Outcome) *finding.Problem {
	if i := slices.IndexFunc(out.Problems, func(p finding.Problem) bool { return p.Kind == finding.BadMigration }); i >= 0 {
		return &out.Problems[i]
	}
	return nil
}

// mayHide reports whether a function may have findings that the run could not see.
func (l *ledger) mayHide(function string) bool {
	return l.blind || slices.ContainsFunc(l.parts, func(part workspace.Part) bool { return part.LeftOut.MayReach(function) })
}

// sees is the run's baseline.Sight.
func (l *ledger) sees(pkg, function string, name rule.Name) bool {
	isDeleted := func(part workspace.Part) bool {
		module := gomod.Path(part.Dir)
		return len(part.Loose) == 0 && gomod.Under(module, pkg) && !exists(part.Dir, strings.TrimSuffix(pkg[len(module):], "_test"))
	}
	isCovered := l.complete || slices.Contains(l.packages, pkg) || slices.ContainsFunc(l.parts, isDeleted)
	return isCovered && l.config.Rules.Runs(name) && !l.mayHide(function)
}

// match returns the findings that the file does not accept, and the file before and after pruning.
func (l *ledger) match() (fresh []finding.Finding, old, pruned *baseline.Baseline, err error) {
	if old, err = baseline.Load(l.config); err != nil {
		return nil, nil, nil, err
	}
	match := old.Match(l.findings, l.strictOnly)
	return match.Fresh, old, match.Pruned(l.sees), nil
}
