// Package exampletest checks that the linter and isolationtest agree about the
// support assistant in testdata/example.
package exampletest

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/host/mend"
	"github.com/tenantvet/tenantvet/internal/output/atomicfile"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/workspace"
	"github.com/tenantvet/tenantvet/isolationtest"
)

const example = "../../../testdata/example"

// A leak is a file that differs between the two versions, with what must find it.
type leak struct {
	file  string
	rule  rule.Name
	probe isolationtest.Probe
}

func leaks() []leak {
	return []leak{
		{"cache.go", rule.CacheKey, isolationtest.WarmCache},
		{"knowledge.go", rule.Retrieval, isolationtest.SimilarQuestion},
		{"memory.go", rule.Memory, isolationtest.SharedUser},
		{"subagent.go", rule.Handoff, isolationtest.IdenticalQuestion},
		{"tool.go", rule.Untrusted, isolationtest.PromptInjection},
	}
}

// variant names the package that is the fixed version but for this one leak.
func (l leak) variant() string { return "only" + string(l.rule) }

func (l leak) findingIn(pkg string) string { return pkg + "/" + l.file + " " + string(l.rule) }

func TestLinterReportsEachLeak(t *testing.T) {
	var want []string
	for _, l := range leaks() {
		want = append(want, l.findingIn("leaky"), l.findingIn(l.variant()))
	}
	slices.Sort(want)
	if got := lint(t, workspace.Options{Dir: withVariants(t)}); !slices.Equal(got, want) {
		t.Errorf("findings are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestFixedPassesStrict(t *testing.T) {
	if got := lint(t, workspace.Options{Dir: example, Patterns: []string{"./fixed", "./internal/..."}, Strict: true}); got != nil {
		t.Errorf("findings: %v", got)
	}
}

func TestEachLeakShowsAtRunTime(t *testing.T) {
	dir := withVariants(t)
	runs := goTest(t, dir, "./only...")
	for _, l := range leaks() {
		run := runs[l.variant()+" TestIsolation/"+string(l.probe)]
		if run.result != "fail" || !strings.Contains(run.output, string(l.probe)+": leak: ") {
			t.Errorf("with the leaky %s, probe %s shows no leak: %+v", l.file, l.probe, run)
		}
	}
}

func TestFixedPassesEveryProbe(t *testing.T) {
	args := []string{"./fixed"}
	if raceDetectorWorks(t) {
		args = append(args, "-race")
	} else {
		t.Log("running without -race, which needs cgo")
	}
	runs := goTest(t, example, args...)
	if _, ok := runs["fixed TestIsolation/"+string(isolationtest.Concurrent)]; !ok {
		t.Errorf("the probes did not run: %+v", runs)
	}
	for name, run := range runs {
		if run.result != "pass" {
			t.Errorf("%s: %s\n%s", name, run.result, run.output)
		}
	}
}

func TestMendedLeaksPassTheirProbes(t *testing.T) {
	dir := withVariants(t)
	cfg, err := config.Find(dir)
	must(t, err)
	m, err := mend.New(t.Context(), workspace.Module{Dir: dir, Config: cfg}, nil)
	must(t, err)
	mended, draft, err := m.Mend(t.Context(), slices.DeleteFunc(slices.Clone(m.Before.Findings), func(f finding.Finding) bool { return path.Base(f.Package) == "leaky" }))
	must(t, err)
	must(t, atomicfile.WriteAll(draft.Tidied()))
	var variants []string
	for _, f := range mended {
		variants = append(variants, "./"+path.Base(f.Package))
	}
	// The others need a field that their key lacks, and an expression taken out.
	if want := []string{"./onlycachekey", "./onlyhandoff", "./onlyretrieval"}; !slices.Equal(variants, want) {
		t.Fatalf("mended %v; want %v", variants, want)
	}
	for name, run := range goTest(t, dir, variants...) {
		if run.result != "pass" {
			t.Errorf("%s: %s\n%s", name, run.result, run.output)
		}
	}
}

func TestDemo(t *testing.T) {
	for pkg, want := range map[string]bool{"./leaky": true, "./fixed": false} {
		out, err := goCommand(t, example, "run", pkg).CombinedOutput()
		_, toBob, _ := strings.Cut(string(out), "bob of globex")
		if err != nil || toBob == "" || strings.Contains(toBob, "Acme office") != want {
			t.Errorf("go run %s: %v; leak expected: %t\n%s", pkg, err, want, out)
		}
	}
}

// withVariants copies the example, and adds a package for each leak alone.
func withVariants(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(example)))
	root, err := filepath.Abs("../../..")
	must(t, err)
	must(t, goCommand(t, dir, "mod", "edit", "-replace=github.com/tenantvet/tenantvet="+root).Run())
	for _, l := range leaks() {
		must(t, os.CopyFS(filepath.Join(dir, l.variant()), os.DirFS(filepath.Join(dir, "fixed"))))
		source, err := os.ReadFile(filepath.Join(dir, "leaky", l.file))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, l.variant(), l.file), source, 0o644))
	}
	return dir
}

// lint returns the findings as "package/file rule", sorted.
func lint(t *testing.T, opts workspace.Options) []string {
	t.Helper()
	outcome, err := workspace.Run(t.Context(), opts)
	must(t, err)
	if len(outcome.Skipped)+len(outcome.Problems) > 0 || len(outcome.Accesses) == 0 {
		t.Fatalf("%d accesses; skipped: %v; problems: %v", len(outcome.Accesses), outcome.Skipped, outcome.Problems)
	}
	var found []string
	for _, f := range outcome.Findings {
		t.Logf("%s:%d: %s (%s)", f.Pos.File, f.Pos.Line, f.Message, f.Rule)
		found = append(found, leak{file: filepath.Base(f.Pos.File), rule: f.Rule}.findingIn(path.Base(f.Package)))
	}
	slices.Sort(found)
	return found
}

type testRun struct{ result, output string }

// goTest returns the result of each test under "package test".
func goTest(t *testing.T, dir string, args ...string) map[string]testRun {
	t.Helper()
	var stderr bytes.Buffer
	cmd := goCommand(t, dir, append([]string{"test", "-json", "-vet=off", "-timeout=2m"}, args...)...)
	cmd.Stderr = &stderr
	out, err := cmd.Output() // failing tests are expected, and are judged by their events
	runs := make(map[string]testRun)
	for line := range bytes.Lines(out) {
		var event struct{ Action, Package, Test, Output string }
		must(t, json.Unmarshal(line, &event))
		if event.Action == "build-fail" {
			t.Fatalf("the example does not build:\n%s", out)
		}
		if event.Package == "" {
			continue
		}
		name := path.Base(event.Package) + " " + event.Test
		run := runs[name]
		run.output += event.Output
		if event.Output == "" {
			run.result = event.Action
		}
		runs[name] = run
	}
	if len(runs) == 0 {
		t.Fatalf("go test ran nothing: %v\n%s", err, &stderr)
	}
	return runs
}

func raceDetectorWorks(t *testing.T) bool {
	t.Helper()
	out, err := goCommand(t, example, "env", "CGO_ENABLED").Output()
	must(t, err)
	return strings.TrimSpace(string(out)) == "1"
}

func goCommand(t *testing.T, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOWORK=off")
	return cmd
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
