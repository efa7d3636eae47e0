package fix

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

const original = "package p\n\nvar a = f(1)\nvar b = f(2)\n"

func writeFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "p.go")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("file holds %q, %v; want %q", got, err, want)
	}
}

func edit(path string, line, from, to int, text string) finding.Edit {
	return finding.Edit{
		Start: finding.Position{File: path, Line: line, Column: from},
		End:   finding.Position{File: path, Line: line, Column: to},
		Text:  text,
	}
}

func fixing(edits ...finding.Edit) finding.Finding {
	return finding.Finding{Pos: edits[0].Start, Fix: &finding.Fix{Edits: edits}}
}

func TestApply(t *testing.T) {
	type change struct {
		line, from, to int
		text           string
	}
	importing := change{2, 1, 1, "\nimport \"fmt\"\n"}
	for _, test := range []struct {
		name, before string
		fixes        [][]change
		after        string
		fixed        int
		err          string
	}{
		{
			name: "formats", before: original, fixes: [][]change{{{4, 11, 11, "t,"}}, {{3, 11, 12, "t+1"}}},
			after: "package p\n\nvar a = f(t + 1)\nvar b = f(t, 2)\n", fixed: 2,
		},
		{
			name: "leaves the whole of an overlapping fix", before: original,
			fixes: [][]change{{{3, 9, 13, "g()"}}, {{4, 11, 12, "9"}, {3, 11, 12, "9"}}},
			after: "package p\n\nvar a = g()\nvar b = f(2)\n", fixed: 1,
		},
		{
			name: "two insertions at one place", before: original, fixes: [][]change{{{3, 11, 11, "x,"}}, {{3, 11, 11, "y,"}}},
			after: "package p\n\nvar a = f(x, 1)\nvar b = f(2)\n", fixed: 1,
		},
		{
			name: "an insertion beside a replacement", before: original, fixes: [][]change{{{3, 11, 12, "7"}}, {{3, 11, 11, "x,"}}},
			after: "package p\n\nvar a = f(x, 7)\nvar b = f(2)\n", fixed: 2,
		},
		{
			name: "makes a shared edit once", before: original,
			fixes: [][]change{{importing, {3, 9, 10, "fmt.Sprint"}}, {importing, {4, 9, 10, "fmt.Sprint"}}},
			after: "package p\n\nimport \"fmt\"\n\nvar a = fmt.Sprint(1)\nvar b = fmt.Sprint(2)\n", fixed: 2,
		},
		{
			name: "keeps CRLF and a byte-order mark", before: "\ufeffpackage p\r\n\r\nvar a = f(`x\r\ny`) // c\r\n",
			fixes: [][]change{{importing, {3, 9, 10, "fmt.Sprint"}}},
			after: "\ufeffpackage p\r\n\r\nimport \"fmt\"\r\n\r\nvar a = fmt.Sprint(`x\r\ny`) // c\r\n", fixed: 1,
		},
		{
			name: "columns count bytes", before: "package p\n\nvar é = f(1)", fixes: [][]change{{{3, 12, 14, "2)"}}},
			after: "package p\n\nvar é = f(2)\n", fixed: 1,
		},
		{
			name: "refuses only the fix that breaks the syntax", before: original, fixes: [][]change{{{3, 11, 11, "("}}, {{4, 11, 12, "3"}}},
			after: "package p\n\nvar a = f(1)\nvar b = f(3)\n", fixed: 1, err: "would not parse",
		},
		{name: "past the line", before: original, fixes: [][]change{{{3, 11, 40, ""}}}, after: original, err: "has no text from 3:11 to 3:40"},
		{name: "past the file", before: original, fixes: [][]change{{{9, 1, 1, "x"}}}, after: original, err: "has no text"},
		{name: "backwards", before: original, fixes: [][]change{{{3, 5, 2, "x"}}}, after: original, err: "has no text"},
	} {
		t.Run(test.name, func(t *testing.T) {
			path := writeFile(t, test.before)
			findings := []finding.Finding{{Message: "has no fix"}}
			for _, changes := range test.fixes {
				var edits []finding.Edit
				for _, c := range changes {
					edits = append(edits, edit(path, c.line, c.from, c.to, c.text))
				}
				findings = append(findings, fixing(edits...))
			}
			outcome, err := Apply(findings)
			if (err == nil) != (test.err == "") || err != nil && !strings.Contains(err.Error(), test.err) {
				t.Errorf("error is %v; want %q", err, test.err)
			}
			if len(outcome.Fixed) != test.fixed || len(outcome.Left) != len(findings)-test.fixed {
				t.Errorf("%d fixed and %d left; want %d of %d fixed", len(outcome.Fixed), len(outcome.Left), test.fixed, len(findings))
			}
			wantFile(t, path, test.after)
		})
	}
}

func TestFixAcrossFilesIsWholeOrAbsent(t *testing.T) {
	one, two := writeFile(t, original), writeFile(t, original)
	if _, err := Apply([]finding.Finding{fixing(edit(one, 3, 11, 12, "7"), edit(two+".gone", 3, 11, 12, "7"))}); err == nil {
		t.Error("no error for a missing file")
	}
	wantFile(t, one, original)

	outcome, err := Apply([]finding.Finding{fixing(edit(one, 3, 11, 12, "7"), edit(two, 3, 11, 12, "7"))})
	if err != nil || !slices.Equal(outcome.Files, []string{one, two}) {
		t.Errorf("rewrote %v, %v; want both files", outcome.Files, err)
	}
	wantFile(t, two, strings.Replace(original, "1", "7", 1))
}
