package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/testkit/treetest"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// awkward is users' text that means something in one format or another.
const awkward = "100% {0} [a](b) </td><script>\"x\"</script>\r\n::error::\x1b[2J"

func sample(t *testing.T) *Report {
	t.Helper()
	dir := t.TempDir()
	at := func(file string, line, column int) finding.Position {
		return finding.Position{File: filepath.Join(dir, file), Line: line, Column: column}
	}
	// Byte 14 of line 2 is its 10th character, and its 11th UTF-16 code unit.
	const odd = "a b,#1.go"
	if err := os.WriteFile(filepath.Join(dir, odd), []byte("package p\n_ = \"é😀\"+c.Get(q)\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	treetest.Files{
		"api/api.go": "package api\n\nfunc Routes() {\n\tmux.Handle(\"/docs\", list)\n}\n",
		"store/docs.go": "package store\n" + strings.Repeat("\n", 38) +
			"func (d Docs) List(tenantID string) {\n\tn := db.Query(\"SELECT id \" +\n\t\t\"FROM documents\")\n\tlog.Print(n)\n\tn++\n}\n",
	}.Write(t, dir)
	list := finding.Entry{Name: "list", Actor: "tenant", Route: at("api/api.go", 4, 12)}
	steps := []finding.Step{
		{Role: finding.Route, Pos: list.Route, Package: "shop/api", Function: "Routes", Message: "list is registered here"},
		{Role: finding.Origin, Pos: at("store/docs.go", 40, 15), Package: "shop/store", Function: "Docs.List", Message: "tenantID is available here"},
		{Role: finding.Use, Pos: at("store/docs.go", 41, 15), Package: "shop/store", Function: "Docs.List", Message: "query on documents"},
	}
	login := finding.Entry{Name: "Login", Actor: "anonymous"}
	return &Report{
		Dir: dir, Version: "v1.2.3", Baselined: 4, Stale: 2, Modules: []string{"shop"},
		Rules:   []rule.Rule{{Name: rule.Query, Doc: "report statements that drop a tenant\n\nEach table is\njudged alone.\n\nMore."}},
		Skipped: []Skipped{{Package: "shop/broken", Reason: "x.go:1:1: undefined: a\nx.go:2:1: undefined: b"}},
		LeftOut: []string{filepath.Join(dir, "store", "windows.go")},
		Result: finding.Result{
			Findings: []finding.Finding{{
				Rule: rule.CacheKey, Kind: rule.KeyLacksTenant, Pos: at(odd, 2, 14), Package: "shop", Subject: "c", Message: awkward,
				Fix: &finding.Fix{Message: "add the tenant", Edits: []finding.Edit{{Start: at(odd, 2, 20), End: at(odd, 2, 20), Text: "tenantID+"}}},
			}, {
				Rule: rule.Query, Kind: rule.Unrestricted, Pos: at("store/docs.go", 41, 15),
				Package: "shop/store", Function: "Docs.List", Subject: "documents",
				Message: "query on documents is not restricted by tenant_id although tenantID is available; add it to the WHERE clause",
				Trace:   steps, Accesses: []finding.Position{at("store/docs.go", 41, 15)},
			}},
			Accesses: []finding.Access{
				{Pos: at(odd, 2, 14), Package: "shop", Store: "cache", Action: "read", Subject: "c", Verdict: finding.Unscoped, Reason: awkward},
				{Pos: at("jobs/bill.go", 9, 2), Package: "shop/jobs", Function: "Bill", Store: "table", Action: "query", Subject: "invoices", Verdict: finding.Exempt, Reason: "allowed: nightly billing"},
				{Pos: at("store/docs.go", 20, 9), Package: "shop/store", Function: "Docs.Get", Store: "table", Action: "query", Subject: "documents", Verdict: finding.Scoped, Reason: "tenant_id equals tenantID"},
				{Pos: at("store/docs.go", 41, 15), Package: "shop/store", Function: "Docs.List", Store: "table", Action: "query", Subject: "documents", Verdict: finding.Unscoped, Reason: "tenantID is dropped",
					Entry: list, Entries: []finding.Entry{login, list}, Steps: steps},
				{Pos: at("store/login.go", 7, 9), Package: "shop/store", Function: "Login", Store: "table", Action: "query", Subject: "users", Verdict: finding.Unknown, Reason: "no tenant is acting",
					Entry: login, Entries: []finding.Entry{login}, Cause: finding.Login, Remedy: "allow it"},
			},
			Suppressions: []finding.Suppression{
				{Pos: at("jobs/bill.go", 8, 2), Rules: []rule.Name{rule.Query, rule.Ownership}, Reason: "nightly billing", Used: true},
				{Pos: at("jobs/bill.go", 30, 2), Rules: []rule.Name{rule.Memory}, Reason: awkward},
			},
			Hints: []finding.Hint{{Pos: at("jobs/bill.go", 40, 1), Message: "this comment suppresses nothing"}},
			Problems: []finding.Problem{
				{Kind: finding.BadFunction, Package: "shop/huge", Reason: "budget exhausted"},
				{Kind: finding.BadMigration, Pos: at("db/1.sql", 3, 0), Reason: "syntax error\nnear FOO"},
			},
		},
	}
}

func findingsAs(format Format) func(*Report, io.Writer) error {
	return func(r *Report, w io.Writer) error { return r.Write(w, format) }
}

func auditAs(format Format) func(*Report, io.Writer) error {
	return func(r *Report, w io.Writer) error { return r.WriteAudit(w, format) }
}

func why(file string, line int) func(*Report, io.Writer) error {
	return func(r *Report, w io.Writer) error {
		return r.WriteWhy(w, finding.Position{File: filepath.Join(r.Dir, file), Line: line})
	}
}

func render(t *testing.T, r *Report, write func(*Report, io.Writer) error) string {
	t.Helper()
	var out bytes.Buffer
	if err := write(r, &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestGolden(t *testing.T) {
	for name, write := range map[string]func(*Report, io.Writer) error{
		"findings.txt":    findingsAs(Text),
		"findings.pretty": findingsAs(Pretty),
		"why.txt":         why("store/docs.go", 41),
		"findings.sarif":  findingsAs(SARIF),
		"findings.github": findingsAs(GitHub),
		"findings.json":   findingsAs(JSON),
		"summary.txt":     (*Report).WriteSummary,
		"audit.txt":       auditAs(Text),
		"audit.json":      auditAs(JSON),
	} {
		t.Run(name, func(t *testing.T) {
			got, path := render(t, sample(t), write), filepath.Join("testdata", name)
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if got != strings.ReplaceAll(string(want), "\r\n", "\n") {
				t.Errorf("output differs from %s (-update rewrites it):\n%s", path, got)
			}
			if err := write(sample(t), brokenPipe{}); !errors.Is(err, io.ErrClosedPipe) {
				t.Errorf("writing to a closed pipe gave %v", err)
			}
		})
	}
}

type brokenPipe struct{}

func (brokenPipe) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestEmptyListsAreNotNull(t *testing.T) {
	for _, write := range []func(*Report, io.Writer) error{findingsAs(JSON), findingsAs(SARIF), auditAs(JSON)} {
		if got := render(t, new(Report), write); !json.Valid([]byte(got)) || strings.Contains(got, "null") {
			t.Errorf("an empty report gives\n%s", got)
		}
	}
}

func TestStrictSummaryDoesNotPointToStrict(t *testing.T) {
	r := sample(t)
	r.Strict = true
	if got := render(t, r, (*Report).WriteSummary); strings.Contains(got, "-strict") {
		t.Errorf("got\n%s", got)
	}
}

func TestFingerprintsAreDistinctAndOutliveMoves(t *testing.T) {
	f := sample(t).Findings[1]
	moved := f
	moved.Pos.Line, moved.Message = 99, "reworded"
	before, after := fingerprints([]finding.Finding{f, f}), fingerprints([]finding.Finding{moved, moved})
	if before[0] == before[1] || !slices.Equal(before, after) {
		t.Errorf("got %v, and %v after a move", before, after)
	}
}

func TestPage(t *testing.T) {
	page := render(t, sample(t), auditAs(HTML))
	for text, want := range map[string]int{
		"<script":                         1,
		"&lt;script&gt;":                  3,
		"<tr data-verdict=":               5,
		`<tr data-verdict="unscoped"`:     2,
		"<option>shop/store</option>":     1,
		"<code>shop/broken</code>":        1,
		"<code>db/1.sql:3</code>":         1,
		"<td>nightly billing</td>":        1,
		"list is registered here":         2,
		"audit: shop</title>":             1,
		`data-cause="login"`:              1,
		`data-entry="0 1 "`:               1,
		`<option value="1">list</option>`: 1,
		"<pre>n := db.Query(":             1,
		"://":                             0,
		" src=":                           0,
		"ZgotmplZ":                        0, // html/template's mark for a value that it refused
	} {
		if got := strings.Count(page, text); got != want {
			t.Errorf("page has %q %d times; want %d", text, got, want)
		}
	}
}

func TestWhyOfOtherLines(t *testing.T) {
	for line, want := range map[int]string{
		1:  "outside any function",
		2:  "has no code",
		42: "unscoped: query on documents",
		43: "(Print)",
		44: "calls nothing",
	} {
		if got := render(t, sample(t), why("store/docs.go", line)); !strings.Contains(got, want) {
			t.Errorf("line %d lacks %q:\n%s", line, want, got)
		}
	}
	if got := render(t, sample(t), why("api/api.go", 4)); !strings.Contains(got, "leads to: store/docs.go:41:15: unscoped") {
		t.Errorf("a route gives\n%s", got)
	}
}

func TestColourOnlyAddsToPretty(t *testing.T) {
	r := sample(t)
	plain := render(t, r, findingsAs(Pretty))
	r.Colour = true
	coloured := render(t, r, findingsAs(Pretty))
	if strings.Contains(plain, "\x1b") || coloured == plain || regexp.MustCompile("\x1b\\[[0-9;]+m").ReplaceAllString(coloured, "") != plain {
		t.Errorf("got %q\nand %q", plain, coloured)
	}
}

func TestLongLinesKeepTheirMark(t *testing.T) {
	filler := strings.Repeat("x", 500)
	before, marked, after := excerpt("\t"+filler, "Query", filler)
	if marked != "Query" || len(before+marked+after) > 120 {
		t.Errorf("got %q, %q, %q", before, marked, after)
	}
}

// The expected hashes are those in the tests of GitHub's upload action.
func TestLineHashes(t *testing.T) {
	want := []string{"271789c17abda88f:1", "54703d4cd895b18:1", "180aee12dab6264:1", "a23a3dc5e078b07b:1"}
	for _, text := range []string{" a\nb\n  \t\tc\n d", " a\r\nb\r\n  \t\tc\r\n d"} {
		if got := lineHashes(text); !slices.Equal(got, want) {
			t.Errorf("%q: got %v", text, got)
		}
	}
	if got := lineHashes(strings.Repeat("x\n", 60)); !strings.HasSuffix(got[1], ":2") {
		t.Errorf("equal lines are not numbered: %v", got[:2])
	}
}

func TestSummaryNamesAGuardThatManyWaitOn(t *testing.T) {
	waiting := func(guard string, n int) []finding.Access {
		return slices.Repeat([]finding.Access{{Verdict: finding.Unknown, Cause: finding.Doubt, Guard: guard}}, n)
	}
	r := &Report{Result: finding.Result{Accesses: append(waiting("x.io/authz.Check", 3), waiting("x.io/authz.Rare", 1)...)}}
	if got := render(t, r, (*Report).WriteSummary); !strings.Contains(got, "{guards: [x.io/authz.Check]}") || strings.Contains(got, "Rare") {
		t.Errorf("got\n%s", got)
	}
}

func TestUnknownFormat(t *testing.T) {
	if err := new(Report).Write(io.Discard, HTML); err == nil || err.Error() != `unknown format "html"; use text, pretty, json, sarif or github` {
		t.Errorf("Write gave %v", err)
	}
	if err := new(Report).WriteAudit(io.Discard, SARIF); err == nil || err.Error() != `unknown format "sarif"; use text, json or html` {
		t.Errorf("WriteAudit gave %v", err)
	}
}
