package command

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/tools/txtar"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"tenantvet": Main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("TENANTVET_CACHE", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("GOCACHE", filepath.Join(env.WorkDir, ".gocache"))
			env.Setenv("GOPATH", filepath.Join(env.WorkDir, ".gopath"))
			env.Setenv("GOPROXY", "off")
			env.Setenv("GOTOOLCHAIN", "local")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":       exits,
			"project":     project(t),
			"replace":     replace,
			"allowmarked": allowMarked,
			"json":        validJSON,
			"damage":      damage,
			"unreadable":  unreadable,
		},
	})
}

// exits STATUS ARGS... runs tenantvet and checks its exit status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	var exit *exec.ExitError
	if err := ts.Exec("tenantvet", args[1:]...); errors.As(err, &exit) {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// project DIR PATH writes testdata/project.txtar to DIR as a module with that path.
func project(t *testing.T) func(*testscript.TestScript, bool, []string) {
	archive, err := txtar.ParseFile(filepath.Join("testdata", "project.txtar"))
	if err != nil {
		t.Fatal(err)
	}
	return func(ts *testscript.TestScript, _ bool, args []string) {
		for _, file := range archive.Files {
			path := ts.MkAbs(filepath.Join(args[0], file.Name))
			ts.Check(os.MkdirAll(filepath.Dir(path), 0o777))
			ts.Check(os.WriteFile(path, []byte(strings.ReplaceAll(string(file.Data), "MODULE", args[1])), 0o666))
		}
	}
}

// replace FILE OLD NEW edits a file and leaves its time as it was.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	path, text := ts.MkAbs(args[0]), ts.ReadFile(args[0])
	old := strings.ReplaceAll(args[1], `\n`, "\n")
	if !strings.Contains(text, old) {
		ts.Fatalf("%s lacks %q", args[0], args[1])
	}
	info, err := os.Stat(path)
	ts.Check(err)
	text = strings.Replace(text, old, strings.ReplaceAll(args[2], `\n`, "\n"), 1)
	ts.Check(os.WriteFile(path, []byte(text), 0o666))
	ts.Check(os.Chtimes(path, info.ModTime(), info.ModTime()))
}

// allowmarked FILE... turns each comment "// release: RULE" into a suppression.
func allowMarked(ts *testscript.TestScript, _ bool, args []string) {
	for _, name := range args {
		text := regexp.MustCompile(`// release: (\w+)`).ReplaceAllString(ts.ReadFile(name), "//tenantvet:allow $1 it is meant")
		ts.Check(os.WriteFile(ts.MkAbs(name), []byte(text), 0o666))
	}
}

// json FILE checks that a file holds one JSON value.
func validJSON(ts *testscript.TestScript, _ bool, args []string) {
	if !json.Valid([]byte(ts.ReadFile(args[0]))) {
		ts.Fatalf("%s is not JSON", args[0])
	}
}

// damage N cuts every Nth entry of the cache in half.
func damage(ts *testscript.TestScript, _ bool, args []string) {
	step, err := strconv.Atoi(args[0])
	ts.Check(err)
	entries, err := filepath.Glob(filepath.Join(ts.Getenv("TENANTVET_CACHE"), "*", "*", "*"))
	ts.Check(err)
	if len(entries) == 0 {
		ts.Fatalf("the cache is empty")
	}
	for i := 0; i < len(entries); i += step {
		ts.Check(os.Truncate(entries[i], int64(len(ts.ReadFile(entries[i]))/2)))
	}
}

// unreadable DIR makes a directory that has an unreadable one below it. Its path
// is too long, since permissions do not stop the superuser.
func unreadable(ts *testscript.TestScript, _ bool, args []string) {
	const longestPath, longestName = 4096, 250
	work, err := os.OpenRoot(ts.MkAbs("."))
	ts.Check(err)
	ts.Defer(func() { ts.Check(errors.Join(work.RemoveAll(args[0]), work.Close())) })
	name := "/" + strings.Repeat("d", longestName)
	ts.Check(work.MkdirAll(args[0]+strings.Repeat(name, longestPath/longestName+1), 0o777))
}
