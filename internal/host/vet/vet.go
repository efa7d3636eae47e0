// Package vet lets the command serve go vet -vettool.
//
// go vet asks the tool for its flags and its version, and then starts it once
// for each package, dependencies included, with a file that describes the package.
package vet

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/tenantvet/tenantvet/internal/host/pass"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

const (
	askVersion = "-V=full"
	askFlags   = "-flags"
)

// Wanted reports whether args, the arguments after the program's name, are
// those of go vet.
func Wanted(args []string) bool {
	if len(args) == 0 {
		return false
	}
	if len(args) == 1 && (args[0] == askVersion || args[0] == askFlags) {
		return true
	}
	last := args[len(args)-1]
	if !strings.HasSuffix(last, ".cfg") {
		return false
	}
	_, err := readUnit(last)
	return err == nil
}

// Main answers go vet and exits.
func Main() {
	if err := serve(os.Args[len(os.Args)-1]); err != nil {
		fmt.Fprintln(os.Stderr, "tenantvet:", err)
		os.Exit(2)
	}
	os.Exit(0)
}

func serve(request string) error {
	if request == askVersion {
		return writeVersion(os.Stdout)
	}
	workDir, _ := cache.Open().Get(workDirKey())
	suite := pass.NewSuite(string(workDir), config.Find)
	if request != askFlags {
		if done, err := prepare(request, suite); done || err != nil {
			return err
		}
	}
	unitchecker.Main(suite.Analyzers("")...) // exits
	return nil
}

// workDirKey names a note of where this run of go vet was started. Only the
// process that is asked for its version runs there; the others, which are
// children of the same go command, run in their packages' directories.
func workDirKey() string { return "vet directory " + strconv.Itoa(os.Getppid()) }

// writeVersion gives the line on which go vet keys its cache.
func writeVersion(w io.Writer) error {
	workDir, err := os.Getwd()
	if err != nil {
		return err
	}
	digest, err := pass.NewSuite(workDir, config.Find).Digest()
	if err != nil {
		return err
	}
	binary, err := hashExecutable()
	if err != nil {
		return err
	}
	notes := cache.Open()
	notes.Put(workDirKey(), []byte(workDir))
	notes.Trim()
	_, err = fmt.Fprintf(w, "tenantvet version devel buildID=%x-%s\n", binary[:16], digest)
	return err
}

func hashExecutable() ([sha256.Size]byte, error) {
	path, err := os.Executable()
	if err != nil {
		return [sha256.Size]byte{}, err
	}
	content, err := os.ReadFile(path)
	return sha256.Sum256(content), err
}
