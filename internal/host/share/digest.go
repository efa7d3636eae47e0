package share

import (
	"fmt"
	"os"
	"strings"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// Traces says whether a driver shows the traces of findings.
type Traces bool

// The values of Traces.
const (
	WithTraces    Traces = true
	WithoutTraces Traces = false
)

// Digest identifies what a driver shows of a module, for one that has each
// package's own files in its key already. Unless the driver shows traces, which
// lead through other packages, it stays the same when lines move.
func (m *Module) Digest(traces Traces) string {
	parts := []string{m.Settings}
	lines := sourceLines{}
	for _, p := range m.Packages {
		if p.Failure != "" {
			parts = append(parts, p.Path, p.Failure)
		}
		for _, note := range p.Notes {
			parts = append(parts, p.Path, note.Category, note.Message, lines.anchor(note.Pos), fmt.Sprint(note.Fix != nil))
			if traces {
				parts = append(parts, fmt.Sprint(note.Trace))
			}
		}
	}
	return cache.Key(parts...)
}

// sourceLines holds the lines of files, by path.
type sourceLines map[string][]string

// anchor names a place by the text of its line, and by how many lines above have the same.
func (s sourceLines) anchor(at finding.Position) string {
	if s[at.File] == nil {
		text, _ := os.ReadFile(at.File) // without it, the position serves
		s[at.File] = strings.Split(string(text), "\n")
	}
	lines := s[at.File]
	if at.Line < 1 || at.Line >= len(lines) {
		return fmt.Sprint(at)
	}
	text, repeats := lines[at.Line-1], 0
	for _, line := range lines[:at.Line] {
		if line == text {
			repeats++
		}
	}
	return fmt.Sprintf("%s %q %d %d", at.File, text, repeats, at.Column)
}
