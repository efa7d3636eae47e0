package catalog

import (
	"path"
	"strings"
)

// MatchSymbol reports whether a pattern of an entry's Symbols matches Func,
// Type.Method or Type.Field.
func MatchSymbol(pattern, symbol string) bool {
	return strings.Count(pattern, ".") == strings.Count(symbol, ".") && matchName(pattern, symbol)
}

// MatchPackage reports whether an entry's Package matches an import path.
func MatchPackage(pattern, importPath string) bool {
	return matchName(Unversioned(pattern), Unversioned(importPath))
}

func matchName(pattern, name string) bool {
	if !strings.Contains(pattern, "*") {
		return pattern == name
	}
	ok, err := path.Match(pattern, name)
	return ok && err == nil
}

// Unversioned removes the major versions from an import path.
func Unversioned(importPath string) string {
	isNumber := func(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
	var kept []string
	for element := range strings.SplitSeq(importPath, "/") {
		if n, ok := strings.CutPrefix(element, "v"); ok && isNumber(n) && len(kept) > 0 {
			continue
		}
		if i := strings.LastIndex(element, ".v"); i > 0 && isNumber(element[i+2:]) {
			element = element[:i]
		}
		kept = append(kept, element)
	}
	return strings.Join(kept, "/")
}
