// Package report writes the results of an analysis for people and for tools.
package report

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// A Report is the outcome of one run. Its lists are written in the order given.
type Report struct {
	finding.Result
	Skipped []Skipped
	// LeftOut holds the paths of the files that build constraints leave out.
	LeftOut []string
	// Unmatched holds the settings that name nothing in the code.
	Unmatched []string
	// Dir is the directory that file names are written relative to.
	Dir     string
	Strict  bool
	Version string
	// Rules holds the rules' help texts, for SARIF.
	Rules []rule.Rule
	// Baselined counts the findings that a baseline took out of Findings.
	Baselined int
	// Stale counts the findings that a baseline records and that are gone.
	Stale int
	// Earlier counts those taken out of Findings because Revision had them.
	Earlier  int
	Revision string
	// Modules holds the paths of those that were analysed.
	Modules []string
	// Colour allows escape sequences in what is meant for people.
	Colour bool
}

// Skipped is a package that was not analysed.
type Skipped struct {
	Package string `json:"package"`
	Reason  string `json:"reason"`
	// Cause, if set, is the same for the packages that text lists on one line.
	Cause string `json:"-"`
}

// Format is a form of output.
type Format string

// The formats. Pretty, SARIF and GitHub are for findings only, HTML for audits only.
const (
	Text   Format = "text"
	Pretty Format = "pretty"
	JSON   Format = "json"
	SARIF  Format = "sarif"
	GitHub Format = "github"
	HTML   Format = "html"
)

// ParseFormat returns the format of that name, if Write has one.
func ParseFormat(name string) (Format, error) {
	return parseFormat(name, Text, Pretty, JSON, SARIF, GitHub)
}

// ParseAuditFormat returns the format of that name, if WriteAudit has one.
func ParseAuditFormat(name string) (Format, error) {
	return parseFormat(name, Text, JSON, HTML)
}

func parseFormat(name string, valid ...Format) (Format, error) {
	if slices.Contains(valid, Format(name)) {
		return Format(name), nil
	}
	last := len(valid) - 1
	return "", fmt.Errorf("unknown format %q; use %s or %s", name, join(valid[:last], ", "), valid[last])
}

// Write writes the findings.
func (r *Report) Write(w io.Writer, format Format) error {
	switch format {
	case Text:
		return writeLines(w, r.findingLines())
	case Pretty:
		return r.writePretty(w)
	case JSON:
		return writeJSON(w, r.document())
	case SARIF:
		return writeJSON(w, r.sarif())
	case GitHub:
		return writeLines(w, r.annotations())
	}
	_, err := ParseFormat(string(format))
	return err
}

func (r *Report) findingLines() []string {
	return each(r.Findings, func(f finding.Finding) string {
		return fmt.Sprintf("%s: %s (%s)", r.place(f.Pos).Where(), f.Message, f.Rule)
	})
}

// WriteAudit writes every access with its verdict, and every suppression.
func (r *Report) WriteAudit(w io.Writer, format Format) error {
	switch format {
	case Text:
		return writeLines(w, r.auditLines())
	case JSON:
		return writeJSON(w, r.audit())
	case HTML:
		return r.writePage(w)
	}
	_, err := ParseAuditFormat(string(format))
	return err
}

// A place is a position as it is shown. It is zero where there is none.
type place struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

func (r *Report) place(pos finding.Position) place {
	file := pos.File
	if rel, err := filepath.Rel(r.Dir, file); err == nil && file != "" {
		file = rel
	}
	return place{filepath.ToSlash(file), pos.Line, pos.Column}
}

// Where returns "file:line:column", less the parts that are not known.
func (p place) Where() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

func writeLines(w io.Writer, lines []string) error {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(printable(line) + "\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// printable keeps a line one line: users' text in it can neither start another nor drive the terminal.
func printable(line string) string {
	var text strings.Builder
	for _, c := range line {
		if unicode.IsControl(c) || unicode.In(c, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			text.WriteString(strings.Trim(strconv.QuoteRuneToASCII(c), "'"))
		} else {
			text.WriteRune(c)
		}
	}
	return text.String()
}

// each maps a list to one that is never nil, so that JSON never has null for it.
func each[From, To any](list []From, convert func(From) To) []To {
	out := make([]To, len(list))
	for i, item := range list {
		out[i] = convert(item)
	}
	return out
}

func filter[T any](list []T, keep func(T) bool) (kept []T) {
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func join[S ~string](list []S, separator string) string {
	return strings.Join(each(list, func(s S) string { return string(s) }), separator)
}
