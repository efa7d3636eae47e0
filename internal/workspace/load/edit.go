package load

import (
	"errors"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// A bodyEdit is a change to a package that leaves all but the bodies of functions as it was.
type bodyEdit struct {
	before *record
	files  []fileState
	// edited holds the numbers of the files that have changed.
	edited []int
	// syntax holds the files, those that are not edited without their bodies and the imports that only those use.
	syntax []*ast.File
}

func (e *bodyEdit) recordBefore() *record {
	if e == nil {
		return nil
	}
	return e.before
}

// editOf returns how a package differs from the last that was lowered, if only in bodies, or nil.
func (l *loader) editOf(n *node) *bodyEdit {
	key, ok := l.Cache.Get(l.latestKey(n))
	if !ok || l.LowerEdited == nil {
		return nil
	}
	before := readRecord(l.Cache, string(key))
	if before == nil {
		return nil
	}
	edit := &bodyEdit{before: before, files: slices.Clone(before.Files), syntax: make([]*ast.File, len(n.Files))}
	for i, name := range n.Files {
		if cache.Key(l.Listing.Version(name).Sum) == before.Files[i].Whole {
			continue
		}
		if edit.files[i], edit.edited = l.stateOf(name), append(edit.edited, i); edit.files[i].Outline != before.Files[i].Outline {
			return nil
		}
		var err error
		if edit.syntax[i], err = l.parse(name, false); err != nil {
			return nil // the parser may have lost declarations
		}
	}
	var parsing errgroup.Group
	for i, name := range n.Files {
		if edit.syntax[i] == nil {
			parsing.Go(func() (err error) {
				if edit.syntax[i], err = l.parse(name, true); err == nil {
					stripImports(edit.syntax[i], n.nameOf)
				}
				return err
			})
		}
	}
	if parsing.Wait() != nil || slices.ContainsFunc(edit.syntax, importsC) {
		return nil
	}
	return edit
}

// imports returns those of a package that are left in an edit's files.
func (e *bodyEdit) imports(n *node) []*node {
	used := map[*node]bool{}
	for _, file := range e.syntax {
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == token.IMPORT {
				for _, spec := range decl.Specs {
					used[n.imports[importPath(spec.(*ast.ImportSpec))]] = true
				}
			}
		}
	}
	return slices.DeleteFunc(n.deps(), func(dep *node) bool { return !used[dep] })
}

// lowerEdited checks and lowers only the bodies of the edited files. It
// returns nil if that might give another result than the whole package would.
func (l *loader) lowerEdited(n *node, edit *bodyEdit, imports universe) *record {
	files := edit.syntax
	src, errs := l.checkFiles(n, files, n.importFrom(imports.get))
	for _, err := range errs {
		// An import that only the missing bodies use is no error.
		typeErr, ok := errors.AsType[types.Error](err)
		if !ok || !typeErr.Soft || slices.ContainsFunc(edit.edited, func(i int) bool { return contains(files[i].FileStart, files[i].FileEnd, typeErr.Pos) }) {
			return nil
		}
	}
	rec, ok := &record{Declarations: edit.before.Declarations, Files: edit.files}, false
	if guard(func() error {
		rec.lowered, ok = l.LowerEdited(src, edit.before.lowered, edit.edited)
		return nil
	}) != nil || !ok || rec.lowered.HasLineDirectives() {
		return nil
	}
	return rec
}
