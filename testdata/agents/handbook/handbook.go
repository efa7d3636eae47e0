// Package handbook searches what all users of a tenant share.
package handbook

import "context"

type KnowledgeBase interface {
	Search(tenantID, query string) []string
}

func Policy(kb KnowledgeBase, tenantID, userID, q string) []string {
	return kb.Search(tenantID, q) // quiet
}

type Retriever interface {
	Retrieve(ctx context.Context, query string) []string
}

// No context in this module carries a tenant.
func Sources(ctx context.Context, r Retriever, q string) []string {
	return r.Retrieve(ctx, q) // want "\\(retrieval\\)"
}

type VectorStore interface {
	Query(vector []float32, filter map[string]string) []string
}

func ByUser(vs VectorStore, tenantID, userID string, v []float32) []string {
	return vs.Query(v, map[string]string{"user_id": userID}) // want "\\(retrieval\\)"
}
