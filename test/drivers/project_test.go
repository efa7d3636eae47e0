package drivers

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const checkout = "../.."

// TestMain gives the programs caches of their own, which the tests share.
func TestMain(m *testing.M) {
	caches, err := os.MkdirTemp("", "tenantvet-drivers-")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(caches) }()
	for _, name := range []string{"TENANTVET_CACHE", "GOLANGCI_LINT_CACHE", "GOPLSCACHE", "PRE_COMMIT_HOME"} {
		if err := os.Setenv(name, filepath.Join(caches, name)); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}

// A project is a writable copy of a fixture.
type project struct {
	t   *testing.T
	dir string
	env []string
	// patterns name all its packages.
	patterns []string
}

func newProject(t *testing.T, fixture string) *project {
	t.Helper()
	p := emptyProject(t)
	p.copy(fixture, ".")
	return p
}

func emptyProject(t *testing.T) *project {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return &project{t: t, dir: dir, patterns: []string{"./..."}}
}

func (p *project) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *project) path(name string) string { return filepath.Join(p.dir, name) }

// rel shortens a path that a program printed.
func (p *project) rel(path string) string {
	return filepath.ToSlash(strings.TrimPrefix(path, p.dir+string(filepath.Separator)))
}

// below returns the part of the project in a subdirectory.
func (p *project) below(dir string) *project { return &project{p.t, p.path(dir), p.env, p.patterns} }

func (p *project) copy(fixture, dir string) {
	p.t.Helper()
	p.must(os.CopyFS(p.path(dir), os.DirFS(fixture)))
}

func (p *project) read(path string) string {
	p.t.Helper()
	data, err := os.ReadFile(path)
	p.must(err)
	return string(data)
}

func (p *project) write(name, text string) {
	p.t.Helper()
	p.must(os.MkdirAll(filepath.Dir(p.path(name)), 0o777))
	p.must(os.WriteFile(p.path(name), []byte(text), 0o666))
}

func (p *project) remove(name string) {
	p.t.Helper()
	p.must(os.Remove(p.path(name)))
}

func (p *project) replace(name, old, text string) {
	p.t.Helper()
	content := p.read(p.path(name))
	if !strings.Contains(content, old) {
		p.t.Fatalf("%s does not contain %q", name, old)
	}
	p.write(name, strings.Replace(content, old, text, 1))
}

// goFiles returns the paths of the project's own Go files, without tests.
func (p *project) goFiles() []string {
	p.t.Helper()
	var files []string
	p.must(filepath.WalkDir(p.dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "vendor" {
			return fs.SkipDir
		}
		if filepath.Ext(path) == ".go" && !strings.HasSuffix(path, "_test.go") {
			files = append(files, path)
		}
		return err
	}))
	return files
}

type output struct {
	stdout, stderr string
	status         int
}

func (o output) String() string {
	return fmt.Sprintf("exit status %d\n%s%s", o.status, o.stdout, o.stderr)
}

func (p *project) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(p.program(program), args...)
	cmd.Dir = p.dir
	cmd.Env = append(cmd.Environ(), p.env...)
	return cmd
}

func (p *project) program(name string) string {
	p.t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		p.t.Fatalf("%v; start these tests with test/drivers/run", err)
	}
	return path
}

func (p *project) run(program string, args ...string) output {
	p.t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := p.command(program, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		p.must(err)
	}
	return output{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// succeed runs a program that must not fail, and returns its standard output.
func (p *project) succeed(program string, args ...string) string {
	p.t.Helper()
	out := p.run(program, args...)
	if out.status != 0 {
		p.t.Fatalf("%s %s: %s", program, strings.Join(args, " "), out)
	}
	return strings.TrimSpace(out.stdout)
}
