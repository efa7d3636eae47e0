package memo

import (
	"maps"

	"github.com/tenantvet/tenantvet/internal/codec"
)

// Forget drops some of what was read from the whole volume.
func (m *Memo) Forget(drop func(Key) bool) {
	maps.DeleteFunc(m.whole, func(key Key, _ codec.Piece) bool { return drop(key) })
}
