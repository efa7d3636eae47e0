// Package catalog_test checks the catalogue against the real libraries.
package catalog_test

import (
	"flag"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

var checkouts = flag.String("checkouts", "",
	"comma-separated module=directory pairs, to check libraries that are marked unchecked")

func TestEntriesMatchTheLibraries(t *testing.T) {
	libraries, err := catalog.Libraries()
	if err != nil {
		t.Fatal(err)
	}
	var wanted []string
	for _, library := range libraries {
		if library.Unchecked == "" && library.Module != "std" {
			wanted = append(wanted, versions(library)...)
		}
	}
	modules := download(t, wanted)
	for _, library := range libraries {
		t.Run(library.Name+" "+library.Version, func(t *testing.T) {
			c := checker{t: t, library: library, modules: sources(t, library, modules)}
			for _, other := range libraries {
				if strings.HasPrefix(library.Module, other.Module+"-") {
					c.extended = &checker{t: t, library: other, modules: sources(t, other, modules)}
				}
			}
			for _, entry := range library.Calls {
				for _, problem := range c.check(entry) {
					t.Errorf("%s: %s", entry.Package, problem)
				}
			}
		})
	}
}

func TestMistakesAreFound(t *testing.T) {
	c := checker{t: t, library: catalog.Library{Module: "std"}, modules: []*module{standardLibrary(t)}}
	for want, entry := range map[string]catalog.Entry{
		"no symbol Map.Fetch":     {Package: "sync", Symbols: []string{"Map.Load", "Map.Fetch"}},
		"no symbol Map.Load":      {Package: "sink", Symbols: []string{"Map.Load"}},
		"has no argument 1":       {Package: "sync", Symbols: []string{"Map.Load"}, Value: "1"},
		"no call with the role b": {Package: "sync", Symbols: []string{"Map.Load"}, Value: "0.WithTenant(0)"},
	} {
		if got := c.check(entry); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("got %q, want one problem with %q", got, want)
		}
	}
}

func versions(library catalog.Library) []string {
	return append([]string{library.Module + "@" + library.Version}, library.Also...)
}

func sources(t *testing.T, library catalog.Library, downloaded map[string]*module) []*module {
	if library.Unchecked != "" {
		for pair := range strings.SplitSeq(*checkouts, ",") {
			if dir, ok := strings.CutPrefix(pair, library.Module+"="); ok {
				return []*module{{Path: library.Module, Dir: dir}}
			}
		}
		t.Skip(library.Unchecked)
	}
	if library.Module == "std" {
		return []*module{standardLibrary(t)}
	}
	var modules []*module
	for _, version := range versions(library) {
		modules = append(modules, downloaded[version])
	}
	return modules
}

type checker struct {
	t       *testing.T
	library catalog.Library
	modules []*module
	// extended is the library that this one adds back ends to, and whose options it reads.
	extended *checker
}

// find returns the parameter count of each symbol that a pattern matches.
func (c checker) find(pkg, pattern string) map[string]int {
	found := map[string]int{}
	for _, m := range c.modules {
		inModule := pkg
		if rest, ok := strings.CutPrefix(catalog.Unversioned(pkg), catalog.Unversioned(c.library.Module)); ok {
			inModule = m.Path + rest
		}
		for importPath, declared := range m.matching(c.t, inModule) {
			for name, parameters := range declared {
				if catalog.MatchSymbol(pattern, name) {
					found[importPath+"#"+name] = parameters
				}
			}
		}
	}
	return found
}

var callSelector = regexp.MustCompile(`\.([\w*|]+)\(`)

// check returns what is wrong with an entry.
func (c checker) check(entry catalog.Entry) (problems []string) {
	arguments := 0
	for _, pattern := range entry.Symbols {
		found := c.find(entry.Package, pattern)
		if len(found) == 0 {
			problems = append(problems, "no symbol "+pattern)
		}
		for _, parameters := range found {
			arguments = max(arguments, parameters)
		}
	}
	for _, slot := range slices.Concat(entry.Partition, entry.Key, []catalog.Slot{entry.Table, entry.Filter, entry.Value, entry.Into, entry.Callback, entry.Router}) {
		if slot.Operand() > arguments {
			problems = append(problems, fmt.Sprintf("%s has no argument %d", entry.Symbols[0], slot.Operand()-1))
		}
		for _, selector := range callSelector.FindAllStringSubmatch(string(slot), -1) {
			for name := range strings.SplitSeq(selector[1], "|") {
				if !c.builds(name) {
					problems = append(problems, fmt.Sprintf("slot %s: %s is no call with the role build", slot, name))
				}
			}
		}
	}
	return problems
}

// builds reports whether the library has a call of that name with the role
// build. A slot cannot see any other in a builder's history.
func (c checker) builds(name string) bool {
	for _, entry := range c.library.Calls {
		if entry.Role != catalog.Build {
			continue
		}
		for _, pattern := range entry.Symbols {
			for symbol := range c.find(entry.Package, pattern) {
				if ok, err := path.Match(name, symbol[strings.LastIndexAny(symbol, "#.")+1:]); ok && err == nil {
					return true
				}
			}
		}
	}
	return c.extended != nil && c.extended.builds(name)
}
