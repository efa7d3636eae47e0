package fix

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/format"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

const byteOrderMark = "\ufeff"

// ErrOverlap says that an edit touches the text of an earlier one.
var ErrOverlap = errors.New("edits overlap")

// A source is a file with pending edits. Its methods return changed copies, so
// that a rejected fix leaves no trace.
type source struct {
	original []byte
	splices  []splice // in order, disjoint
	fixed    []byte   // set by formatted
}

type splice struct {
	start, end int
	text       string
}

// with adds an edit. Two fixes may ask for the very same one, such as an import.
func (s source) with(edit finding.Edit) (source, error) {
	start, startOK := s.offset(edit.Start)
	end, endOK := s.offset(edit.End)
	if !startOK || !endOK || end < start || edit.End.File != edit.Start.File {
		return s, fmt.Errorf("%s has no text from %d:%d to %d:%d",
			edit.Start.File, edit.Start.Line, edit.Start.Column, edit.End.Line, edit.End.Column)
	}
	next := splice{start, end, edit.Text}
	if s.hasCRLF() {
		next.text = strings.ReplaceAll(next.text, "\n", "\r\n")
	}
	if slices.Contains(s.splices, next) {
		return s, nil
	}
	if slices.ContainsFunc(s.splices, next.overlaps) {
		return s, ErrOverlap
	}
	s.splices = append(slices.Clone(s.splices), next)
	slices.SortFunc(s.splices, func(a, b splice) int {
		return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.end, b.end))
	})
	return s, nil
}

// overlaps also holds for two insertions at one place, whose order nothing decides.
func (a splice) overlaps(b splice) bool {
	return a.start < b.end && b.start < a.end || a.start == b.start && a.end == b.end
}

func (s source) offset(pos finding.Position) (int, bool) {
	start, number := 0, 1
	for line := range bytes.SplitSeq(s.original, []byte("\n")) {
		if number == pos.Line {
			return start + pos.Column - 1, pos.Column >= 1 && pos.Column <= len(line)+1
		}
		start += len(line) + 1
		number++
	}
	return 0, false
}

func (s source) hasCRLF() bool {
	return 2*bytes.Count(s.original, []byte("\r\n")) > bytes.Count(s.original, []byte("\n"))
}

// edited returns the text with the edits made.
func (s source) edited() (text []byte) {
	done := 0
	for _, sp := range s.splices {
		text = append(append(text, s.original[done:sp.start]...), sp.text...)
		done = sp.end
	}
	return append(text, s.original[done:]...)
}

// moved returns where a position of the original is in the edited text.
func (s source) moved(pos finding.Position) finding.Position {
	was, ok := s.offset(pos)
	if !ok {
		return pos
	}
	now := was
	for _, sp := range s.splices {
		if sp.end <= was {
			now += len(sp.text) - (sp.end - sp.start)
		}
	}
	text := s.edited()
	before := text[:min(now, len(text))]
	pos.Line, pos.Column = 1+bytes.Count(before, []byte("\n")), len(before)-bytes.LastIndexByte(before, '\n')
	return pos
}

// formatted makes the edits and runs gofmt, then restores what gofmt drops: the
// file's line endings and its byte-order mark.
func (s source) formatted() (source, error) {
	text, marked := bytes.CutPrefix(s.edited(), []byte(byteOrderMark))
	text, err := format.Source(text)
	if err != nil {
		return s, err
	}
	if s.hasCRLF() {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	if marked {
		text = append([]byte(byteOrderMark), text...)
	}
	s.fixed = text
	return s, nil
}
