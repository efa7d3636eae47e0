// Package callers searches through another package's helpers.
package callers

import (
	"example.com/stores/vec"
	"example.com/stores/wrappers"
)

func Best(vs vec.VectorStore, tenantID string, v []float32) []vec.Passage {
	return wrappers.Top(vs, v, wrappers.Owned(tenantID)) // proved
}

func BestTagged(vs vec.VectorStore, tenantID string, v []float32) []vec.Passage {
	return wrappers.Top(vs, v, wrappers.Tagged(tenantID, "howto")) // want "\\(retrieval\\)"
}
