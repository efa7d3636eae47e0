package oracle

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/test/oracle/client"
	"github.com/tenantvet/tenantvet/test/oracle/service"
)

const (
	module            = "example.com/services"
	programsPerModule = 250
)

type place struct {
	File string
	Line int
}

// program returns the name of the program that a place is in.
func (p place) program() string {
	name, _, _ := strings.Cut(p.File, "/")
	return name
}

type finding struct {
	place
	Rule, Message string
}

type access struct {
	place
	Store, Action, Subject, Verdict, Reason string
}

func (a access) safe() bool { return a.Verdict == "scoped" || a.Verdict == "exempt" }

// identifies reports whether the access is one that finds out who is acting.
// Those go by a secret or a person, which is a doubt and no proof.
func (a access) identifies() bool { return a.Subject == "sessions" || a.Subject == "memberships" }

// table returns the table that is accessed, or "" for a cache.
func (a access) table() string {
	if strings.Contains(client.Schema, "CREATE TABLE "+a.Subject+" ") {
		return a.Subject
	}
	return ""
}

// An analysis is what tenantvet says of one program.
type analysis struct {
	dir      string
	findings []finding
	accesses []access
}

// dataAccesses returns the accesses that a correct program could have proved.
func (a *analysis) dataAccesses() []access {
	return slices.DeleteFunc(slices.Clone(a.accesses), access.identifies)
}

// tableAccesses counts those of them that are to tables.
func (a *analysis) tableAccesses() int {
	return len(slices.DeleteFunc(a.dataAccesses(), func(a access) bool { return a.table() == "" }))
}

// allSafe holds too if no access was seen.
func (a *analysis) allSafe() bool {
	return !slices.ContainsFunc(a.dataAccesses(), func(a access) bool { return !a.safe() })
}

func (a *analysis) String() string {
	var b strings.Builder
	for _, x := range a.accesses {
		fmt.Fprintf(&b, "  %s:%d: %s: %s %s %s: %s\n", x.File, x.Line, x.Verdict, x.Store, x.Action, x.Subject, x.Reason)
	}
	for _, f := range a.findings {
		fmt.Fprintf(&b, "  %s:%d: finding: %s (%s)\n", f.File, f.Line, f.Message, f.Rule)
	}
	return b.String()
}

// An analyser runs one binary.
type analyser struct {
	binary string
	env    []string
}

func newAnalyser(t *testing.T) analyser {
	a := analyser{tenantvet(t), append(os.Environ(), "GOWORK=off")}
	if os.Getenv("TENANTVET_CACHE") == "" {
		a.env = append(a.env, "TENANTVET_CACHE="+t.TempDir())
	}
	return a
}

// analyse writes programs as modules under dir, and returns the analysis of each.
func (a analyser) analyse(t *testing.T, dir string, all []*service.Program) map[string]*analysis {
	analyses := map[string]*analysis{}
	for batch := range slices.Chunk(all, programsPerModule) {
		root := filepath.Join(dir, "from-"+batch[0].Name)
		writeModule(t, root, batch)
		for _, p := range batch {
			analyses[p.Name] = &analysis{dir: filepath.Join(root, p.Name)}
		}
		of := func(p place) *analysis {
			if analyses[p.program()] == nil {
				t.Fatalf("%s: %s:%d is in no program", root, p.File, p.Line)
			}
			return analyses[p.program()]
		}
		for _, x := range a.run(t, root, "audit", "-format", "json").Accesses {
			of(x.place).accesses = append(of(x.place).accesses, x)
		}
		for _, f := range a.run(t, root, "-format", "json").Findings {
			of(f.place).findings = append(of(f.place).findings, f)
		}
	}
	return analyses
}

func writeModule(t *testing.T, root string, all []*service.Program) {
	check(t, os.RemoveAll(root))
	check(t, writeFile(filepath.Join(root, "go.mod"), []byte("module "+module+"\n\ngo 1.26.0\n")))
	check(t, writeFile(filepath.Join(root, "migrations", "001_schema.sql"), []byte(client.Schema)))
	for _, p := range all {
		files, err := p.Files(module)
		check(t, err)
		files[filepath.Join(p.Name, "choices.txt")] = []byte(strings.Join(p.Choices, "\n") + "\n")
		for name, data := range files {
			check(t, writeFile(filepath.Join(root, name), data))
		}
	}
}

type report struct {
	Findings []finding
	Accesses []access
}

func (a analyser) run(t *testing.T, root string, args ...string) report {
	cmd := exec.CommandContext(t.Context(), a.binary, args...)
	cmd.Dir, cmd.Env = root, a.env
	printed, err := output(cmd)
	var incomplete struct {
		Skipped []struct{ Package, Reason string }
	}
	if json.Unmarshal(printed, &incomplete) == nil && len(incomplete.Skipped) > 0 {
		t.Fatalf("%s: packages were skipped: %+v", root, incomplete.Skipped)
	}
	const hasFindings = 1
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != hasFindings {
		check(t, err)
	}
	var r report
	if err := json.Unmarshal(printed, &r); err != nil {
		t.Fatalf("%s in %s: %v", cmd, root, err)
	}
	return r
}
