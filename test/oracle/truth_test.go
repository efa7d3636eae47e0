package oracle

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/test/oracle/client"
	"github.com/tenantvet/tenantvet/test/oracle/service"
)

// Programs are compiled many to a package, since starting the compiler costs more than one of them.
const (
	programsPerPackage = 100
	programsPerBinary  = 1000
)

// truth returns what each program does when it is run. Outcomes are kept in
// dir, under a digest of the program and the client.
func truth(t *testing.T, dir string, all []*service.Program) map[string]client.Outcome {
	path := filepath.Join(dir, "truth.json")
	known := map[string]client.Outcome{}
	if data, err := os.ReadFile(path); !errors.Is(err, fs.ErrNotExist) {
		check(t, err)
		check(t, json.Unmarshal(data, &known))
	}
	version, digests := clientVersion(t), map[string]string{}
	var unknown []*service.Program
	for _, p := range all {
		digests[p.Name] = fmt.Sprintf("%.12x", sha256.Sum256(fmt.Append(nil, version, p.Routes, p.Runnable("batch"))))
		if _, ok := known[digests[p.Name]]; !ok {
			unknown = append(unknown, p)
		}
	}
	for batch := range slices.Chunk(unknown, programsPerBinary) {
		for name, outcome := range runPrograms(t, batch) {
			known[digests[name]] = outcome
		}
		data, err := json.MarshalIndent(known, "", " ")
		check(t, err)
		check(t, writeFile(path, data))
	}
	outcomes := map[string]client.Outcome{}
	for name, digest := range digests {
		outcomes[name] = known[digest]
	}
	return outcomes
}

func clientVersion(t *testing.T) string {
	paths, err := filepath.Glob("client/*")
	check(t, err)
	digest := sha256.New()
	for _, path := range paths {
		data, err := os.ReadFile(path)
		check(t, err)
		digest.Write(data)
	}
	return string(digest.Sum(nil))
}

func runPrograms(t *testing.T, all []*service.Program) map[string]client.Outcome {
	dir := t.TempDir()
	for name, text := range runnerFiles(t, all) {
		check(t, writeFile(filepath.Join(dir, name), []byte(text)))
	}
	// SQLite takes over a minute to optimise. Link the system's if there is one.
	tags, env := "sqlite,libsqlite3", []string{"GOWORK=" + filepath.Join(dir, "go.work"), "CGO_ENABLED=1"}
	if exec.Command("pkg-config", "--exists", "sqlite3").Run() != nil {
		tags, env = "sqlite", append(env, "CGO_CFLAGS=-O0")
	}
	build := exec.CommandContext(t.Context(), "go", "build", "-tags", tags, "-gcflags=runner/...=-N -l -dwarf=false", "-ldflags=-s -w", "-o", "runner", ".")
	build.Dir, build.Env = dir, append(os.Environ(), env...)
	_, err := output(build)
	check(t, err)

	routes := map[string][]client.Route{}
	for _, p := range all {
		routes[p.Name] = p.Routes
	}
	input, err := json.Marshal(routes)
	check(t, err)
	run := exec.CommandContext(t.Context(), filepath.Join(dir, "runner"))
	run.Stdin = bytes.NewReader(input)
	printed, err := output(run)
	check(t, err)
	var outcomes map[string]client.Outcome
	check(t, json.Unmarshal(printed, &outcomes))
	if !slices.Equal(slices.Sorted(maps.Keys(outcomes)), slices.Sorted(maps.Keys(routes))) {
		t.Fatalf("%d outcomes for %d programs", len(outcomes), len(routes))
	}
	return outcomes
}

// runnerFiles returns a module whose command runs the client on some programs.
func runnerFiles(t *testing.T, all []*service.Program) map[string]string {
	here, err := os.Getwd()
	check(t, err)
	files := map[string]string{
		"go.mod":  "module runner\n\ngo 1.26.0\n",
		"go.work": fmt.Sprintf("go 1.26.0\n\nuse .\nuse %q\n", here),
	}
	var imports, services strings.Builder
	for i, p := range all {
		pkg := fmt.Sprint("batch", i/programsPerPackage)
		if i%programsPerPackage == 0 {
			fmt.Fprintf(&imports, "import \"runner/%s\"\n", pkg)
		}
		files[filepath.Join(pkg, p.Name+".go")] = p.Runnable(pkg)
		fmt.Fprintf(&services, "%q: %s.Open_%[1]s,\n", p.Name, pkg)
	}
	files["main.go"] = fmt.Sprintf(`package main
import "github.com/tenantvet/tenantvet/test/oracle/client"
%s
func main() {
client.Main(map[string]client.Service{
%s})
}`, &imports, &services)
	return files
}
