package workspace

import (
	"fmt"
	"go/build"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/gomod"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

// A selection is the part of an analysis that the command line names.
type selection struct {
	*target
	analysis *Analysis
	config   *config.Config
	// failures says, by import path, why packages could not be lowered.
	failures map[string]string
	// packages holds those that are named, or have a file that is.
	packages []*metadata.Package
	// whole holds the import paths of the packages that are named.
	whole map[string]bool
	// named holds the Go files that are named, or whose packages are.
	named map[string]bool
}

func newSelection(t *target, cfg *config.Config, a *Analysis) (*selection, error) {
	s := &selection{target: t, analysis: a, config: cfg, failures: map[string]string{}, whole: map[string]bool{}, named: map[string]bool{}}
	for _, p := range a.Packages {
		s.failures[p.Path] = p.Failure
	}
	own := slices.DeleteFunc(slices.Clone(a.listing.Packages), func(p *metadata.Package) bool { return p.Standard })
	for _, pattern := range t.patterns {
		matches, matched := t.matcher(pattern), false
		for _, p := range own {
			if p.Root && matches(p) {
				s.whole[p.Path], matched = true, true
			}
		}
		if !matched && !build.IsLocalImport(pattern) {
			return nil, fmt.Errorf("%s matches no packages outside the standard library", pattern)
		}
	}
	for _, p := range own {
		if testsNamed := p.HasTests() && s.whole[p.ForTest]; testsNamed || t.loose && p.Root {
			s.whole[p.Path] = true
		}
		named := s.whole[p.Path]
		for _, file := range p.Files {
			if s.whole[p.Path] || slices.Contains(t.files, file) {
				s.named[file], named = true, true
			}
		}
		if named {
			s.packages = append(s.packages, p)
		}
	}
	return s, nil
}

// matcher tells which of the packages that some pattern matched are this
// pattern's. go/packages does not.
func (t *target) matcher(pattern string) func(*metadata.Package) bool {
	switch {
	case build.IsLocalImport(pattern):
		return func(p *metadata.Package) bool {
			// A directory with no package in it is listed under its pattern, with an error.
			return t.covers(pattern, p.Dir) || p.ID == pattern && !strings.HasSuffix(pattern, "/...")
		}
	case slices.Contains([]string{"all", "work", "tool"}, pattern):
		return func(*metadata.Package) bool { return true }
	}
	form := formOf(pattern)
	return func(p *metadata.Package) bool { return form.MatchString(p.Path) }
}

// formOf returns what matches the paths that a pattern stands for.
func formOf(pattern string) *regexp.Regexp {
	wildcards := strings.NewReplacer(`/\.\.\.$`, `(/.*)?$`, `\.\.\.`, `.*`)
	return regexp.MustCompile(wildcards.Replace("^" + regexp.QuoteMeta(pattern) + "$"))
}

// covers reports whether a pattern that is relative to the module names a directory.
func (t *target) covers(pattern, dir string) bool {
	name, tree := strings.CutSuffix(pattern, "/...")
	if strings.Contains(name, "...") {
		return formOf(filepath.ToSlash(filepath.Join(t.dir, pattern))).MatchString(filepath.ToSlash(dir))
	}
	root := filepath.Join(t.dir, name)
	return dir == root || tree && gomod.Within(root, dir)
}

func (t *target) names(dir string) bool {
	return slices.ContainsFunc(t.patterns, func(pattern string) bool { return t.covers(pattern, dir) })
}

// strays returns the named files that are part of no package.
func (s *selection) strays() []string {
	return slices.DeleteFunc(slices.Clone(s.files), func(file string) bool { return s.loose || s.named[file] })
}

// result returns the part of the analysis that lies in the selection.
func (s *selection) result() finding.Result {
	migrations := map[finding.Position]bool{} // they matter to every package
	for _, p := range s.analysis.Problems {
		migrations[p.Pos] = migrations[p.Pos] || p.Kind == finding.BadMigration
	}
	return without(s.analysis.Result, func(pkg string, pos finding.Position) bool {
		// A //line comment may put a position in a file that is no Go file.
		return !s.whole[pkg] && !s.named[pos.File] && !migrations[pos]
	})
}

// covered returns the import paths of the packages that are named whole and were analysed.
func (s *selection) covered() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.whole)), func(path string) bool { return s.failures[path] != "" })
}

// leftOut returns the files of the named directories that build constraints leave out.
func (s *selection) leftOut() []string {
	return slices.DeleteFunc(slices.Clone(s.analysis.LeftOut.Files), func(file string) bool {
		return !s.names(filepath.Dir(file)) || slices.Contains(s.files, file)
	})
}

// excluded reports whether the configuration excludes every file of a package.
func (s *selection) excluded(p *metadata.Package) bool {
	return len(p.Files) > 0 && len(slices.DeleteFunc(slices.Clone(p.Files), s.config.Excludes)) == 0
}

// skipped returns the named packages, and those that they import, that could not be loaded.
func (s *selection) skipped() (skipped []Skipped) {
	var missing []*metadata.Package
	for _, p := range s.withImports() {
		if reason := s.failures[p.Path]; reason != "" {
			skipped = append(skipped, Skipped{Package: p.Path, Reason: reason})
		} else if p.Missing() {
			missing = append(missing, p)
		}
	}
	for _, p := range missing {
		explained := false
		for i, importer := range skipped {
			if strings.Contains(importer.Reason, "could not import "+p.Path+" ") {
				skipped[i].Cause, explained = p.Cause(), true
			}
		}
		if !explained {
			skipped = append(skipped, Skipped{p.Path, p.Error.Error(), p.Cause()})
		}
	}
	return skipped
}

// withImports returns the named packages that are not excluded, and all that they depend on.
func (s *selection) withImports() []*metadata.Package {
	byID := map[string]*metadata.Package{}
	for _, p := range s.analysis.listing.Packages {
		byID[p.ID] = p
	}
	found := slices.DeleteFunc(slices.Clone(s.packages), s.excluded)
	for _, p := range found {
		delete(byID, p.ID)
	}
	for i := 0; i < len(found); i++ {
		for _, imported := range found[i].Imports {
			if p := byID[imported.ID]; p != nil {
				found = append(found, p)
				delete(byID, p.ID)
			}
		}
	}
	return found
}
