package fix

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// A Draft is a set of edits that are not written yet. It is immutable.
type Draft struct {
	readFile func(string) ([]byte, error)
	// files holds those that have edits, by path.
	files map[string]source
}

// NewDraft returns a draft with no edits.
func NewDraft(readFile func(string) ([]byte, error)) Draft { return Draft{readFile: readFile} }

// With returns the draft with all of one fix's edits, or else as it was.
func (d Draft) With(edits []finding.Edit) (Draft, error) {
	changed := map[string]source{}
	for _, edit := range edits {
		path := edit.Start.File
		src, ok := changed[path]
		if !ok {
			src, ok = d.files[path]
		}
		var err error
		if !ok {
			if src.original, err = d.readFile(path); err != nil {
				return d, err
			}
		}
		if changed[path], err = src.with(edit); err != nil {
			return d, err
		}
	}
	next := Draft{d.readFile, map[string]source{}}
	maps.Copy(next.files, d.files)
	for _, path := range slices.Sorted(maps.Keys(changed)) {
		src, err := changed[path].formatted()
		if err != nil {
			return d, fmt.Errorf("%s would not parse: %w", path, err)
		}
		next.files[path] = src
	}
	return next, nil
}

// Edited returns, by path, the files with just the edits made.
func (d Draft) Edited() map[string][]byte { return d.each(source.edited) }

// Formatted returns, by path, the files as they are to be written.
func (d Draft) Formatted() map[string][]byte {
	return d.each(func(s source) []byte { return s.fixed })
}

// Tidied is Formatted, but only the files that were formatted before are formatted again.
func (d Draft) Tidied() map[string][]byte {
	return d.each(func(s source) []byte {
		if was, err := (source{original: s.original}).formatted(); err != nil || !bytes.Equal(was.fixed, s.original) {
			return s.edited()
		}
		return s.fixed
	})
}

func (d Draft) each(text func(source) []byte) map[string][]byte {
	texts := map[string][]byte{}
	for path, src := range d.files {
		texts[path] = text(src)
	}
	return texts
}

// Moved returns where a position has gone in Edited.
func (d Draft) Moved(pos finding.Position) finding.Position {
	if src, ok := d.files[pos.File]; ok {
		return src.moved(pos)
	}
	return pos
}

// Original returns a file that has edits as it was read.
func (d Draft) Original(path string) []byte { return d.files[path].original }
