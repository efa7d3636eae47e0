package load

import (
	"errors"
	"go/ast"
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
	// syntax holds the files, those that are not edited without their bodies, once parsing is done.
	syntax  []*ast.File
	parsing errgroup.Group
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
	// The others are parsed while the imports are read.
	for i, name := range n.Files {
		if edit.syntax[i] == nil {
			edit.parsing.Go(func() (err error) {
				edit.syntax[i], err = l.parse(name, true)
				return err
			})
		}
	}
	return edit
}

// lowerEdited checks and lowers only the bodies of the edited files. It returns nil
// if there is no such edit, or if that might give another result than the whole package would.
func (l *loader) lowerEdited(n *node, edit *bodyEdit, imports universe) *record {
	if edit == nil {
		return nil
	}
	files := edit.syntax
	if edit.parsing.Wait() != nil || slices.ContainsFunc(files, importsC) {
		return nil
	}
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
