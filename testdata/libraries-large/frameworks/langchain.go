// Package frameworks has a leak and its correction for each trap of the agent frameworks.
package frameworks

import (
	"context"

	"github.com/tmc/langchaingo/memory"
	"github.com/tmc/langchaingo/schema"
	"github.com/tmc/langchaingo/vectorstores"
	"github.com/tmc/langchaingo/vectorstores/azureaisearch"
	"github.com/tmc/langchaingo/vectorstores/qdrant"
)

type Chain struct {
	store  vectorstores.VectorStore
	qdrant qdrant.Store
	azure  *azureaisearch.Store
	buffer *memory.ConversationBuffer
}

func (c *Chain) Options(ctx context.Context, tenantID, text string) {
	own := vectorstores.WithNameSpace(tenantID)
	c.store.SimilaritySearch(ctx, text, 3, own, vectorstores.WithScoreThreshold(0.5))
	c.store.SimilaritySearch(ctx, text, 3, vectorstores.WithFilters(map[string]any{"tenant": tenantID}))
	c.store.SimilaritySearch(ctx, text, 3)                                            // want "retrieval"
	c.store.SimilaritySearch(ctx, text, 3, own, vectorstores.WithNameSpace("drafts")) // want "retrieval"
	c.store.AddDocuments(ctx, []schema.Document{{PageContent: text}}, own)
	c.store.AddDocuments(ctx, []schema.Document{{PageContent: text}}) // want "retrieval"
}

func (c *Chain) Ignored(ctx context.Context, tenantID, text string) {
	c.qdrant.SimilaritySearch(ctx, text, 3, vectorstores.WithNameSpace(tenantID)) // want "retrieval"
	c.qdrant.SimilaritySearch(ctx, text, 3, vectorstores.WithFilters(map[string]any{
		"must": []any{map[string]any{"key": "tenant", "match": map[string]any{"value": tenantID}}},
	}))
	c.azure.SimilaritySearch(ctx, text, 3, vectorstores.WithFilters(map[string]any{"tenant": tenantID})) // want "retrieval"
}

func (c *Chain) Retrievers(tenantID string) []schema.Retriever {
	return []schema.Retriever{
		vectorstores.ToRetriever(c.store, 3, vectorstores.WithNameSpace(tenantID)),
		vectorstores.ToRetriever(c.store, 3),                                        // want "retrieval"
		vectorstores.ToRetriever(c.qdrant, 3, vectorstores.WithNameSpace(tenantID)), // want "retrieval"
	}
}

func (c *Chain) Buffers(ctx context.Context, tenantID string) {
	c.buffer.LoadMemoryVariables(ctx, nil) // want "memory"
	memory.NewConversationBuffer().LoadMemoryVariables(ctx, nil)
}
