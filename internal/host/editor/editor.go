// Package editor diagnoses the packages that are open in an editor.
//
// Every request analyses their modules again, with the unsaved files, so nothing
// is ever stale; the workspace's caches make that cheap. Code that is being typed
// seldom compiles, so the last form of it that did stands in, and the findings of
// other packages stay as they were.
package editor

import (
	"cmp"
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/semaphore"
	"golang.org/x/tools/go/analysis"

	"github.com/tenantvet/tenantvet/internal/host/share"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/workspace"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

// A Request describes the editor at one moment.
type Request struct {
	Packages []Package
	// Overlay holds the open files, and all files of Packages.
	Overlay workspace.Overlay
	// BuildFlags and Env are those that the editor runs the go command with.
	BuildFlags, Env []string
}

// A Package is one to diagnose.
type Package struct {
	Files []string
	// Loose is set for files that form a package by themselves.
	Loose bool
	// Compiles reports whether the editor shows no error in the package.
	Compiles func() bool
}

// A Session serves one editor. It is safe for concurrent use.
type Session struct {
	cache func() *cache.Cache
	// turn lets one request run at a time: the next finds its work in the cache.
	turn *semaphore.Weighted
	good goodForms
}

// NewSession returns a session that has analysed nothing yet.
func NewSession() *Session {
	return &Session{cache: sync.OnceValue(cache.Open), turn: semaphore.NewWeighted(1), good: goodForms{}}
}

// Diagnose returns the diagnostics of packages, with positions in a file set
// that it adds to. It fails only when it is cancelled.
func (s *Session) Diagnose(ctx context.Context, fset *token.FileSet, req Request) (found []analysis.Diagnostic, err error) {
	if err := s.turn.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.turn.Release(1)
	defer s.cache().Trim()
	s.good.forgetAllBut(req.Overlay)
	readings := map[string]reading{}
	for _, pkg := range req.Packages {
		pkg.Files = slices.DeleteFunc(slices.Sorted(slices.Values(pkg.Files)), func(file string) bool {
			return strings.HasSuffix(file, "_test.go")
		})
		if len(pkg.Files) == 0 || share.IsFetched(filepath.Dir(pkg.Files[0])) {
			continue
		}
		module := s.moduleOf(pkg, req)
		key := cache.Key(append([]string{module.Dir}, module.Loose...)...)
		if _, ok := readings[key]; !ok {
			readings[key] = s.read(ctx, module, req.Overlay)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		found = append(found, place(readings[key].notes(pkg, req.Overlay), fset, pkg.Files, req.Overlay)...)
	}
	return found, nil
}

func (s *Session) moduleOf(pkg Package, req Request) workspace.Module {
	dir := filepath.Dir(pkg.Files[0])
	moduleDir := workspace.ModuleOf(dir)
	module := workspace.Module{Dir: cmp.Or(moduleDir, dir), Tags: metadata.TagsIn(req.BuildFlags), Env: req.Env, Cache: s.cache()}
	if pkg.Loose || moduleDir == "" {
		module.Loose = pkg.Files
	}
	return module
}

// A reading is the analysis of a module for one request.
type reading struct {
	config *config.Config
	// typed is of the files as they are. In steady, the last good form stands in for what does not load.
	typed, steady *share.Module
	err           error
}

func (s *Session) read(ctx context.Context, module workspace.Module, overlay workspace.Overlay) (r reading) {
	if module.Config, r.err = config.Find(module.Dir); r.err != nil {
		return r
	}
	if r.typed, r.err = share.Read(ctx, module, overlay); r.err != nil {
		return r
	}
	r.config, r.steady = module.Config, r.typed
	if earlier, differs := s.good.update(r.typed, overlay); differs {
		if m, err := share.Read(ctx, module, earlier); err == nil && failures(m) < failures(r.typed) {
			r.steady = m
		}
	}
	return r
}

func failures(m *share.Module) (n int) {
	for _, p := range m.Packages {
		if p.Failure != "" {
			n++
		}
	}
	return n
}

func (r reading) notes(pkg Package, overlay workspace.Overlay) []share.Note {
	if r.err != nil {
		return inEveryFile(pkg, r.err.Error())
	}
	// Where the editor shows an error there is no need to repeat it.
	if typed := r.typed.Find(pkg.Files); typed != nil && typed.Failure != "" && pkg.Compiles() {
		return append(typed.NotesFor(pkg.Files, r.config), inEveryFile(pkg, typed.Failure)...)
	}
	steady := r.steady.Find(pkg.Files)
	if steady == r.typed.Find(pkg.Files) || steady == nil {
		return steady.NotesFor(pkg.Files, r.config)
	}
	return slices.DeleteFunc(steady.NotesFor(pkg.Files, r.config), func(note share.Note) bool {
		text, isOpen := overlay[note.Pos.File]
		return isOpen && steady.Files[note.Pos.File] != metadata.VersionOf(text) // its place is not known
	})
}

// inEveryFile says that a package is not analysed, so that it shows whichever file is open.
func inEveryFile(pkg Package, reason string) (notes []share.Note) {
	for _, file := range pkg.Files {
		notes = append(notes, share.NotAnalysed("package", finding.Position{File: file}, reason))
	}
	return notes
}

func place(notes []share.Note, fset *token.FileSet, names []string, overlay workspace.Overlay) []analysis.Diagnostic {
	if len(notes) == 0 {
		return nil
	}
	var files []*ast.File
	for _, name := range names {
		// The editor shows syntax errors.
		if file, _ := parser.ParseFile(fset, name, string(overlay[name]), parser.SkipObjectResolution); file.Package.IsValid() {
			files = append(files, file)
		}
	}
	if len(files) == 0 {
		return nil
	}
	return share.Diagnostics(notes, fset, files, overlay.ReadFile)
}
