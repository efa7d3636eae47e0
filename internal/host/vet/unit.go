package vet

import (
	"encoding/json"
	"fmt"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/tenantvet/tenantvet/internal/host/pass"
	"github.com/tenantvet/tenantvet/internal/host/share"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

func readUnit(file string) (*unitchecker.Config, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	unit := new(unitchecker.Config)
	if err := json.Unmarshal(data, unit); err != nil || unit.VetxOutput == "" {
		return nil, fmt.Errorf("%s was not written by go vet", file)
	}
	return unit, nil
}

// prepare does what comes before type-checking, and reports whether that was all.
func prepare(file string, suite *pass.Suite) (done bool, err error) {
	unit, err := readUnit(file)
	if err != nil {
		return false, err
	}
	mustReport := !unit.VetxOnly || isMain(unit) && silenceWouldBeCached(unit, os.Args)
	if !mustReport { // there are no facts to compute
		return true, os.WriteFile(unit.VetxOutput, nil, 0o666)
	}
	// In a cache that cannot be written to, the entry would be that of an earlier run.
	if store, pinned := cache.Open(), new(pass.Pinned); store.CanPut(pinnedKey()) && store.GetValue(pinnedKey(), pinned) {
		suite.Pinned = pinned
	} else {
		// The processes share the work all the same. The go command removes its own directory when it ends.
		suite.Cache = func() *cache.Cache { return cache.OpenDir(filepath.Join(filepath.Dir(file), "..", "tenantvet")) }
	}
	if !unit.VetxOnly {
		return false, nil
	}
	unit.VetxOnly = false
	data, err := json.Marshal(unit)
	if err != nil {
		return false, err
	}
	return false, os.WriteFile(file, data, 0o666)
}

// isMain reports whether a package is one that "./..." can name. Only main modules have no version.
func isMain(unit *unitchecker.Config) bool {
	return unit.ModuleVersion == "" && !share.IsFetched(unit.Dir)
}

// silenceWouldBeCached reports whether a package that is visited only as an
// import must report its findings all the same. The go command caches the two
// kinds of run under one key, so after "go vet ./a" it would call the packages
// that a imports clean. One with tests is safe: when it is named, they are
// added, which gives another key.
func silenceWouldBeCached(unit *unitchecker.Config, args []string) bool {
	if unit.Stdout == "" || slices.Contains(args, "-fix") {
		return false
	}
	entries, _ := os.ReadDir(unit.Dir) // if it cannot be read, report
	return !slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		return isInternalTest(filepath.Join(unit.Dir, entry.Name()), unit)
	})
}

// isInternalTest reports whether go vet adds a file to the package when that is named.
func isInternalTest(file string, unit *unitchecker.Config) bool {
	name := filepath.Base(file)
	if !strings.HasSuffix(name, "_test.go") || name[0] == '_' || name[0] == '.' || slices.Contains(unit.IgnoredFiles, file) {
		return false
	}
	syntax, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.PackageClauseOnly)
	return err == nil && !strings.HasSuffix(syntax.Name.Name, "_test")
}
