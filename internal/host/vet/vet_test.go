package vet

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/tenantvet/tenantvet/internal/host/pass"
	"github.com/tenantvet/tenantvet/internal/project/config"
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

func TestPrepare(t *testing.T) {
	root := t.TempDir()
	write(t, filepath.Join(root, "app/go.mod"), "module app\n")
	write(t, filepath.Join(root, "app/plain/a.go"), "package plain\n")
	write(t, filepath.Join(root, "app/tested/a_test.go"), "package tested\n")
	write(t, filepath.Join(root, "app/external/a_test.go"), "package external_test\n")
	write(t, filepath.Join(root, "app/vendor/modules.txt"), "")
	write(t, filepath.Join(root, "lib/go.mod"), "module lib\n")
	suite := pass.NewSuite(filepath.Join(root, "app"), config.Find)

	for _, test := range []struct {
		dir           string
		done, reports bool
	}{
		{"app/plain", false, true},
		{"app/tested", false, false},
		{"app/external", false, true},
		{"lib", false, false},
		{"app/vendor/dependency", true, false},
	} {
		facts := filepath.Join(t.TempDir(), "vet.out")
		data, err := json.Marshal(unitchecker.Config{
			Dir: filepath.Join(root, test.dir), ImportPath: filepath.Base(test.dir),
			VetxOnly: true, VetxOutput: facts, Stdout: "vet.stdout",
		})
		if err != nil {
			t.Fatal(err)
		}
		file := write(t, filepath.Join(t.TempDir(), "vet.cfg"), string(data))
		done, err := prepare(file, suite)
		if err != nil {
			t.Fatal(err)
		}
		unit, err := readUnit(file)
		if err != nil {
			t.Fatal(err)
		}
		_, noFacts := os.Stat(facts)
		if done != test.done || done != (noFacts == nil) || unit.VetxOnly == test.reports {
			t.Errorf("%s: done %t, facts only %t, facts file: %v", test.dir, done, unit.VetxOnly, noFacts)
		}
	}
}
