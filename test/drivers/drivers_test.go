package drivers

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A finding is what all drivers must agree on.
type finding struct {
	File          string
	Line, Column  int
	Rule, Message string
}

func (f finding) String() string {
	return fmt.Sprintf("%s:%d:%d: %s (%s)", f.File, f.Line, f.Column, f.Message, f.Rule)
}

// A report is what a user sees of one run.
type report struct {
	findings []finding
	// complaints holds what the driver said it could not check, or why it failed.
	complaints string
}

func (r *report) add(f finding) {
	if f.Rule == "tenantvet" || f.Rule == "unchecked" {
		r.complaints += f.String() + "\n"
	} else {
		r.findings = append(r.findings, f)
	}
}

// A driver returns a function that checks the whole project each time it is called.
type driver struct {
	name  string
	start func(p *project) func() report
}

func oneShot(check func(*project) report) func(*project) func() report {
	return func(p *project) func() report { return func() report { return check(p) } }
}

// forEachDriver runs a test with each driver, on a project of its own.
func forEachDriver(t *testing.T, prepare func(*testing.T) *project, test func(p *project, check func() report)) {
	for _, d := range []driver{
		{"command", oneShot(checkWithCommand)},
		{"golangci-lint", oneShot(checkWithGolangci)},
		{"vet", oneShot(checkWithVet)},
		{"gopls", oneShot(checkWithGopls)},
		{"gopls left running", func(p *project) func() report { return startGopls(p).check }},
	} {
		t.Run(d.name, func(t *testing.T) {
			t.Parallel()
			p := prepare(t)
			test(p, d.start(p))
		})
	}
}

func fixture(dir string) func(*testing.T) *project {
	return func(t *testing.T) *project { return newProject(t, dir) }
}

func checkWithCommand(p *project) report {
	p.t.Helper()
	out := p.run("tenantvet", append([]string{"-format", "json"}, p.patterns...)...)
	var printed struct {
		Findings []finding
		Problems []json.RawMessage
	}
	if err := json.Unmarshal([]byte(out.stdout), &printed); err != nil {
		return p.failed(out)
	}
	r := report{findings: printed.Findings}
	if out.status > 1 || len(printed.Problems) > 0 {
		r.complaints = out.String()
	}
	return r
}

// failed is the report of a run that gave no list of findings.
func (p *project) failed(out output) report {
	p.t.Helper()
	if out.status == 0 {
		p.t.Fatalf("neither findings nor a failure: %s", out)
	}
	return report{complaints: out.String()}
}

// checkWithGolangci uses the example configuration, unless the project has its own.
func checkWithGolangci(p *project) report {
	p.t.Helper()
	if _, err := os.Stat(p.path(".golangci.yml")); err != nil {
		p.useGolangciExample()
	}
	args := []string{"run", "--allow-parallel-runners", "--default=none", "--show-stats=false", "--output.json.path=stdout"}
	out := p.run("custom-gcl", append(args, p.patterns...)...)
	var printed struct {
		Issues []struct {
			FromLinter, Text string
			Pos              struct {
				Filename     string
				Line, Column int
			}
		}
	}
	if err := json.Unmarshal([]byte(out.stdout), &printed); err != nil || out.status > 1 {
		return p.failed(out)
	}
	if (out.status == 1) != (len(printed.Issues) > 0) {
		p.t.Errorf("the exit status does not match the issues: %s", out)
	}
	var r report
	for _, issue := range printed.Issues {
		f := finding{issue.Pos.Filename, issue.Pos.Line, issue.Pos.Column, issue.FromLinter, issue.Text}
		if m := regexp.MustCompile(`^([a-z]+): (.*)`).FindStringSubmatch(issue.Text); m != nil {
			f.Rule, f.Message = m[1], m[2]
		}
		r.add(f)
	}
	return r
}

func (p *project) vet(args ...string) output {
	p.t.Helper()
	return p.run("go", append([]string{"vet", "-vettool=" + p.program("tenantvet")}, args...)...)
}

func checkWithVet(p *project) report {
	p.t.Helper()
	out := p.vet(append([]string{"-json"}, p.patterns...)...)
	if out.status != 0 {
		return p.failed(out)
	}
	var r report
	for decoder := json.NewDecoder(strings.NewReader(out.stdout)); decoder.More(); {
		var packages map[string]map[string][]struct{ Posn, Message string }
		p.must(decoder.Decode(&packages))
		for _, rules := range packages {
			for rule, diagnostics := range rules {
				for _, d := range diagnostics {
					m := regexp.MustCompile(`^(.*):(\d+):(\d+)$`).FindStringSubmatch(d.Posn)
					line, _ := strconv.Atoi(m[2])
					column, _ := strconv.Atoi(m[3])
					r.add(finding{p.rel(m[1]), line, column, rule, d.Message})
				}
			}
		}
	}
	return r
}

func checkWithGopls(p *project) report {
	p.t.Helper()
	server := startGopls(p)
	defer server.stop()
	return server.check()
}

// lines words the findings in order.
func lines(findings []finding, word func(finding) string) []string {
	var all []string
	for _, f := range findings {
		all = append(all, word(f))
	}
	slices.Sort(all)
	return all
}

// expect checks that a run had no complaints and found just these, each written "file rule".
func (p *project) expect(when string, r report, want ...string) {
	p.t.Helper()
	got := lines(r.findings, func(f finding) string { return f.File + " " + f.Rule })
	if !slices.Equal(got, want) || r.complaints != "" {
		p.t.Fatalf("%s: got %q, want %q\n%s", when, got, want, r.complaints)
	}
}

// expectComplaint checks that a run showed all these words to the user.
func (p *project) expectComplaint(when string, r report, words ...string) {
	p.t.Helper()
	for _, word := range words {
		if !strings.Contains(r.complaints, word) {
			p.t.Fatalf("%s: no complaint has %q\ncomplaints: %s\nfindings: %v", when, word, r.complaints, r.findings)
		}
	}
}
