// Package wrappers hands its parameters on, so the duty is its callers'.
package wrappers

import "example.com/stores/vec"

func Top(vs vec.VectorStore, v []float32, where map[string]any) []vec.Passage {
	return vs.SimilaritySearch(v, 1, where)
}

func Owned(id string) map[string]any { return map[string]any{"tenant_id": id} }

func Tagged(_, tag string) map[string]any { return map[string]any{"tag": tag} }
