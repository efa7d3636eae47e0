package metadata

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

	"github.com/tenantvet/tenantvet/internal/project/gomod"
)

// ErrNoGo is the cause of failure where the go command is not installed.
var ErrNoGo = errors.New("the go command is needed to find packages")

// An environment holds the settings of the go command that decide which files
// make up a package, and whether a dependency can be had.
type environment map[string]string

func readEnvironment(ctx context.Context, req Request) (environment, error) {
	cmd := exec.CommandContext(ctx, "go", "env", "-json",
		"GOVERSION", "GOROOT", "GOMODCACHE", "GOPATH", "GOMOD", "GOWORK", "GOFLAGS", "GO111MODULE",
		"GOPROXY", "GONOPROXY", "GOSUMDB", "GONOSUMDB", "GOAUTH",
		"GOOS", "GOARCH", "GOEXPERIMENT", "GOFIPS140", "CGO_ENABLED", "GOAMD64", "GOARM", "GOARM64", "GO386")
	var stderr bytes.Buffer
	cmd.Dir, cmd.Env, cmd.Stderr = req.Dir, req.environ(), &stderr
	out, err := cmd.Output()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return nil, fmt.Errorf("%w: %w", ErrNoGo, err)
	case err != nil:
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("go env: %s", cmp.Or(oneLine(stderr.String()), err.Error())))
	}
	var env environment
	if err := json.Unmarshal(out, &env); err != nil {
		return nil, fmt.Errorf("reading the output of go env: %w", err)
	}
	// The go command refuses a module that lies in a workspace but is no part of it.
	if work := env.workspace(); len(work.Modules) > 0 && env.inModule() && !work.Uses(filepath.Dir(env["GOMOD"])) {
		env["GOWORK"] = "off"
	}
	return env, nil
}

// environ returns the variables to run the go command with.
func (req Request) environ() []string {
	// Unless CC is set, the go command leaves out cgo files where it finds no C
	// compiler. Nothing here runs the compiler.
	return slices.Concat(os.Environ(), []string{"CC=" + cmp.Or(os.Getenv("CC"), "cc")}, req.Env, []string{"PWD=" + req.Dir})
}

func (env environment) inModule() bool { return env["GOMOD"] != "" && env["GOMOD"] != os.DevNull }

func (env environment) workspace() gomod.Workspace {
	work, _ := gomod.ReadWorkspace(env["GOWORK"]) // go list reports a bad go.work
	return work
}

// downloaded reports whether a path lies in the module cache.
func (env environment) downloaded(path string) bool { return gomod.Within(env["GOMODCACHE"], path) }

// standard reports whether a path lies in the standard library.
func (env environment) standard(path string) bool {
	return gomod.Within(filepath.Join(env["GOROOT"], "src"), path)
}

// TagsIn returns the build tags that flags of the go command set.
func TagsIn(flags []string) (tags []string) {
	for i, flag := range flags {
		name, value, hasValue := strings.Cut(flag, "=")
		if name != "-tags" && name != "--tags" {
			continue
		}
		if !hasValue && i+1 < len(flags) {
			value = flags[i+1]
		}
		tags = SplitTags(value)
	}
	return tags
}

// SplitTags reads the value of a -tags flag.
func SplitTags(list string) []string {
	return strings.FieldsFunc(list, func(c rune) bool { return c == ',' || c == ' ' })
}

func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.TrimPrefix(text, "go: ")), " ")
}
