package vectors

import (
	"context"

	"github.com/pinecone-io/go-pinecone/v6/pinecone"
)

type Pinecone struct {
	client *pinecone.Client
	index  *pinecone.IndexConnection
}

func (p *Pinecone) Namespaces(ctx context.Context, tenantID string) {
	request := &pinecone.QueryByVectorValuesRequest{TopK: 3}
	p.index.WithNamespace(tenantID).QueryByVectorValues(ctx, request)
	own, _ := p.client.Index(pinecone.NewIndexConnParams{Namespace: tenantID})
	own.QueryByVectorValues(ctx, request)
	own.WithNamespace("all").QueryByVectorValues(ctx, request) // want "retrieval|alltenants"
	shared := "drafts"
	own.FetchVectorsByMetadata(ctx, &pinecone.FetchVectorsByMetadataRequest{Namespace: &shared}) // want "retrieval"
}

func (p *Pinecone) Discarded(ctx context.Context, tenantID string) {
	p.index.WithNamespace(tenantID)
	p.index.QueryByVectorValues(ctx, &pinecone.QueryByVectorValuesRequest{TopK: 3}) // want "retrieval"
}

func where(m map[string]any) *pinecone.QueryByVectorValuesRequest {
	filter, _ := pinecone.NewMetadataFilter(m)
	return &pinecone.QueryByVectorValuesRequest{MetadataFilter: filter}
}

func (p *Pinecone) Filters(ctx context.Context, tenantID string) {
	both := []any{map[string]any{"tenant": tenantID}, map[string]any{"vegan": true}}
	p.index.QueryByVectorValues(ctx, where(map[string]any{"tenant": map[string]any{"$eq": tenantID}}))
	p.index.QueryByVectorValues(ctx, where(map[string]any{"tenant": map[string]any{"$ne": tenantID}})) // want "retrieval"
	p.index.QueryByVectorValues(ctx, where(map[string]any{"$and": both}))
	p.index.QueryByVectorValues(ctx, where(map[string]any{"$or": both})) // want "retrieval"
}
