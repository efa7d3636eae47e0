package report

import (
	"os"
	"strings"
	"unicode/utf16"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// columns holds the lines of source files, read when first needed, to turn Go's
// byte columns into the character columns that SARIF viewers and GitHub count.
type columns map[string][]string

// utf16 returns the column of pos in UTF-16 code units, or in bytes if its line cannot be read.
func (c columns) utf16(pos finding.Position) int {
	lines, ok := c[pos.File]
	if !ok {
		if data, err := os.ReadFile(pos.File); err == nil {
			lines = strings.Split(string(data), "\n")
		}
		c[pos.File] = lines
	}
	if pos.Line < 1 || pos.Line > len(lines) || pos.Column < 1 || pos.Column > len(lines[pos.Line-1])+1 {
		return pos.Column
	}
	before := strings.TrimPrefix(lines[pos.Line-1][:pos.Column-1], "\ufeff")
	return len(utf16.Encode([]rune(before))) + 1
}
