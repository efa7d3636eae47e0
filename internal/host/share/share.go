// Package share divides the analysis of a module among its packages, for the
// drivers that show one package at a time.
package share

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/baseline"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/workspace"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// Unchecked is the category of what could not be checked. That of a finding is its rule.
const Unchecked = "unchecked"

// A Module is all that drivers show of a module, as plain data.
type Module struct {
	Dir         string
	Packages    []*Package
	NamesTenant bool
	// Settings is a digest of the configuration and the baseline.
	Settings string
}

// A Package is one package's share.
type Package struct {
	workspace.Package
	Notes []Note
}

// A Note is a finding that the baseline does not accept, or something that could not be checked.
type Note struct {
	Category, Message string
	// Pos is zero for a note about the whole package.
	Pos   finding.Position
	Trace []finding.Step
	Fix   *finding.Fix
}

// NotAnalysed returns the note that says why a package, a file or a statement is not analysed.
func NotAnalysed(what string, at finding.Position, reason string) Note {
	return Note{Category: Unchecked, Pos: at, Message: what + " not analysed: " + strings.Join(strings.Fields(reason), " ")}
}

// Read analyses a module, and divides the result.
func Read(ctx context.Context, module workspace.Module, overlay workspace.Overlay) (*Module, error) {
	accepted, err := baseline.Load(module.Config)
	if err != nil {
		return nil, err
	}
	a, err := workspace.Analyze(ctx, module, overlay)
	if err != nil {
		return nil, err
	}
	a.Findings = accepted.Match(a.Findings, nil).Fresh
	return &Module{
		Dir: module.Dir, Packages: divide(a, module.Config), NamesTenant: a.NamesTenant,
		Settings: cache.Key(module.Config.Digest(), accepted.Digest()),
	}, nil
}

func divide(a *workspace.Analysis, cfg *config.Config) (pkgs []*Package) {
	byPath, byFile := map[string]*Package{}, map[string]*Package{}
	for _, p := range a.Packages {
		own := &Package{Package: p}
		pkgs, byPath[p.Path] = append(pkgs, own), own
		for file := range p.Files {
			byFile[file] = own
		}
		if included := slices.DeleteFunc(slices.Collect(maps.Keys(p.Files)), cfg.Excludes); len(included) == 0 {
			own.Failure = ""
		}
	}
	add := func(pkgPath string, note Note) {
		// A //line comment may put a position in a file that is no Go file.
		for _, p := range []*Package{byFile[note.Pos.File], byPath[pkgPath]} {
			if p != nil {
				p.Notes = append(p.Notes, note)
				return
			}
		}
	}
	for _, f := range a.Findings {
		add(f.Package, Note{string(f.Rule), f.Message, f.Pos, f.Trace, f.Fix})
	}
	var migrations []finding.Problem
	for _, p := range a.Problems {
		if p.Kind != finding.BadMigration {
			add(p.Package, NotAnalysed(string(p.Kind), p.Pos, p.Reason))
		} else if !slices.Contains(migrations, p) {
			migrations = append(migrations, p)
		}
	}
	// A note must lie in a Go file, so each package that queries a table gets one for all migrations.
	told := map[string]bool{}
	for _, access := range a.Accesses {
		if len(migrations) > 0 && access.Store == "table" && !told[access.Package] {
			told[access.Package] = true
			add(access.Package, migrationNote(migrations, cfg.Dir))
		}
	}
	return pkgs
}

func migrationNote(problems []finding.Problem, dir string) Note {
	first := problems[0]
	file, err := filepath.Rel(dir, first.Pos.File)
	if err != nil {
		file = first.Pos.File
	}
	note := NotAnalysed(fmt.Sprintf("%s:%d: %s", filepath.ToSlash(file), first.Pos.Line, first.Kind), finding.Position{}, first.Reason)
	if more := len(problems) - 1; more > 0 {
		note.Message += fmt.Sprintf(" (and %d more; run tenantvet to list them)", more)
	}
	return note
}

// Find returns the package that was analysed with any of the files, or nil.
func (m *Module) Find(files []string) *Package {
	for _, p := range m.Packages {
		if slices.ContainsFunc(files, p.Has) {
			return p
		}
	}
	return nil
}

// Has reports whether the package was analysed with a file.
func (p *Package) Has(file string) bool {
	_, ok := p.Files[file]
	return ok
}

// NotesFor returns the notes for a driver that builds the package from some
// files. Where those are not the ones analysed, a note says what that hides.
// The package may be nil.
func (p *Package) NotesFor(files []string, cfg *config.Config) (notes []Note) {
	const advice = "; set build-tags in " + config.FileName + " to the tags that this run uses"
	for _, file := range files {
		if analysed := p != nil && p.Has(file); !analysed && !cfg.Excludes(file) {
			notes = append(notes, NotAnalysed("file", finding.Position{File: file}, "tenantvet's build tags leave it out"+advice))
		}
	}
	if p == nil {
		return notes
	}
	told := map[string]bool{}
	for _, note := range p.Notes {
		switch file := note.Pos.File; {
		case !p.Has(file) || slices.Contains(files, file):
			notes = append(notes, note)
		case !told[file]:
			told[file] = true
			notes = append(notes, NotAnalysed(filepath.Base(file), finding.Position{}, "it has findings, but this run's build tags leave it out"+advice))
		}
	}
	return notes
}
