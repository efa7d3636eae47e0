package catalog

import (
	"path"
	"regexp"
	"strings"
)

// MatchSymbol reports whether a pattern of an entry's Symbols matches Func,
// Type.Method or Type.Field.
func MatchSymbol(pattern, symbol string) bool {
	return strings.Count(pattern, ".") == strings.Count(symbol, ".") && matchName(pattern, symbol)
}

// MatchPackage reports whether an entry's Package matches an import path.
func MatchPackage(pattern, importPath string) bool {
	return matchName(unversioned(pattern), unversioned(importPath))
}

func matchName(pattern, name string) bool {
	if !strings.Contains(pattern, "*") {
		return pattern == name
	}
	ok, err := path.Match(pattern, name)
	return ok && err == nil
}

var majorVersion = regexp.MustCompile(`[/.]v\d+(/|$)`)

// unversioned removes the major versions from an import path.
func unversioned(importPath string) string {
	return majorVersion.ReplaceAllString(importPath, "$1")
}
