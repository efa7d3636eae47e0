package vet

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/tenantvet/tenantvet/internal/host/pass"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/testkit/treetest"
)

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestWanted(t *testing.T) {
	unit := write(t, filepath.Join(t.TempDir(), "vet.cfg"), `{"VetxOutput": "vet.out"}`)
	usersOwn := write(t, filepath.Join(t.TempDir(), "tenantvet.cfg"), "strict: true\n")
	for _, args := range [][]string{{"-V=full"}, {"-flags"}, {unit}, {"-json", "-query=false", unit}} {
		if !Wanted(args) {
			t.Errorf("%q is not taken for go vet", args)
		}
	}
	for _, args := range [][]string{{}, {"./..."}, {"version"}, {"-config", usersOwn}, {"missing.cfg"}} {
		if Wanted(args) {
			t.Errorf("%q is taken for go vet", args)
		}
	}
}

func TestVersionCoversTheConfiguration(t *testing.T) {
	t.Setenv("TENANTVET_CACHE", t.TempDir())
	t.Chdir(t.TempDir())
	write(t, "go.mod", "module m\n")
	write(t, "m.go", "package m\n")
	version := func() (string, error) {
		var line strings.Builder
		err := writeVersion(&line)
		return line.String(), err
	}
	before, err := version()
	if err != nil || !strings.HasPrefix(before, "tenantvet version devel buildID=") {
		t.Fatalf("got %q, %v", before, err)
	}
	write(t, config.FileName, "strict: true\n")
	if after, err := version(); err != nil || after == before {
		t.Errorf("after an edit got %q, %v", after, err)
	}
	write(t, config.FileName, "strcit: true\n")
	if _, err := version(); err == nil || !strings.Contains(err.Error(), "strcit") {
		t.Errorf("with a bad key got %v", err)
	}
}

func TestPackagesAreServedFromTheVersionsAnalysis(t *testing.T) {
	t.Setenv("TENANTVET_CACHE", t.TempDir())
	dir := treetest.Linked(treetest.LeakyKey).New(t)
	t.Chdir(dir)
	if err := writeVersion(io.Discard); err != nil {
		t.Fatal(err)
	}
	unit := write(t, filepath.Join(t.TempDir(), "b001", "vet.cfg"), `{"VetxOutput": "vet.out"}`)
	suite := pass.NewSuite(config.Find)
	if _, err := prepare(unit, suite); err != nil || suite.Pinned == nil {
		t.Fatalf("got %v, %v", suite.Pinned, err)
	}
	notes := 0
	for _, pkg := range suite.Pinned.Modules[0].Packages {
		notes += len(pkg.Notes)
	}
	if notes != 1 {
		t.Errorf("got %d notes, want the leak", notes)
	}
}

func TestPrepare(t *testing.T) {
	root := t.TempDir()
	write(t, filepath.Join(root, "app/go.mod"), "module app\n")
	write(t, filepath.Join(root, "app/plain/a.go"), "package plain\n")
	write(t, filepath.Join(root, "app/tested/a_test.go"), "package tested\n")
	write(t, filepath.Join(root, "app/external/a_test.go"), "package external_test\n")
	write(t, filepath.Join(root, "app/vendor/modules.txt"), "")
	write(t, filepath.Join(root, "lib/go.mod"), "module lib\n")
	t.Setenv("TENANTVET_CACHE", "off")

	for _, test := range []struct {
		dir, version   string
		named, reports bool
	}{
		{"app/plain", "", false, true},
		{"app/tested", "", false, false},
		{"app/tested", "", true, true},
		{"app/external", "", false, true},
		{"lib", "v0.0.0", false, false},
		{"lib", "v0.0.0", true, true},
		{"app/vendor/dependency", "", false, false},
	} {
		facts := filepath.Join(t.TempDir(), "vet.out")
		data, err := json.Marshal(unitchecker.Config{
			Dir: filepath.Join(root, test.dir), ImportPath: filepath.Base(test.dir), ModuleVersion: test.version,
			VetxOnly: !test.named, VetxOutput: facts, Stdout: "vet.stdout",
		})
		if err != nil {
			t.Fatal(err)
		}
		file := write(t, filepath.Join(t.TempDir(), "vet.cfg"), string(data))
		done, err := prepare(file, pass.NewSuite(config.Find))
		if err != nil {
			t.Fatal(err)
		}
		unit, err := readUnit(file)
		if err != nil {
			t.Fatal(err)
		}
		_, noFacts := os.Stat(facts)
		if done == test.reports || done != (noFacts == nil) || unit.VetxOnly == test.reports {
			t.Errorf("%s: done %t, facts only %t, facts file: %v", test.dir, done, unit.VetxOnly, noFacts)
		}
	}
}
