package workspace

import (
	"fmt"
	"go/build"
	"maps"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/workspace/golist"
)

// A selection is the part of a module that the command line names.
type selection struct {
	listing *golist.Listing
	config  *config.Config
	// packages holds those that are named, or have a file that is.
	packages []*golist.Package
	// whole holds the import paths of the packages that are named.
	whole map[string]bool
	// files holds the Go files that are named, or whose packages are.
	files map[string]bool
	// strays are the named files that are part of no package.
	strays []string
}

func (m *module) selection() (*selection, error) {
	s := &selection{listing: m.listing, config: m.config, whole: map[string]bool{}, files: map[string]bool{}}
	matched := map[string]bool{}
	for _, p := range m.listing.Packages {
		for _, pattern := range p.Match {
			if !p.Standard && (m.loose || slices.Contains(m.patterns, pattern)) {
				s.whole[p.Path()], matched[pattern] = true, true
			}
		}
	}
	for _, pattern := range m.patterns {
		if !matched[pattern] && !build.IsLocalImport(pattern) {
			return nil, fmt.Errorf("%s matches no packages outside the standard library", pattern)
		}
	}
	for _, p := range m.listing.Packages {
		if p.Standard {
			continue
		}
		if p.HasTests() && s.whole[p.ForTest] {
			s.whole[p.Path()] = true
		}
		named := s.whole[p.Path()]
		for _, file := range p.Files() {
			if s.whole[p.Path()] || slices.Contains(m.files, file) {
				s.files[file], named = true, true
			}
		}
		if named {
			s.packages = append(s.packages, p)
		}
	}
	if !m.loose {
		s.strays = slices.DeleteFunc(slices.Clone(m.files), func(file string) bool { return s.files[file] })
	}
	return s, nil
}

// filter returns the part of an analysis that lies in the selection.
func (s *selection) filter(a *analysis) finding.Result {
	// A //line comment may put a position in a file that is no Go file.
	outside := func(pkg string, pos finding.Position) bool {
		return !s.whole[pkg] && !s.files[pos.File] || s.config.Excludes(pos.File)
	}
	r := a.Result
	return finding.Result{
		Findings: slices.DeleteFunc(r.Findings, func(f finding.Finding) bool {
			// A package that was skipped may be the one that needs a suppression.
			return outside(f.Package, f.Pos) || f.Kind == rule.Unused && len(a.Failures) > 0
		}),
		Accesses:     slices.DeleteFunc(r.Accesses, func(a finding.Access) bool { return outside(a.Package, a.Pos) }),
		Suppressions: slices.DeleteFunc(r.Suppressions, func(u finding.Suppression) bool { return outside("", u.Pos) }),
		Problems: slices.DeleteFunc(r.Problems, func(p finding.Problem) bool {
			if p.Kind == finding.BadMigration {
				return s.config.Excludes(p.Pos.File)
			}
			return outside(p.Package, p.Pos)
		}),
	}
}

// covered returns the import paths of the packages that are named whole and were analysed.
func (s *selection) covered(a *analysis) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.whole)), func(path string) bool { return a.Failures[path] != "" })
}

// excluded reports whether the configuration excludes every file of a package.
func (s *selection) excluded(p *golist.Package) bool {
	files := p.Files()
	return len(files) > 0 && len(slices.DeleteFunc(files, s.config.Excludes)) == 0
}

// skipped returns the named packages, and those that they import, that could not be loaded.
func (s *selection) skipped(a *analysis) []Skipped {
	byID := map[string]*golist.Package{}
	for _, p := range s.listing.Packages {
		byID[p.ImportPath] = p
	}
	var skipped []Skipped
	var missing []*golist.Package
	seen := map[*golist.Package]bool{}
	for queue := slices.DeleteFunc(slices.Clone(s.packages), s.excluded); len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if p == nil || seen[p] {
			continue
		}
		seen[p] = true
		if reason := a.Failures[p.Path()]; reason != "" {
			skipped = append(skipped, Skipped{p.Path(), reason})
		} else if p.Missing() {
			missing = append(missing, p)
		}
		for _, id := range p.Imports {
			queue = append(queue, byID[id])
		}
	}
	for _, p := range missing {
		explained := func(s Skipped) bool { return strings.Contains(s.Reason, "could not import "+p.Path()+" ") }
		if !slices.ContainsFunc(skipped, explained) {
			skipped = append(skipped, Skipped{p.Path(), p.Error.Error()})
		}
	}
	return skipped
}
