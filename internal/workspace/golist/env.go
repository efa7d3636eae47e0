package golist

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// An environment holds the settings of the go command that decide which files
// make up a package.
type environment map[string]string

func readEnvironment(ctx context.Context, dir string) (environment, error) {
	out, err := runGo(ctx, dir, nil, "env", "-json",
		"GOVERSION", "GOROOT", "GOMODCACHE", "GOPATH", "GOMOD", "GOWORK", "GOFLAGS", "GO111MODULE",
		"GOOS", "GOARCH", "GOEXPERIMENT", "GOFIPS140", "CGO_ENABLED", "GOAMD64", "GOARM", "GOARM64", "GO386")
	if err != nil {
		return nil, err
	}
	var env environment
	if err := json.Unmarshal(out, &env); err != nil {
		return nil, fmt.Errorf("reading the output of go env: %w", err)
	}
	// The go command refuses a module that lies in a workspace but is no part of it.
	used, _ := env.workspace() // go list reports a bad go.work
	if len(used) > 0 && env["GOMOD"] != os.DevNull && !slices.ContainsFunc(used, sameFile(filepath.Dir(env["GOMOD"]))) {
		env["GOWORK"] = "off"
	}
	return env, nil
}

func sameFile(path string) func(string) bool {
	info, err := os.Stat(path)
	return func(other string) bool {
		otherInfo, otherErr := os.Stat(other)
		return err == nil && otherErr == nil && os.SameFile(info, otherInfo)
	}
}

// workspace returns the directories of the modules that go.work uses.
func (env environment) workspace() ([]string, error) { return usedModules(env["GOWORK"]) }

// Workspace returns the directories of the modules in the workspace that holds
// dir, or none if there is no go.work.
func Workspace(ctx context.Context, dir string) ([]string, error) {
	out, err := runGo(ctx, dir, nil, "env", "GOWORK")
	if err != nil {
		return nil, err
	}
	return usedModules(strings.TrimSpace(string(out)))
}

func usedModules(workFile string) ([]string, error) {
	if workFile == "" || workFile == "off" {
		return nil, nil
	}
	data, err := os.ReadFile(workFile)
	if err != nil {
		return nil, err
	}
	work, err := modfile.ParseWork(workFile, data, nil)
	if err != nil {
		return nil, err
	}
	var dirs []string
	for _, use := range work.Use {
		dir := filepath.Clean(use.Path)
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(filepath.Dir(workFile), dir)
		}
		dirs = append(dirs, dir)
	}
	return dirs, nil
}

func runGo(ctx context.Context, dir string, env []string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	// Unless CC is set, the go command leaves out cgo files where it finds no C
	// compiler. Nothing here runs the compiler.
	cmd.Env = append(append(cmd.Environ(), "CC="+cmp.Or(os.Getenv("CC"), "cc")), env...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	switch {
	case err == nil:
		return out, nil
	case errors.Is(err, exec.ErrNotFound):
		return nil, fmt.Errorf("the go command is needed to find packages: %w", err)
	}
	lines := slices.DeleteFunc(strings.Split(stderr.String(), "\n"), func(line string) bool {
		return strings.HasPrefix(line, "go: downloading ")
	})
	return nil, fmt.Errorf("go %s: %s", args[0], cmp.Or(oneLine(strings.Join(lines, " ")), err.Error()))
}

func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.TrimPrefix(text, "go: ")), " ")
}
