// Package vet lets the command serve go vet -vettool.
//
// go vet asks the tool for its flags and its version, and then starts it once
// for each package, dependencies included, with a file that describes the package.
// The modules are analysed when it asks for the version, which is its cache key.
// The later processes read the result from the disk.
package vet

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/tenantvet/tenantvet/internal/host/pass"
	"github.com/tenantvet/tenantvet/internal/host/share"
	"github.com/tenantvet/tenantvet/internal/output/rule/all"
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
	suite := pass.NewSuite(config.Find)
	if request != askFlags {
		if done, err := prepare(request, suite); done || err != nil {
			return err
		}
	}
	unitchecker.Main(suite.Analyzers(all.Rules(), "")...) // exits
	return nil
}

// pinnedKey names the analysis for this run of go vet, all of whose processes
// are children of one go command.
func pinnedKey() string { return "vet " + strconv.Itoa(os.Getppid()) }

// writeVersion gives the line on which go vet keys its cache.
func writeVersion(w io.Writer) error {
	workDir, err := os.Getwd()
	if err != nil {
		return err
	}
	pinned, err := pass.NewSuite(config.Find).Pin(workDir)
	if err != nil {
		return err
	}
	binary, err := cache.ExecutableID()
	if err != nil {
		return err
	}
	cache.Open().PutValue(pinnedKey(), pinned)
	_, err = fmt.Fprintf(w, "tenantvet version devel buildID=%s\n", cache.Key(binary, pinned.Digest(share.WithTraces)))
	return err
}
