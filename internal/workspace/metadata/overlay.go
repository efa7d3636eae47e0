package metadata

import (
	"bytes"
	"os"
	"strings"
)

// An Overlay holds, by absolute path, the Go files that an editor has not saved.
type Overlay map[string][]byte

// ReadFile returns a file as the editor has it, or else as the disk does.
func (o Overlay) ReadFile(path string) ([]byte, error) {
	if data, ok := o[path]; ok && strings.HasSuffix(path, ".go") {
		return data, nil
	}
	return os.ReadFile(path)
}

// unlikeDisk returns the files that the go command would not find the same on
// the disk. It refuses an overlay in the module cache.
func (o Overlay) unlikeDisk(env environment) Overlay {
	differing := Overlay{}
	for path, data := range o {
		if !strings.HasSuffix(path, ".go") || env.downloaded(path) || env.standard(path) {
			continue
		}
		if saved, err := os.ReadFile(path); err != nil || !bytes.Equal(header(saved), header(data)) {
			differing[path] = data
		}
	}
	return differing
}
