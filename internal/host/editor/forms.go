package editor

import (
	"bytes"
	"maps"

	"github.com/tenantvet/tenantvet/internal/host/share"
	"github.com/tenantvet/tenantvet/internal/workspace"
)

// goodForms holds each file of the overlay as it was when its package last loaded.
// They are sources and not results, so that they are type-checked against the rest as it is now.
type goodForms map[string][]byte

func (g goodForms) forgetAllBut(overlay workspace.Overlay) {
	maps.DeleteFunc(g, func(file string, _ []byte) bool { return overlay[file] == nil })
}

// update remembers the files of the packages that loaded. It returns the overlay
// with those of the others as they last loaded, or else as they are on the disk.
func (g goodForms) update(m *share.Module, overlay workspace.Overlay) (earlier workspace.Overlay, differs bool) {
	earlier = maps.Clone(overlay)
	for _, p := range m.Packages {
		for file := range p.Files {
			text, ok := overlay[file]
			switch {
			case !ok:
			case p.Failure == "":
				g[file] = text
			default:
				if delete(earlier, file); g[file] != nil {
					earlier[file] = g[file]
				}
				before, _ := earlier.ReadFile(file) // a new file differs from none
				differs = differs || !bytes.Equal(before, text)
			}
		}
	}
	return earlier, differs
}
