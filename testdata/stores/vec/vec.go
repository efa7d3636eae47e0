// Package vec declares the stores that the other packages search.
package vec

import "context"

type Passage struct {
	ID, Text string
	Score    float32
}

type Retriever interface {
	Retrieve(ctx context.Context, tenantID, question string) ([]Passage, error)
}

type VectorStore interface {
	SimilaritySearch(embedding []float32, k int, where map[string]any) []Passage
	AddTexts(texts []string, metadata map[string]any) error
	DeleteByFilter(where map[string]any) error
}

type SearchIndex interface {
	Search(collection, text string) []Passage
}
