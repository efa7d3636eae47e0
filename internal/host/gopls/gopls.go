// Package gopls builds a gopls that shows tenantvet's findings.
//
// gopls loads no analyzers of others, so its source is copied from the module
// cache and changed a little. Our own source is embedded in the command.
package gopls

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/mod/semver"
)

const (
	goplsModule = "golang.org/x/tools/gopls"
	// goplsVersion is the version that is tested. Older ones cannot work: they
	// need an older golang.org/x/tools than ours.
	goplsVersion = "v0.23.0"
	// versionVariable names a later version to try.
	versionVariable = "TENANTVET_GOPLS_VERSION"
)

// BuildGopls builds gopls with tenantvet's analyzers and writes it to output or,
// if that is empty, to tenantvet-gopls where go install puts commands. It tells
// log what it is doing.
func BuildGopls(ctx context.Context, output string, log io.Writer) (err error) {
	version := cmp.Or(os.Getenv(versionVariable), goplsVersion)
	if !semver.IsValid(version) || semver.Compare(version, goplsVersion) < 0 {
		return unsupported(version, errors.New("the version must be "+goplsVersion+" or later"))
	}
	if output, err = prepareOutput(ctx, output); err != nil {
		return err
	}
	work, err := os.MkdirTemp("", "tenantvet-gopls-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()

	_, _ = fmt.Fprintf(log, "building gopls %s with tenantvet; the first time takes a few minutes\n", version)
	source, err := download(ctx, work, version)
	if err != nil {
		return err
	}
	dir, err := assemble(work, source)
	if errors.Is(err, errChanged) {
		return unsupported(version, err)
	} else if err != nil {
		return err
	}
	// With -trimpath the build cache serves the next build, in another directory.
	_, err = runGo(ctx, dir, "build", "-mod=mod", "-trimpath", "-buildvcs=false",
		"-ldflags=-X main.version="+version+"+tenantvet", "-o", output, ".")
	switch {
	case err == nil:
		_, _ = fmt.Fprintf(log, "wrote %s; tell your editor to run it in place of gopls\n", output)
	case ctx.Err() == nil && version != goplsVersion:
		return unsupported(version, err)
	}
	return err
}

func unsupported(version string, cause error) error {
	return fmt.Errorf("gopls %s is not supported: %w\nunset %s to build %s", version, cause, versionVariable, goplsVersion)
}

// prepareOutput returns the absolute path to write. It finds before the long
// build what would fail after it.
func prepareOutput(ctx context.Context, output string) (_ string, err error) {
	if output == "" {
		if output, err = defaultOutput(ctx); err != nil {
			return "", err
		}
	}
	if output, err = filepath.Abs(output); err != nil {
		return "", err
	}
	if info, err := os.Stat(output); err == nil && info.IsDir() {
		return "", fmt.Errorf("%s is a directory; name the file to write", output)
	}
	return output, os.MkdirAll(filepath.Dir(output), 0o777)
}

// defaultOutput is not named gopls, which editors overwrite when they update it.
func defaultOutput(ctx context.Context) (string, error) {
	out, err := runGo(ctx, "", "env", "-json", "GOBIN", "GOPATH", "GOEXE")
	if err != nil {
		return "", err
	}
	var env struct{ GOBIN, GOPATH, GOEXE string }
	if err := json.Unmarshal(out, &env); err != nil {
		return "", err
	}
	if env.GOBIN == "" {
		roots := filepath.SplitList(env.GOPATH)
		if len(roots) == 0 {
			return "", errors.New("neither GOBIN nor GOPATH is set; name the file to write with -o")
		}
		env.GOBIN = filepath.Join(roots[0], "bin")
	}
	return filepath.Join(env.GOBIN, "tenantvet-gopls"+env.GOEXE), nil
}

// download returns the directory of gopls's source in the module cache.
func download(ctx context.Context, work, version string) (string, error) {
	out, err := runGo(ctx, work, "mod", "download", "-json", goplsModule+"@"+version)
	var module struct{ Dir, Error string }
	if json.Unmarshal(out, &module) == nil && module.Error != "" {
		err = errors.New(module.Error)
	}
	if err != nil {
		return "", fmt.Errorf("cannot get gopls %s: %w", version, err)
	}
	return module.Dir, nil
}

func runGo(ctx context.Context, dir string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOWORK=off", "GO111MODULE=on")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		err = errors.New(strings.TrimSpace(fmt.Sprintf("go %s: %v\n%s", args[0], cmp.Or(ctx.Err(), err), &stderr)))
	}
	return out, err
}
