// Package embedsql finds the SQL files that Go source embeds one by one.
package embedsql

import (
	"bytes"
	"path/filepath"
	"regexp"
)

var directive = regexp.MustCompile("(?m)^[ \t]*//go:embed[ \t]+[\"`]?([^\\s\"`*?\\[]+\\.sql)[\"`]?[ \t\r]*$")

// Files returns the paths of the files that text from a Go file names. A pattern or a directory names none.
func Files(goFile string, text []byte) (paths []string) {
	if !bytes.Contains(text, []byte("//go:embed")) {
		return nil // far quicker than the expression
	}
	for _, match := range directive.FindAllSubmatch(text, -1) {
		if name := filepath.FromSlash(string(match[1])); filepath.IsLocal(name) {
			paths = append(paths, filepath.Join(filepath.Dir(goFile), name))
		}
	}
	return paths
}
