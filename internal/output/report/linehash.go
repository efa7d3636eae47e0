package report

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/tenantvet/tenantvet/internal/output/finding"
)

// lineHash returns the primaryLocationLineHash of a position, or "". GitHub
// matches alerts between runs by that alone. It is the one that its upload
// action computes, so alerts stay the same whichever way they are uploaded.
func (s sources) lineHash(pos finding.Position) string {
	src := s.of(pos.File)
	if _, ok := s.line(pos); !ok {
		return ""
	}
	if src.hashes == nil {
		src.hashes = lineHashes(src.text)
	}
	return src.hashes[pos.Line-1]
}

// lineHashes hashes, for each line, the code units from its start on, without blanks. Equal hashes are numbered.
func lineHashes(text string) (hashes []string) {
	const window, base, endOfFile = 100, 37, 0xffff
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", " ", "", "\t", "").Replace(text)
	units := append(utf16.Encode([]rune(text)), endOfFile)
	padded := append(units, make([]uint16, window)...)
	seen := map[uint64]int{}
	for start := range units {
		if start > 0 && units[start-1] != '\n' {
			continue
		}
		var hash uint64
		for _, unit := range padded[start : start+window] {
			hash = hash*base + uint64(unit)
		}
		seen[hash]++
		hashes = append(hashes, fmt.Sprintf("%x:%d", hash, seen[hash]))
	}
	return hashes
}
